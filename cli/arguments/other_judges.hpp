// Every judge numbers its problems, so 1949 in a path need not be Baekjoon's.
#pragma once

#include <filesystem>
#include <string>

namespace sharklab::cli {

/// The other judge that `path` names, unless Baekjoon is named nearer to the file. Empty if there is none.
std::string otherJudgeIn(const std::filesystem::path& path);

}  // namespace sharklab::cli
