#include "runner/find/git_ignore.hpp"

#include <optional>
#include <sstream>

#include "runner/process/supervisor.hpp"
#include "runner/toolchain/build_cache.hpp"
#include "runner/toolchain/command.hpp"

namespace sharklab::runner {
namespace {

namespace fs = std::filesystem;

/// A hook's variables would lead git to another repository, and a repository's monitor is a program too.
constexpr std::string_view kGit =
    // Untranslated: a command.
    "/usr/bin/env -u GIT_DIR -u GIT_WORK_TREE -u GIT_INDEX_FILE git -c core.fsmonitor= {flags}";

/// Nothing if git fails, or ignores the whole folder.
std::optional<std::vector<fs::path>> listIgnored(const fs::path& folder, Words arguments) {
  arguments.insert(arguments.end(), {"-C", fs::absolute(folder), "ls-files", "-z", "--others", "--ignored",
                                     "--exclude-standard", "--directory"});
  const Run run =
      Supervisor({.command = expand(kGit, {}, arguments), .limits = {.cpu_seconds = 60, .memory_mb = 2048}})
          .run({});
  std::vector<fs::path> paths;
  std::istringstream names(run.output);
  for (std::string name; std::getline(names, name, '\0');) {
    if (name == "./") {
      return std::nullopt;
    }
    paths.push_back(folder / name.substr(0, name.find_last_not_of('/') + 1));
  }
  return run.succeeded() ? std::optional(paths) : std::nullopt;
}

}  // namespace

std::vector<fs::path> ignoredByGit(const fs::path& folder) {
  if (const auto ignored = listIgnored(folder, {})) {
    return *ignored;
  }
  try {
    const Build empty = buildCached({.command = expand(kGit, {}, {"init", "--bare", "--template=", "."})});
    return listIgnored(folder, {"--git-dir", empty.folder, "--work-tree", fs::absolute(folder)})
        .value_or(std::vector<fs::path>());
  } catch (const CompileError&) {
    return {};
  }
}

}  // namespace sharklab::runner
