// Habits from other judges and from testing at home, recognised by how the program does on the samples.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "runner/program.hpp"
#include "stress/judge/judge.hpp"

namespace sharklab::stress {

/// Builds a program, and gives it the local files that it proves to need.
std::unique_ptr<runner::Program> buildForTask(const std::filesystem::path& path,
                                              const runner::ProgramOptions& options, const Task& task);

/// Without a format that says where an input ends, a count may well be a part of the problem.
bool canTakeTestCount(const Task& task);

/// Whether it takes the first number of the input for a number of test cases.
bool readsTestCount(const Judge& judge);

/// Where it prints its answer, right or wrong, among other output, going by this failure and the samples.
std::optional<AnswerPlace> answerAmongPrints(const Judge& judge, const Failure& failure);

/// Whether the whole output of a case that fails by its last lines still holds each line of the answer, in
/// order.
bool printsBetweenAnswers(const Judge& of_whole, const Failure& failure);

/// Why a finished run is wrong, if it is. Once a run shows debug prints, `judge` looks past them. A case's
/// missing answer is not asked for again.
std::optional<std::string> faultBehindPrints(Judge& judge, const Case& tried, const runner::Run& run);

/// For when a search that ignored the prints found a fault, and for when its `cases` found none.
Note noteOnFaultBehindPrints(AnswerPlace place);
Note noteOnPrints(AnswerPlace place, const Task& task, std::uint64_t cases);

}  // namespace sharklab::stress
