#include "support/output_file.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJsonEnd = "\n}\n";

std::string_view sealStartOf(OutputFormat format) {
  // Untranslated: markup.
  return format == OutputFormat::kBenchResults ? ",\n \"sharklab_fingerprint\": \"" : "<!-- sharklab ";
}

/// Ends in the fingerprint of the rest, so that a file which the user has edited is theirs. In JSON that is a
/// last member.
std::string sealed(OutputFormat format, std::string_view content) {
  return format == OutputFormat::kBenchResults
             ? fmt::format("{}{}{}\"{}", content.substr(0, content.rfind(kJsonEnd)), sealStartOf(format),
                           fingerprint(content), kJsonEnd)
             : fmt::format("{}{}{} -->\n", content, sealStartOf(format), fingerprint(content));
}

/// Files of earlier releases have no seal. They are known by their fixed parts, which are the same in every
/// language. The end is one of those, so that a file whose seal was replaced does not pass.
bool hasShapeOf(OutputFormat format, std::string_view text) {
  const auto has = [text](std::string_view part) { return contains(text, part); };
  switch (format) {
    case OutputFormat::kHtml:
      // Untranslated: markup.
      return text.starts_with("<!DOCTYPE html>\n<html lang=") && has(R"(<link rel="icon" href="data:,">)") &&
             text.ends_with("</html>\n") &&
             (has(R"(<button data-state="failed")") || has(R"(<body data-rows=")") ||
              has(R"(<ul class="highlights">)"));
    case OutputFormat::kMarkdown:
      return text.starts_with("# ") && has("\n| CPU | ") && text.ends_with("+00:00 |\n");
    case OutputFormat::kJunit:
      // Untranslated: markup.
      return text.starts_with("<?xml") && has("\"?>\n<testsuites>") && has(R"(<testsuite name="sharklab")") &&
             text.ends_with("</testsuites>\n");
    case OutputFormat::kBenchResults:
      return text.starts_with("{\n \"context\": {\n") && has(R"("machine/fixed/workload")") &&
             text.ends_with("\n ]\n}\n");
  }
  return false;
}

bool isOwnWork(OutputFormat format, std::string_view text) {
  const std::size_t seal = text.rfind(sealStartOf(format));
  if (seal == std::string_view::npos) {
    return hasShapeOf(format, text);
  }
  const std::string content =
      std::string(text.substr(0, seal)).append(format == OutputFormat::kBenchResults ? kJsonEnd : "");
  return text == sealed(format, content) && hasShapeOf(format, content);
}

/// Null unless `path` is where standard output or standard error goes, as /dev/stdout is.
std::FILE* standardStreamAt(const fs::path& path) {
  for (std::FILE* stream : {stdout, stderr}) {
    struct stat named {};
    struct stat opened {};
    if (stat(path.c_str(), &named) == 0 && fstat(fileno(stream), &opened) == 0 &&
        named.st_dev == opened.st_dev && named.st_ino == opened.st_ino) {
      return stream;
    }
  }
  return nullptr;
}

}  // namespace

OutputFile::OutputFile(fs::path path, OutputFormat format) : path_(std::move(path)), format_(format) {
  requireReplaceable();
}

void OutputFile::requireReplaceable() const {
  std::error_code ignored;
  const fs::file_status target = fs::status(path_, ignored);
  if (!exists(target) || is_character_file(target) || is_fifo(target) || standardStreamAt(path_) != nullptr) {
    return;
  }
  const std::uintmax_t size = fs::file_size(path_, ignored);
  if (!is_regular_file(target) || (size > 0 && !isOwnWork(format_, readFile(absolute(path_), size)))) {
    refuseToReplace(path_);
  }
}

void OutputFile::write(std::string_view content) const {
  requireReplaceable();
  if (std::FILE* stream = standardStreamAt(path_)) {
    // Opening it anew would empty a log that the shell appends to.
    fmt::print(stream, "{}", content);
  } else {
    writeFileAtomically(path_, sealed(format_, content));
  }
}

bool canHold(const fs::path& path, std::string_view content) {
  std::error_code unreadable;
  return !exists(fs::symlink_status(path, unreadable)) ||
         (fs::file_size(path, unreadable) == content.size() && readFile(path, content.size()) == content);
}

bool claimFile(const fs::path& path, std::string_view content) {
  return createFileAtomically(path, content) || canHold(path, content);
}

void refuseToReplace(const fs::path& path) {
  throw Error(tr("{} exists and holds something else, which would be lost. Move it, or write elsewhere.",
                 printable(path.string())));
}

}  // namespace sharklab
