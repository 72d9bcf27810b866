// A problem's folder, as its repository lays it out.
#pragma once

#include <filesystem>
#include <string_view>

#include "task/spec.hpp"

namespace sharklab::task {

/// Programs on these judges shift numbers past their sign, which g++ has always allowed, as C++20 does.
inline constexpr std::string_view kAllowShifts = "-fno-sanitize=shift-base";

/// These throw Error.
TaskSpec readFolder(const std::filesystem::path& folder);
TaskSpec readTestcaseAc(const std::filesystem::path& folder);
TaskSpec readLibraryChecker(const std::filesystem::path& folder);

/// Notes on the parts that neither the folder nor the user has given. Throws Error if they leave no way to
/// judge a program.
Notes checkFolder(const TaskSpec& spec);

}  // namespace sharklab::task
