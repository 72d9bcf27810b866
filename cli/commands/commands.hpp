#pragma once

#include <vector>

#include "cli/arguments/command.hpp"

namespace sharklab::cli {

Command stressCommand();
Command benchCommand();
Command replayCommand();
Command listCommand();
Command solveCommand();
Command validateCommand();
Command genCommand();
Command formatCommand();
Command checkoutCommand();
Command measureCommand();
Command completionCommand();
Command manCommand();

/// In the order of --help, and in the language that is set.
inline std::vector<Command> allCommands() {
  return {stressCommand(),   benchCommand(),    replayCommand(),     listCommand(),
          solveCommand(),    validateCommand(), genCommand(),        formatCommand(),
          checkoutCommand(), measureCommand(),  completionCommand(), manCommand()};
}

}  // namespace sharklab::cli
