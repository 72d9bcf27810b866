#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments/command.hpp"
#include "cli/arguments/own_problem_arguments.hpp"
#include "cli/arguments/program_arguments.hpp"
#include "stress/settings.hpp"
#include "support/short_paths.hpp"

namespace sharklab::cli {

struct StressOptions {
  std::string problem;
  std::vector<std::string> programs;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> cases;
  std::optional<double> duration;
  std::optional<std::uint64_t> jobs;
  std::string shard;
  std::string strategy;
  std::string input;
  std::string tests;
  std::optional<double> shrink_time;
  std::optional<double> trace_time;
  bool fresh = false;
  bool last_line = false;
  bool no_trace = false;
  std::string out = "sharklab-out";
  bool json = false;
  std::string junit;
  std::string html;
  ProgramArguments program;
  OwnProblemArguments own;
  std::string problem_in_checkout;  ///< The PROBLEM, where it turned out to name `own.package`.

  std::vector<Argument> arguments();

  /// With --ref, --format or --package, or if it is a path and names no problem, the first positional
  /// argument is a program. Throws Error for options that do not go together.
  void settle();

  /// Without its first cases. The time is shared among `parts` searches.
  [[nodiscard]] stress::Settings settings(std::size_t parts) const;

  /// For the pages of this run.
  [[nodiscard]] ShortPaths shortPaths() const;

  /// The command that tests `tested` (or the solver, if it is empty) on one saved case, in the same way.
  [[nodiscard]] std::string replayCommand(const std::string& problem_id, const std::string& tested,
                                          const std::string& case_file) const;

 private:
  void settleOwnProblem();
  void settleBuiltInProblem();
};

}  // namespace sharklab::cli
