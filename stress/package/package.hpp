// A problem's folder, as its repository lays it out.
#pragma once

#include <filesystem>
#include <string_view>

#include "stress/custom/parts.hpp"

namespace sharklab::stress {

/// Programs on these judges shift numbers past their sign, which g++ has always allowed, as C++20 does.
inline constexpr std::string_view kAllowShifts = "-fno-sanitize=shift-base";

struct Package {
  CustomParts parts;
  bool needs_checker = false;  ///< Whether an input may have several right answers.
  /// What the layout calls these parts, for saying that one is missing.
  std::string_view reference_file;
  std::string_view generator_file;
  std::string_view validator_file;
  std::string reference_in_csharp;
};

/// These throw Error.
Package readTestcaseAc(const std::filesystem::path& folder);
Package readLibraryChecker(const std::filesystem::path& folder);

/// `given`, with the folder's parts wherever it has none. Notes say what the folder lacks. Throws Error if
/// that leaves no way to judge a program.
CustomParts withPackage(CustomParts given, const std::filesystem::path& folder);

}  // namespace sharklab::stress
