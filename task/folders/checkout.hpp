// The repositories that problems' folders lie in.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace sharklab::task {

/// The testcase-ac checkout that the user has named. It is kept as a link in sharklab's config folder.
std::optional<std::filesystem::path> namedCheckout();
/// Both throw Error.
void nameCheckout(const std::filesystem::path& folder);
void forgetCheckout();

/// The folder of a problem in that checkout, by its Baekjoon number or its path below testcase/.
std::optional<std::filesystem::path> folderInCheckout(std::string_view problem);

/// The folders of headers that the repository round `path` ships, if it is testcase-ac or Library Checker.
std::vector<std::filesystem::path> shippedHeaders(const std::filesystem::path& path);

}  // namespace sharklab::task
