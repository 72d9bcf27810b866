#pragma once

#include <filesystem>
#include <string>

#include "problems/problem_info.hpp"
#include "runner/build/compile.hpp"

namespace sharklab::cli {

struct ProblemOfFile {
  const ProblemInfo* problem = nullptr;
  /// Why there is none. With a problem, this is a note, or empty if the path names that one.
  std::string reason;
};

/// By the number in the path, or else by the samples. Throws Error or Interrupted.
ProblemOfFile problemOfFile(const std::filesystem::path& path, const runner::ProgramOptions& options);

/// "16236 Baby Shark".
std::string numberAndTitle(const ProblemInfo& problem);

}  // namespace sharklab::cli
