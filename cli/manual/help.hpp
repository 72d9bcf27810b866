// The command line, described for a person: --help and the man page.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments/command.hpp"

namespace sharklab::cli {

/// With --lang and --help, which every command takes. Those two have no target.
std::vector<Argument> allArguments(const Command& command);

std::string helpText(const std::vector<Command>& commands);
std::string helpText(const Command& command);

/// In roff.
std::string manPage(const std::vector<Command>& commands);

}  // namespace sharklab::cli
