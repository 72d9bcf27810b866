// Which built-in problem a program solves, going by how it does on their samples.
#pragma once

#include <filesystem>

#include "problems/problem_info.hpp"
#include "runner/compile/compile.hpp"
#include "task/task.hpp"

namespace sharklab::stress {

struct Attribution {
  const ProblemInfo* problem = nullptr;
  bool ignores_input = false;  ///< It read nothing, and so is no solution to any problem.
  bool crashed = false;        ///< On the first sample that it was given.
};

/// `likely`, which may be null, if the program passes one of its samples whose answer is not 0, 1 or -1.
/// Otherwise the problem whose samples it all passes, if there is one. Throws CompileError, Error or
/// Interrupted.
Attribution attributeBySamples(const std::filesystem::path& path, const runner::ProgramOptions& options,
                               const ProblemInfo* likely);

/// Whether the program passes all samples of `task`: its own, or else those of its cases from files that have
/// an answer. Where there are none, a few generated cases stand in. Throws CompileError, Error or
/// Interrupted.
bool passesSamples(const std::filesystem::path& path, runner::ProgramOptions options, const Task& task);

}  // namespace sharklab::stress
