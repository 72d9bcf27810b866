// A built-in problem with its types erased: inputs and outputs pass as text, so stress/ is written once for
// all problems.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/input_space.hpp"
#include "problems/problem_info.hpp"
#include "stress/mistake.hpp"
#include "task/case.hpp"

namespace sharklab {
struct TaskSpec;
}

namespace sharklab::stress {

/// The first point at which the solver and the reference differ.
struct Mismatch {
  std::string where;  ///< "the answer", or "step 3".
  std::string expected;
  std::string actual;
};

/// Nothing if the two outputs are the same.
std::optional<Mismatch> mismatchOf(std::string expected, std::string actual);

/// An output is text of any number of lines, or none, without its last line break.
/// Every function takes an input as it was saved, throws InputError if it is invalid, and is reentrant.
struct BuiltInProblem {
  const ProblemInfo* info = nullptr;
  generators::InputSpace inputs;
  /// The same input in the judge's layout.
  std::function<std::string(std::string_view)> canonical;
  std::function<std::string(std::string_view)> solve;
  std::function<std::string(std::string_view)> solve_naively;
  /// Compares the solver with the reference: every checkpoint, then the answer.
  std::function<std::optional<Mismatch>(std::string_view)> cross_check;

  std::span<const Event> events;
  std::span<const Quantity> quantities;
  std::string_view legend;  ///< Of its frames, in English.
  RulesFactory reference_rules;
  RulesFactory quick_rules;  ///< Also right, and no slower.
  std::vector<Mistake> mistakes;
  /// Runs rules from one of this problem's factories. Those of a mistake may throw Breakdown.
  std::string (*run)(Simulation& rules, std::string_view input) = nullptr;

  /// Null if there is none with that id.
  [[nodiscard]] const Mistake* findMistake(std::string_view id) const;
  /// In the judge's layout. Empty for a new mistake that has none yet.
  [[nodiscard]] std::string witnessOf(const Mistake& mistake) const;
  /// Every variant of every mistake.
  [[nodiscard]] std::vector<Variation> variations() const;
  /// What a program with that mistake prints, or nothing if it crashes or never ends.
  [[nodiscard]] std::optional<std::string> runMistaken(std::string_view input, Variation variation) const;
  [[nodiscard]] bool shows(Variation variation, std::string_view input) const;
  /// Of a right run.
  [[nodiscard]] Facts measure(std::string_view input) const;
};

/// Without their answers, which the solver gives.
std::vector<Case> samplesOf(const BuiltInProblem& problem);

/// The problem as a program is tested on it.
TaskSpec specOf(const BuiltInProblem& problem);

}  // namespace sharklab::stress
