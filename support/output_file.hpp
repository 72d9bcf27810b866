// The guard before every file that is written for the user: sharklab replaces only what it wrote itself.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace sharklab {

enum class OutputFormat : std::uint8_t { kHtml, kMarkdown, kJunit, kBenchResults };

/// A page or report, which takes the place of an earlier one.
class OutputFile {
 public:
  /// Make it before the work starts. Throws Error if `path` leads to anything but an empty file, a stream,
  /// or a file in that format as sharklab wrote it.
  OutputFile(std::filesystem::path path, OutputFormat format);

  /// Checks again, since the work may have taken minutes. Throws Error.
  void write(std::string_view content) const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  void requireReplaceable() const;

  std::filesystem::path path_;
  OutputFormat format_;
};

// An input or an answer bears no sign of who wrote it, and so is never replaced.

/// Whether the file is missing, or holds `content` already.
bool canHold(const std::filesystem::path& path, std::string_view content);

/// Whether the file now holds `content`, having been created or having held it before. Throws Error.
bool claimFile(const std::filesystem::path& path, std::string_view content);

[[noreturn]] void refuseToReplace(const std::filesystem::path& path);

}  // namespace sharklab
