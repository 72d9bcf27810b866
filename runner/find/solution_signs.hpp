// Tells a solution from a repository's tools and libraries, by its source alone. This guards against
// accidents, not against a program that hides what it does.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "runner/toolchain/language.hpp"

namespace sharklab::runner {

/// A solution reads an input and prints an answer. Neither it nor a file that it brings in touches other
/// files, programs or the network. Returns nothing for one, and otherwise the reason, for the user.
std::optional<std::string> whyNoSolution(const std::filesystem::path& path, Syntax syntax);

}  // namespace sharklab::runner
