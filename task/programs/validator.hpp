#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "task/programs/helper_program.hpp"

namespace sharklab::task {

/// The program that says whether an input is valid. Thread-safe. Throws Error if the program hangs.
class Validator {
 public:
  explicit Validator(const TaskSpec& spec);

  /// Nothing if it accepts the input; otherwise the last line that it printed.
  std::optional<std::string> objection(std::string_view input);
  /// Throws Error.
  void requireValid(const std::string& generated);
  /// A file's text, with tidy line ends if the validator wants them. Throws InputError.
  std::string admit(std::string input);
  bool acceptsAnyInput();

  [[nodiscard]] const std::string& name() const { return program_.name(); }

 private:
  HelperProgram program_;
};

}  // namespace sharklab::task
