#include "stress/search/saved_cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/output_file.hpp"

namespace sharklab::stress {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHashDigits = 6;

std::string numbered(const std::string& name, int copy) {
  return copy == 1 ? name : fmt::format("{}-{}", name, copy);
}

}  // namespace

fs::path saveCase(const fs::path& folder, const std::string& key, std::string_view input,
                  const std::optional<std::string>& expected) {
  const std::string hash = fingerprint(input);
  const std::string name = key + "-" + hash.substr(hash.size() - kHashDigits);
  for (int copy = 1;; ++copy) {
    const std::string stem = numbered(name, copy);
    fs::path path = folder / (stem + ".in");
    if (claimFile(path, input) && (!expected || claimFile(folder / (stem + ".out"), *expected))) {
      return path;
    }
  }
}

fs::path saveReplay(const fs::path& input_file, std::string_view page) {
  for (int copy = 1;; ++copy) {
    fs::path path = input_file.parent_path() / (numbered(input_file.stem(), copy) + ".html");
    if (claimFile(path, page)) {
      return path;
    }
  }
}

std::vector<fs::path> inputFilesIn(const fs::path& folder, std::string_view prefix) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(prefix) && (name.ends_with(".in") || name.ends_with(".in.txt")) &&
        !name.starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files, {},
                    [&](const fs::path& path) { return std::pair(fs::file_size(path, ignored), path); });
  return files;
}

}  // namespace sharklab::stress
