#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/manual/completion.hpp"
#include "cli/manual/help.hpp"
#include "support/error.hpp"

namespace sharklab::cli {
namespace {

std::string completionFor(const std::string& shell) {
  if (shell == "bash") {
    return bashCompletion(allCommands());
  }
  if (shell == "zsh") {
    return zshCompletion(allCommands());
  }
  if (shell == "fish") {
    return fishCompletion(allCommands());
  }
  throw Error(tr("SHELL must be bash, zsh or fish, not \"{}\"", shell));
}

}  // namespace

Command completionCommand() {
  const auto shell = std::make_shared<std::string>();
  return {
      .name = "completion",
      .summary = tr("Print a script with which your shell completes commands, options and problems"),
      .examples = {{"source <(sharklab completion bash)"}, {"sharklab completion fish | source"}},
      .arguments = {required({"SHELL", "", shell.get(), tr("bash, zsh or fish"), {"bash", "zsh", "fish"}})},
      .run = [shell] {
        fmt::print("{}", completionFor(*shell));
        return kNothingFound;
      }};
}

Command manCommand() {
  return {.name = "man",
          .summary = tr("Print the man page"),
          .examples = {{"sharklab man | man -l -"}},
          .run = [] {
            fmt::print("{}", manPage(allCommands()));
            return kNothingFound;
          }};
}

}  // namespace sharklab::cli
