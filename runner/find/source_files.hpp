// Which files are programs, and in which language.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runner/toolchain/language.hpp"

namespace sharklab::runner {

/// By extension, then by content. Null if neither tells.
const Language* detectLanguage(const std::filesystem::path& path);

/// Whatever its name. Null if it does not tell.
const Language* languageOfContent(const std::filesystem::path& path);

struct SkippedFile {
  std::filesystem::path path;
  std::string reason;
  bool is_program = true;  ///< False for one in no known language.
};

struct FoundPrograms {
  std::vector<std::filesystem::path> programs;
  std::vector<SkippedFile> skipped;  ///< The other files in those folders.
};

/// `paths`, with each folder replaced by the solutions below it, in name order. Hidden files, installed
/// packages and what git ignores are passed over. Runs none of them. Throws Error.
FoundPrograms findPrograms(const std::vector<std::string>& paths);

}  // namespace sharklab::runner
