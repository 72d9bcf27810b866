// A subcommand, which declares its own arguments. The parser, --help, the man page and shell completion are
// all made from these. Only command_line.cpp sees CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "support/messages.hpp"

namespace sharklab::cli {

enum ExitStatus : int { kNothingFound = 0, kFound = 1, kFailed = 2, kInterrupted = 130 };

struct Argument {
  /// A bool is a flag. An optional stays empty unless given. Reals must be positive, whole numbers not
  /// negative.
  using Target = std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::uint64_t>*,
                              std::optional<double>*>;

  std::string name;        ///< "--seed", or "PROBLEM" for a positional argument.
  std::string value_name;  ///< "N" in "--seed N".
  Target target;
  std::string help;
  std::vector<std::string> choices = {};  ///< Plain words, for completion.
  bool required = false;

  [[nodiscard]] bool isOption() const { return name.starts_with('-'); }
  [[nodiscard]] bool repeats() const { return std::holds_alternative<std::vector<std::string>*>(target); }
};

inline Argument required(Argument argument) {
  argument.required = true;
  return argument;
}

struct Example {
  std::string command;
  std::string purpose = {};
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Example> examples;
  std::vector<Argument> arguments;
  /// Owns what the arguments point to. May throw Error, which is printed and gives kFailed.
  std::function<ExitStatus()> run;
};

}  // namespace sharklab::cli
