// Which built-in problem a file in a study folder is for.
#pragma once

#include <filesystem>
#include <string>

#include "problems/problem_info.hpp"
#include "runner/compile/compile.hpp"

namespace sharklab::cli {

struct PathClue {
  const ProblemInfo* problem = nullptr;  ///< The nearest one that is named, by number or title.
  /// Whether that is enough to judge a program that passes no sample: a number, with no other number as near
  /// and no other judge's name in the path.
  bool is_firm = false;
  /// Without a problem: five digits in the name of the file or of its folder.
  std::string other_problem;
};

PathClue clueInPath(const std::filesystem::path& path);

struct ProblemOfFile {
  const ProblemInfo* problem = nullptr;
  /// Why there is none. With a problem, why it is that one, unless the path names that one.
  std::optional<Note> reason;
};

/// By the path and the samples. Throws Error or Interrupted.
ProblemOfFile problemOfFile(const std::filesystem::path& path, const runner::ProgramOptions& options);

}  // namespace sharklab::cli
