#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "stress/custom/helper_program.hpp"
#include "stress/judge/task.hpp"

namespace sharklab::stress {

/// The program that says whether an input is valid. Thread-safe. Throws Error if the program hangs.
class Validator {
 public:
  Validator(const std::string& path, const CustomParts& parts);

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

}  // namespace sharklab::stress
