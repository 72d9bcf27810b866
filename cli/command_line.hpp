#pragma once

#include <vector>

#include "cli/arguments/command.hpp"

namespace sharklab::cli {

/// Parses the arguments, runs the command that they name, and reports any error. The commands are
/// made once the language is known.
ExitStatus runCommandLine(int argc, char** argv, std::vector<Command> (*all_commands)()) noexcept;

}  // namespace sharklab::cli
