// What a program is tested against: where inputs come from, what is right, and how inputs shrink. The search
// is the same whether these are built in or come from the user's own files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/comparison.hpp"
#include "stress/problem.hpp"
#include "stress/search/case.hpp"
#include "support/error.hpp"

namespace sharklab::stress {

using ShrinkStage = std::vector<generators::ShrinkPass>;

struct ShrinkPlan {
  std::vector<ShrinkStage> stages;  ///< Each runs to its end before the next begins.
  std::string note;                 ///< Says so where the inputs cannot really be shrunk.
};

/// A checker has neither accepted nor rejected an output.
class CheckerFault : public Error {
 public:
  using Error::Error;

  Case tried;  ///< The judge sets it, so that it can be shrunk.
};

/// Nothing if `actual` is right; otherwise why not. Throws CheckerFault.
using Difference = std::function<std::optional<std::string>(
    const std::string& input, std::string_view expected, std::string_view actual)>;

/// The functions are thread-safe. They throw Error when the fault lies with the task, not the program.
struct Task {
  std::string name;
  std::string title;        ///< Of a folder that has one.
  std::string storage_key;  ///< Saved cases with this key are valid inputs of this task.
  const Problem* built_in = nullptr;
  bool counts_tests = false;  ///< Whether each input is a count and that many tests.
  std::vector<std::string> notes;
  /// To be called once, before any answer is asked for. Returns more notes.
  std::function<std::vector<std::string>(const std::vector<Case>& first_cases)> prepare =
      [](const std::vector<Case>&) { return std::vector<std::string>(); };
  /// On what has been left out, or left without an answer, so far.
  std::function<std::vector<std::string>()> later_notes = [] { return std::vector<std::string>(); };

  /// Nothing for a case that is left out. Null if the task can make no cases.
  std::function<std::optional<Case>(std::uint64_t index)> case_at;
  std::vector<Case> samples;
  std::vector<LazyCase> worst_cases;
  /// One of full size that is no worst case.
  LazyCase ordinary_case = [] { return std::nullopt; };
  /// The bytes of a file as an input. Throws InputError if it is known to be invalid.
  std::function<std::string(std::string_view bytes)> accept;
  std::function<ShrinkPlan(const Case& failing)> plan_shrinking;
  std::function<bool(const Case& failing)> is_sure_to_shrink = [](const Case&) { return true; };

  /// As it was printed, and from the quickest source. Nothing if the answer is not known.
  std::function<std::optional<std::string>(const std::string& input)> expected = [](const std::string&) {
    return std::nullopt;
  };
  /// Asked when a program has failed. An answer that is in doubt counts as not known.
  std::function<bool(const std::string& input, const std::string& expected)> doubts =
      [](const std::string&, const std::string&) { return false; };
  /// Whether an input with no known answer is suspect itself, so that not even a crash on it counts.
  bool needs_answer = false;
  /// Checks a case once more, by slower and independent means, before it is held against a program.
  std::function<void(const std::string& input, const std::string& expected)> confirm;
  /// Why an answer that came with an input cannot be right, if the reference gets far enough to tell.
  /// Null, as is `confirm`, where there is no reference.
  std::function<std::optional<std::string>(const std::string& input, const std::string& expected)> disputes;
  Difference difference = [](const std::string&, std::string_view answer, std::string_view actual) {
    return runner::firstDifference(answer, actual);
  };
};

/// `problem` must outlive the task.
Task builtInTask(const Problem& problem, std::uint64_t seed);

/// From now on all cases come from `strategy`, at sizes that rise to the full one and start again.
void restrictToStrategy(Task& task, const generators::Strategy& strategy, std::uint64_t seed);

}  // namespace sharklab::stress
