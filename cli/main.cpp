#include "cli/arguments/command_line.hpp"
#include "cli/commands/commands.hpp"

int main(int argc, char** argv) {
  using namespace sharklab::cli;
  return runCommandLine(argc, argv, [] {
    return std::vector{
        stressCommand(),   benchCommand(), replayCommand(), listCommand(),     solveCommand(),
        validateCommand(), genCommand(),   formatCommand(), checkoutCommand(), measureCommand(),
    };
  });
}
