#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "task/programs/helper_program.hpp"

namespace sharklab::task {

/// The program that judges an output, by testlib's conventions or by Kattis's. Its own faults are Errors.
class Checker {
 public:
  struct Example {
    std::string input;
    std::string answer;
  };

  /// `spec` must outlive it.
  explicit Checker(const TaskSpec& spec);

  /// Finds out how it wants to be called, and refuses one that accepts anything. Comes before all else.
  void prepare(const std::vector<Example>& examples);

  /// The same where no answer is known.
  void prepare(const std::vector<std::string>& inputs);

  /// Nothing if `actual` is right; otherwise why not. Thread-safe. Throws CheckerFault.
  std::optional<std::string> objection(std::string_view input, std::optional<std::string_view> answer,
                                       std::string_view actual);

 private:
  struct Reply {
    runner::Run run;
    std::optional<double> score;
  };

  void build(bool as_kattis);
  Reply ask(std::string_view input, std::string_view answer, std::string_view actual,
            std::optional<double> seconds = std::nullopt);
  [[nodiscard]] bool isYes(const runner::Run& run) const;
  bool accepts(const Reply& reply, std::string_view input, std::string_view answer);
  bool acceptsAnyOutput(const Example& example);
  void requireSomeRejection(const std::vector<Example>& examples);
  bool behavesAsKattis(const Example& example);
  [[nodiscard]] std::string failureIn(const runner::Run& run) const;

  const TaskSpec& spec_;
  std::unique_ptr<HelperProgram> program_;
  bool is_kattis_ = false;
};

}  // namespace sharklab::task
