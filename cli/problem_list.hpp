#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/arguments/command.hpp"
#include "stress/built_in.hpp"

namespace sharklab::cli {

/// A built-in problem, whose parts are made only when a command needs them.
class ProblemEntry {
 public:
  explicit ProblemEntry(const ProblemInfo* info) : info_(info) {}

  [[nodiscard]] const ProblemInfo& info() const { return *info_; }
  [[nodiscard]] stress::BuiltInProblem stress() const { return stress::problemOf(*info_); }
  [[nodiscard]] stress::BuiltInProblem withoutGenerators() const {
    return stress::problemWithoutGenerators(*info_);
  }

 private:
  const ProblemInfo* info_;
};

std::span<const ProblemEntry> allProblems();

/// By number, slug or title, ignoring case and spaces. Null if there is none.
const ProblemEntry* lookUpProblem(std::string_view name);

/// The same, but throws Error with a suggestion.
const ProblemEntry& findProblem(std::string_view name);

/// Throws Error with a suggestion. `owner` is the problem's number, or the format's file.
const generators::Strategy& findStrategy(const generators::InputSpace& inputs, std::string_view owner,
                                         const std::string& name);

/// "16236 Baby Shark".
std::string numberAndTitle(const ProblemInfo& problem);

Argument problemArgument(std::string& target);

}  // namespace sharklab::cli
