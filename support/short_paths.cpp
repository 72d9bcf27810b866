#include "support/short_paths.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>

#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab {
namespace {

namespace fs = std::filesystem;

fs::path commonFolder(const fs::path& one, const fs::path& other) {
  const auto end = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first;
  fs::path common;
  std::for_each(one.begin(), end, [&](const fs::path& name) { common /= name; });
  return common;
}

bool leavesWorkingFolder(const fs::path& path) {
  return path.is_absolute() || (!path.empty() && *path.lexically_normal().begin() == "..");
}

/// Not so for "/tmp/" in "/var/tmp/", but so after an option, as in "-I/tmp/".
bool startsPath(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  const std::string_view word = before.substr(before.find_last_of(" \t\n\"'(=:;>") + 1);
  return word.ends_with('/') ? text[at] == '/' : !contains(word, "/");
}

}  // namespace

ShortPaths::ShortPaths(const std::vector<std::string>& programs,
                       const std::vector<std::string>& other_files) {
  std::error_code ignored;
  const char* const variable = std::getenv("HOME");
  const fs::path home = variable != nullptr ? variable : "";
  const fs::path here = fs::current_path(ignored);
  // From above the home folder, a relative path would still spell it out.
  const auto is_above_home = [&](const fs::path& folder) {
    const fs::path full = fs::weakly_canonical(folder, ignored);
    return commonFolder(full, home.parent_path()) == full;
  };
  const auto is_here = [&](const fs::path& path) {
    return !leavesWorkingFolder(path) || (commonFolder(here, path) == here && !is_above_home(here));
  };
  // Programs keep as much of their paths as tells them apart.
  std::optional<fs::path> common;
  for (const std::string& name : programs) {
    const fs::path path = name;
    if (!is_here(path)) {
      const fs::path folder = is_directory(path, ignored) ? path : path.parent_path();
      common = commonFolder(common.value_or(folder), folder);
    }
  }
  for (const fs::path& folder : {here, common.value_or(here)}) {
    if (!is_above_home(folder)) {
      shorten(folder);
    }
  }
  for (const std::string& name : other_files) {
    const fs::path path = name;
    if (!is_here(path) && !(common && commonFolder(*common, path) == *common)) {
      shorten((path.has_filename() ? path : path.parent_path()).parent_path());
    }
  }
  shorten(home, "~/");
  std::ranges::stable_sort(prefixes_, std::greater(), [](const auto& prefix) { return prefix.first.size(); });
}

void ShortPaths::shorten(const fs::path& folder, const std::string& replacement) {
  std::error_code ignored;
  std::set<std::string> spellings;
  for (const fs::path& path : {folder, absolute(folder, ignored), weakly_canonical(folder, ignored)}) {
    if (path.has_relative_path()) {
      const std::string prefix = path / "";
      spellings.insert({prefix, printable(prefix), kainjow::mustache::html_escape(prefix),
                        replaceAll(prefix, "'", "'\\''")});
    }
  }
  for (const std::string& spelling : spellings) {
    prefixes_.emplace_back(spelling, replacement);
  }
}

std::string ShortPaths::operator()(std::string text) const {
  for (const auto& [prefix, replacement] : prefixes_) {
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at + 1)) {
      if (startsPath(text, at)) {
        text.replace(at, prefix.size(), replacement);
      }
    }
  }
  return text;
}

}  // namespace sharklab
