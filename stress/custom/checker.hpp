#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stress/custom/helper_program.hpp"

namespace sharklab::stress {

/// The program that judges an output, by testlib's conventions or by Kattis's. Its own faults are Errors.
class Checker {
 public:
  struct Example {
    std::string input;
    std::string answer;
  };

  /// `parts` must outlive it.
  explicit Checker(const CustomParts& parts);

  /// Finds out how it wants to be called, and refuses one that accepts anything. Comes before all else.
  void prepare(const std::vector<Example>& examples);

  /// Nothing if `actual` is right; otherwise why not. Thread-safe. Throws CheckerFault.
  std::optional<std::string> objection(std::string_view input, std::string_view answer,
                                       std::string_view actual);

 private:
  struct Ruling {
    runner::Run run;
    std::optional<double> score;
  };

  void build(bool as_kattis);
  Ruling ask(std::string_view input, std::string_view answer, std::string_view actual,
             std::optional<double> seconds = std::nullopt);
  [[nodiscard]] bool isYes(const runner::Run& run) const;
  bool accepts(const Ruling& ruling, std::string_view input, std::string_view answer);
  bool acceptsAnyOutput(const Example& example);
  bool behavesAsKattis(const Example& example);
  [[nodiscard]] std::string failureIn(const runner::Run& run) const;

  const CustomParts& parts_;
  std::unique_ptr<HelperProgram> program_;
  bool is_kattis_ = false;
};

}  // namespace sharklab::stress
