#include "cli/command_line.hpp"
#include "cli/commands/commands.hpp"

int main(int argc, char** argv) {
  return sharklab::cli::runCommandLine(argc, argv, sharklab::cli::allCommands);
}
