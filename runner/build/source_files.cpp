#include "runner/build/source_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSniffedBytes = 1 << 16;

struct Marker {
  std::string_view text;
  std::string_view language;
};

/// The first that occurs in a file names its language.
constexpr auto kMarkers = std::to_array<Marker>({
    {"fun main(", "kotlin"},
    {"func main(", "go"},
    {"static void main", "java"},
    {"import java.", "java"},
    {"fn main(", "rust"},
    {"using namespace", "cpp"},
    {"std::", "cpp"},
    {"<cstdio>", "cpp"},
    {"<bits/", "cpp"},
    {"<stdio.h>", "c"},
    {"#include", "cpp"},
    {"console.log(", "node"},
    {"require(", "node"},
    {"print(", "python"},
    {"sys.std", "python"},
});

std::string startOf(const fs::path& path) {
  std::string bytes(kSniffedBytes, '\0');
  std::FILE* file = std::fopen(path.c_str(), "rbe");
  if (file == nullptr) {
    return {};
  }
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  std::fclose(file);
  return bytes;
}

const Language* byExtensionOf(const fs::path& path) {
  return path.extension() == ".C" ? &languageNamed("cpp") : languageOfExtension(lowerCase(path.extension()));
}

bool isSourceFile(const fs::path& path) {
  if (byExtensionOf(path) != nullptr) {
    return true;
  }
  const Language* language = path.has_extension() ? nullptr : detectLanguage(path);
  return language != nullptr && language->syntax != Syntax::kNone;
}

void addFilesBelow(const fs::path& folder, FoundPrograms& found) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
       entry != end; ++entry) {
    const std::string name = entry->path().filename();
    std::error_code ignored;
    if (name.starts_with('.') || name == "node_modules" || name == "__MACOSX") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored)) {
      (isSourceFile(entry->path()) ? files : found.skipped).push_back(entry->path());
    }
  }
  if (files.empty()) {
    throw Error(tr("the folder {} holds no source file in a known language", folder.string()));
  }
  std::ranges::sort(files);
  found.programs.insert(found.programs.end(), files.begin(), files.end());
}

}  // namespace

const Language* detectLanguage(const fs::path& path) {
  if (const Language* language = byExtensionOf(path)) {
    return language;
  }
  const std::string start = startOf(path);
  const std::string text = decodeText(start).utf8;
  const std::string_view first_line = std::string_view(text).substr(0, text.find('\n'));
  if (first_line.starts_with("#!")) {
    for (const char* name : {"python", "pypy", "node"}) {
      if (contains(first_line, name)) {
        return &languageNamed(name);
      }
    }
  }
  if (first_line.starts_with("#!") || start.starts_with("\177ELF")) {
    return &languageNamed("executable");
  }
  if (contains(text, std::string_view("\0", 1))) {
    return nullptr;
  }
  const auto* marker =
      std::ranges::find_if(kMarkers, [&](const Marker& entry) { return contains(text, entry.text); });
  return marker == kMarkers.end() ? nullptr : &languageNamed(marker->language);
}

FoundPrograms findPrograms(const std::vector<std::string>& paths) {
  FoundPrograms found;
  for (const std::string& path : paths) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
      addFilesBelow(path, found);
    } else if (error) {
      throw Error(tr("cannot read {}: {}", path, systemText(error.message())));
    } else {
      found.programs.emplace_back(path);
    }
  }
  std::ranges::sort(found.skipped);
  return found;
}

}  // namespace sharklab::runner
