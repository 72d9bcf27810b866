#include "runner/find/source_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <set>

#include "runner/find/git_ignore.hpp"
#include "runner/find/solution_signs.hpp"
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

/// Null for a file that is no source.
const Language* languageOfFound(const fs::path& path) {
  const Language* language = path.has_extension() ? byExtensionOf(path) : languageOfContent(path);
  return language != nullptr && language->syntax != Syntax::kNone ? language : nullptr;
}

/// What a package manager, a build tool or an archiver made, whatever its name.
bool isMadeByTool(const fs::path& folder) {
  constexpr std::array kNames{"node_modules", "site-packages", "dist-packages", "__pycache__", "__MACOSX"};
  constexpr std::array kMarks{"pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"};
  std::error_code ignored;
  return std::ranges::count(kNames, folder.filename().string()) > 0 ||
         std::ranges::any_of(kMarks, [&](const char* mark) { return fs::exists(folder / mark, ignored); });
}

std::vector<fs::path> usersFilesBelow(const fs::path& folder) {
  std::set<fs::path> left_out;
  const auto ask_git = [&](const fs::path& top) {
    std::ranges::move(ignoredByGit(top), std::inserter(left_out, left_out.end()));
  };
  ask_git(folder);
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    std::error_code ignored;
    if (path.filename().string().starts_with('.') || left_out.contains(path) || isMadeByTool(path)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored)) {
      files.push_back(path);
    } else if (fs::exists(path / ".git", ignored)) {
      ask_git(path);
    }
  }
  std::ranges::sort(files);
  return files;
}

void addFilesBelow(const fs::path& folder, const std::vector<std::string>& named, FoundPrograms& found) {
  bool has_source = false;
  for (const fs::path& file : usersFilesBelow(folder)) {
    const Language* language = languageOfFound(file);
    has_source = has_source || language != nullptr;
    if (std::ranges::count(named, file.string()) > 0) {
      continue;
    }
    if (language == nullptr) {
      found.skipped.push_back({file, tr("not in a known programming language"), /*is_program=*/false});
    } else if (const std::optional<std::string> reason = whyNoSolution(file, language->syntax)) {
      found.skipped.push_back({file, *reason});
    } else {
      found.programs.push_back(file);
    }
  }
  if (!has_source) {
    throw Error(tr("the folder {} holds no source file in a known language", folder.string()));
  }
}

}  // namespace

const Language* detectLanguage(const fs::path& path) {
  const Language* language = byExtensionOf(path);
  return language != nullptr ? language : languageOfContent(path);
}

const Language* languageOfContent(const fs::path& path) {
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
      addFilesBelow(path, paths, found);
    } else if (error) {
      throw Error(tr("cannot read {}: {}", path, systemText(error.message())));
    } else {
      found.programs.emplace_back(path);
    }
  }
  return found;
}

}  // namespace sharklab::runner
