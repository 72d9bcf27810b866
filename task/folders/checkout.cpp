#include "task/folders/checkout.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/messages.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::task {
namespace {

namespace fs = std::filesystem;

/// Empty if the user has no home.
fs::path linkToCheckout() {
  const fs::path config = userFolder("XDG_CONFIG_HOME", ".config");
  return config.empty() ? config : config / "testcase-ac";
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

}  // namespace

std::optional<fs::path> namedCheckout() {
  std::error_code absent;
  const fs::path target = fs::read_symlink(linkToCheckout(), absent);
  return absent ? std::nullopt : std::optional(target);
}

void nameCheckout(const fs::path& folder) {
  if (!isFolder(folder / "testcase")) {
    throw Error(
        tr("{} is not a checkout of testcase-ac: it has no folder testcase/", printable(folder.string())));
  }
  const fs::path link = linkToCheckout();
  if (link.empty()) {
    throw Error(tr("there is nowhere to keep its name: set HOME or XDG_CONFIG_HOME"));
  }
  forgetCheckout();
  std::error_code error;
  fs::create_directories(link.parent_path(), error);
  fs::create_directory_symlink(fs::canonical(folder), link, error);
  if (error) {
    throw Error(tr("cannot create the link {}: {}", printable(link.string()), systemText(error.message())));
  }
}

void forgetCheckout() {
  if (std::error_code error; namedCheckout() && !fs::remove(linkToCheckout(), error)) {
    throw Error(
        tr("cannot remove {}: {}", printable(linkToCheckout().string()), systemText(error.message())));
  }
}

std::optional<fs::path> folderInCheckout(std::string_view problem) {
  const std::optional<fs::path> checkout = namedCheckout();
  const fs::path name = problem;
  if (!checkout || name.empty() || name.is_absolute() || problem.starts_with('.')) {
    return std::nullopt;
  }
  const fs::path folder = *checkout / "testcase" / (name.has_parent_path() ? name : "boj" / name);
  return isFolder(folder) ? std::optional(folder) : std::nullopt;
}

std::vector<fs::path> shippedHeaders(const fs::path& path) {
  std::error_code ignored;
  for (fs::path above = fs::weakly_canonical(fs::absolute(path), ignored); above.has_relative_path();
       above = above.parent_path()) {
    for (const char* below : {"third_party/testlib", "common"}) {
      if (fs::exists(above / below / "testlib.h", ignored)) {
        return {above / below};
      }
    }
  }
  return {};
}

}  // namespace sharklab::task
