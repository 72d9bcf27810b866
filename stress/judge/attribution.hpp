// Which built-in problem a file solves, when nobody has said so or it seems to solve another.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "problems/problem_info.hpp"
#include "runner/build/compile.hpp"

namespace sharklab::stress {

/// The runs of four or five digits in a path, the file's name first and then its folders outwards.
std::vector<std::string> numbersInPath(const std::filesystem::path& path);

/// `likely`, which may be null, if the program gets its most telling sample right. Otherwise the problem
/// whose samples it all passes, or null. Throws CompileError, Error or Interrupted.
const ProblemInfo* problemBySamples(const std::filesystem::path& path, const runner::ProgramOptions& options,
                                    const ProblemInfo* likely);

}  // namespace sharklab::stress
