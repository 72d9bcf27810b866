// Runs one program on one case and says how it did.
#pragma once

#include <optional>
#include <string>

#include "runner/program.hpp"
#include "runner/verdict.hpp"
#include "stress/follow/own_run.hpp"
#include "stress/judge/task.hpp"

namespace sharklab::stress {

struct Outcome {
  runner::Fault fault;
  bool has_answer = true;  ///< If not, `expected` is empty and the output was not compared.
  std::string expected;
  std::string actual;              ///< The part of the output that was compared.
  bool only_extra_output = false;  ///< A wrong answer that holds the right one, in an AnswerPlace.
  bool crashed_after_answer = false;
  bool ended_well = false;  ///< With exit status 0.
  Prints prints;            ///< Of a fresh run that did not pass; of long ones, the start and the end.
  double cpu_seconds = 0;
  double peak_mb = 0;

  [[nodiscard]] bool passed() const { return fault.verdict == runner::Verdict::kPass; }
  [[nodiscard]] bool hitLimit() const { return runner::isLimit(fault.verdict); }
  [[nodiscard]] bool failsLike(const Outcome& other) const;
};

struct Failure {
  Case failing;
  Outcome outcome;  ///< From a fresh process.
};

/// The part of the output that is compared. The words are for problems whose answer is one number.
enum class AnswerPlace { kWhole, kLastLine, kLastWord, kFirstWord };

std::string_view answerIn(std::string_view output, AnswerPlace place, std::string_view expected);

/// The ways in which a program may depart from the problem's format and still be tested.
struct Habits {
  AnswerPlace place = AnswerPlace::kWhole;
  bool test_count = false;  ///< It first reads a number of tests, and may print "#1" before an answer.
};

/// What counts against a program: its verdicts, or only the findings of the sanitizers that it was built
/// with.
enum class Judged { kByVerdict, kBySanitizers };

/// Whether a pass in a warm runner stands, or is repeated in a fresh process.
enum class WarmPass { kTrusted, kDoubleChecked };

/// A cheap value. Its functions are thread-safe.
class Judge {
 public:
  Judge(const Task& task, runner::Program& program, Habits habits, Judged judged = Judged::kByVerdict)
      : task_(&task), program_(&program), habits_(habits), judged_(judged) {}

  /// `seconds` replaces the time limit.
  [[nodiscard]] Outcome fresh(const Case& tried, std::optional<double> seconds = std::nullopt) const;

  /// Warm where that works. Nothing that it says may be reported unconfirmed.
  [[nodiscard]] Outcome quick(const Case& tried, double seconds) const;

  /// For the search: a failure is always fresh.
  /// Warm runs end for good if they disagree with fresh ones.
  [[nodiscard]] Outcome decide(const Case& tried, WarmPass warm_pass) const;

  /// For a run that was made elsewhere, on what fedInput() gives.
  [[nodiscard]] Outcome assess(const Case& tried, const runner::Run& run) const {
    return assess(tried, run, answerTo(tried));
  }
  [[nodiscard]] std::string fedInput(const Case& tried) const;

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] runner::Program& program() const { return *program_; }
  [[nodiscard]] Habits habits() const { return habits_; }

 private:
  [[nodiscard]] std::optional<Outcome> warm(const Case& tried, std::optional<double> seconds) const;
  [[nodiscard]] bool holdsAnswer(std::string_view output, std::string_view expected) const;
  [[nodiscard]] std::optional<std::string> differenceIn(const Case& tried, const Outcome& outcome) const;
  [[nodiscard]] std::optional<std::string> answerTo(const Case& tried) const;
  [[nodiscard]] Outcome assess(const Case& tried, const runner::Run& run,
                               std::optional<std::string> answer) const;

  const Task* task_;
  runner::Program* program_;
  Habits habits_;
  Judged judged_;
};

}  // namespace sharklab::stress
