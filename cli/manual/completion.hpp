// Scripts that complete sharklab's commands, options, problems and files in a shell.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments/command.hpp"

namespace sharklab::cli {

std::string bashCompletion(const std::vector<Command>& commands);
std::string zshCompletion(const std::vector<Command>& commands);
std::string fishCompletion(const std::vector<Command>& commands);

}  // namespace sharklab::cli
