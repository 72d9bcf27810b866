// Writes files so that a reader sees the whole content or none. Both create missing folders and throw Error.
// Files for the user go through support/output_file.hpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sharklab {

/// Replaces any file at `path`. A link, device or pipe, such as /dev/stdout, is written through instead.
void writeFileAtomically(const std::filesystem::path& path, std::string_view content);

/// Never replaces a file: returns false if `path` exists.
bool createFileAtomically(const std::filesystem::path& path, std::string_view content);

/// sharklab's folder in $`variable` if that is an absolute path, or else in `usual` below the home folder.
/// Empty if there is no home.
std::filesystem::path userFolder(const char* variable, std::string_view usual);

/// Sixteen hex digits that stand for `content`, the same in every release (64-bit FNV-1a).
std::string fingerprint(std::string_view content);

}  // namespace sharklab
