#pragma once

#include <filesystem>
#include <vector>

namespace sharklab::runner {

/// The files and folders below `folder` that git ignores, each as `folder` / PATH. Outside a repository, or
/// where `folder` is ignored itself, the .gitignore files in it decide. None if git is not installed.
std::vector<std::filesystem::path> ignoredByGit(const std::filesystem::path& folder);

}  // namespace sharklab::runner
