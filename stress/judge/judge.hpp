// Runs one program on one case and says how it did.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runner/executor.hpp"
#include "stress/judge/trial.hpp"
#include "task/task.hpp"

namespace sharklab::stress {

/// The part of the output that is judged. The words are for problems whose answer is one number.
enum class AnswerPlace { kWhole, kLastLine, kLastWord, kFirstWord };

std::string_view answerIn(std::string_view output, AnswerPlace place, std::string_view expected);

/// Whether a pass in a warm runner stands, or is repeated in a fresh process.
enum class WarmPass { kTrusted, kDoubleChecked };

/// A cheap value. Its functions are thread-safe. The executor must outlive it.
class Judge {
 public:
  Judge(Task task, runner::Executor& executor, AnswerPlace place = AnswerPlace::kWhole)
      : task_(std::move(task)), executor_(&executor), place_(place) {}

  /// `seconds` replaces the time limit.
  [[nodiscard]] Trial fresh(const Case& tried, std::optional<double> seconds = std::nullopt) const;
  /// Fresh, and without asking the oracle, which may be slow.
  [[nodiscard]] Trial unchecked(const Case& tried) const;
  /// Warm where that works, and stopped after a moment unless `seconds` says otherwise. A failure must be
  /// repeated with fresh() before it is reported.
  [[nodiscard]] Trial quick(const Case& tried, std::optional<double> seconds = std::nullopt) const;
  /// For the search: a failure is always fresh. Warm runs end for good if they disagree with fresh ones.
  [[nodiscard]] Trial decide(const Case& tried, WarmPass warm_pass) const;
  /// For a run that was made elsewhere, on what fedInput() gives.
  [[nodiscard]] Trial assess(const Case& tried, const runner::Run& run) const {
    return assess(tried, run, answerTo(tried));
  }

  [[nodiscard]] Judge with(runner::Executor& other) const { return {task_, other, place_}; }
  [[nodiscard]] Judge with(AnswerPlace place) const { return {task_, *executor_, place}; }

  [[nodiscard]] std::string fedInput(const Case& tried) const { return task_.protocol->inputFor(tried); }
  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] runner::Executor& executor() const { return *executor_; }
  [[nodiscard]] AnswerPlace place() const { return place_; }

 private:
  [[nodiscard]] std::optional<Trial> warm(const Case& tried, std::optional<double> seconds) const;
  [[nodiscard]] std::optional<std::string> answerTo(const Case& tried) const;
  [[nodiscard]] Trial trialOf(const runner::Run& run) const;
  [[nodiscard]] Trial assess(const Case& tried, const runner::Run& run,
                             std::optional<std::string> answer) const;
  [[nodiscard]] Ruling rulingOn(const Case& tried, const Trial& trial) const;
  [[nodiscard]] bool holdsAnswer(std::string_view output, std::string_view expected) const;

  Task task_;
  runner::Executor* executor_;
  AnswerPlace place_;
};

}  // namespace sharklab::stress
