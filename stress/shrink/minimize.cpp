#include "stress/shrink/minimize.hpp"

#include <algorithm>

#include "runner/process/interrupt.hpp"
#include "stress/shrink/shrinker.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

// A failure is repeated to learn whether it is flaky: briefly if all runs agree, and longer if they do not.
constexpr int kFewestRepeats = 8;
constexpr int kMostRepeats = 20;
constexpr double kRepeatSeconds = 0.1;
constexpr double kFlakyRepeatSeconds = 3;
constexpr int kTriesWhenFlaky = 8;

// A hang shrinks at once. On an input that stays large, short timeouts say nothing.
constexpr double kSecondsToShrinkHang = 3;

struct Repeated {
  int runs = 0;
  int failures = 0;
  std::optional<Outcome> outcome;  ///< The first that failed.

  [[nodiscard]] bool isSteady() const { return runs > 0 && failures == runs; }
};

class Minimizer {
 public:
  Minimizer(const Judge& judge, const Failure& failure, double budget_seconds)
      : judge_(judge), original_(failure), best_(failure), budget_seconds_(budget_seconds) {}

  Minimized run() {
    try {
      plan_ = judge_.task().plan_shrinking(original_.failing);
      shrinkAndConfirm();
    } catch (const runner::Interrupted&) {
      finished_ = false;
    } catch (const std::exception& error) {
      stopped_because_ = causeOf(error);
    }
    const runner::Finishing finishing;
    if (!best_.failing.expected && best_.outcome.has_answer) {
      judge_.task().confirm(best_.failing.input, best_.outcome.expected);
    }
    return describe();
  }

 private:
  using Test = bool (Minimizer::*)(const Case&) const;

  void shrinkAndConfirm() {
    const Case smallest = shrinkWith(&Minimizer::seemsToFail);
    repeated_ = adoptIfItFails(smallest);
    if (repeated_.isSteady() || runner::interrupted()) {
      return;
    }
    if (repeated_.failures == 0) {
      const int passes = smallest.input == best_.failing.input ? repeated_.runs : 0;
      repeated_ = repeat(best_.failing);
      repeated_.runs += passes + 1;  // It has failed once before.
      ++repeated_.failures;
    }
    if (original_.outcome.fault.verdict == Verdict::kTimeLimit) {
      smaller_one_finished_ = repeated_.isSteady();
      return;
    }
    // The quick runs misled, or the failure comes and goes.
    tries_ = repeated_.isSteady() ? 1 : kTriesWhenFlaky;
    if (const Repeated careful = adoptIfItFails(shrinkWith(&Minimizer::failsFresh)); careful.failures > 0) {
      repeated_ = careful;
    }
  }

  /// Warm and with a short timeout, which is all that it takes to recognise a runaway program.
  [[nodiscard]] bool seemsToFail(const Case& tried) const {
    const Outcome& original = original_.outcome;
    const double brief = judge_.program().briefSeconds();
    if (original.hitLimit()) {
      const Outcome outcome = judge_.quick(tried, brief);
      return outcome.failsLike(original) || outcome.fault.verdict == Verdict::kTimeLimit;
    }
    return judge_
        .quick(tried, std::clamp(3 * original.cpu_seconds, brief, judge_.program().limits().cpu_seconds))
        .failsLike(original);
  }

  [[nodiscard]] bool failsFresh(const Case& tried) const {
    for (int attempt = 0; attempt < tries_; ++attempt) {
      if (judge_.fresh(tried).failsLike(original_.outcome)) {
        return true;
      }
    }
    return false;
  }

  Case shrinkWith(Test fails) {
    Case smallest = best_.failing;
    const auto still_fails = [&](const std::string& input) {
      ++trials_;
      try {
        if (!(this->*fails)({input})) {
          return false;
        }
      } catch (const Error& error) {
        // The failure in hand is sound, so it is worth more than stopping for a fault of the reference.
        skipped_because_ = skipped_because_.empty() ? error.what() : skipped_because_;
        return false;
      }
      smallest = {input};
      return true;
    };
    const auto should_stop = [&] {
      too_slow_to_shrink_ = original_.outcome.fault.verdict == Verdict::kTimeLimit &&
                            clock_.seconds() > kSecondsToShrinkHang && isLarge(smallest.input);
      return runner::interrupted() || clock_.seconds() > budget_seconds_ || too_slow_to_shrink_;
    };
    try {
      for (const ShrinkStage& stage : plan_.stages) {
        finished_ = shrink(smallest.input, stage, still_fails, should_stop).finished;
      }
    } catch (const runner::Interrupted&) {
      finished_ = false;
    } catch (const std::exception& error) {
      stopped_because_ = causeOf(error);
    }
    return smallest;
  }

  Repeated adoptIfItFails(const Case& candidate) {
    // After Ctrl-C there is time for a few quick runs, but not for waiting out a limit.
    std::optional<runner::Finishing> finishing;
    if (!original_.outcome.hitLimit()) {
      finishing.emplace();
    }
    Repeated repeated = repeat(candidate);
    if (repeated.outcome) {
      best_ = {candidate, *repeated.outcome};
    }
    return repeated;
  }

  [[nodiscard]] Repeated repeat(const Case& tried) const {
    const bool once =
        original_.outcome.hitLimit() || original_.outcome.fault.verdict == Verdict::kUndefinedBehavior;
    const Stopwatch clock;
    Repeated repeated;
    bool suspect = !once && passesWarmSometimes(tried);
    const auto goes_on = [&] {
      if (once || runner::interrupted() || repeated.runs == kMostRepeats) {
        return false;
      }
      return (repeated.runs < kFewestRepeats && clock.seconds() < kFlakyRepeatSeconds) ||
             clock.seconds() < (suspect ? kFlakyRepeatSeconds : kRepeatSeconds);
    };
    do {
      Outcome outcome = judge_.fresh(tried);
      ++repeated.runs;
      // A runaway program may meet any of the limits first.
      if (outcome.failsLike(original_.outcome) || (outcome.hitLimit() && original_.outcome.hitLimit())) {
        ++repeated.failures;
        repeated.outcome = repeated.outcome.value_or(std::move(outcome));
      }
      suspect = suspect || !repeated.isSteady();
    } while (goes_on());
    return repeated;
  }

  /// Where fresh runs are dear, warm ones give the hint that more are needed.
  [[nodiscard]] bool passesWarmSometimes(const Case& tried) const {
    const Stopwatch clock;
    for (int run = 0; run < kMostRepeats && judge_.program().runsWarm() && clock.seconds() < kRepeatSeconds;
         ++run) {
      if (!seemsToFail(tried)) {
        return true;
      }
    }
    return false;
  }

  /// Empty if shrinking came to its end.
  [[nodiscard]] std::string noteOnStopping() const {
    if (!stopped_because_.empty()) {
      return tr("Shrinking stopped early, so a smaller case may exist: {}", stopped_because_);
    }
    if (smaller_one_finished_) {
      return tr(
          "A smaller input was slow too, but finished within the limit. So this one is shown as it was "
          "found.");
    }
    if (finished_) {
      return "";
    }
    if (runner::interrupted()) {
      return tr("Shrinking was interrupted. This is the smallest confirmed case so far.");
    }
    return too_slow_to_shrink_
               ? tr("Shrinking stopped, since each try takes long. A smaller case may exist.")
               : tr("Shrinking ran out of time, so a smaller case may exist. --shrink-time gives it more.");
  }

  [[nodiscard]] Minimized describe() const {
    const bool flaky = repeated_.failures > 0 && !repeated_.isSteady();
    Minimized minimized{
        best_.outcome,
        {.input = best_.failing.input,
         .expected = best_.outcome.has_answer ? std::optional(best_.outcome.expected) : std::nullopt,
         .actual = best_.outcome.actual,
         .detail = best_.outcome.fault.detail,
         .origin = original_.failing.origin,
         .words_before_shrinking = splitWords(original_.failing.input).size(),
         .shrink_trials = trials_,
         .flaky = flaky}};
    std::vector<std::string>& notes = minimized.notes;
    if (flaky) {
      const std::string rate =
          tr("The program does not always fail (it is flaky): it failed in {} of {} runs on this same input.",
             repeated_.failures, repeated_.runs);
      notes.push_back(
          best_.outcome.hitLimit()
              ? rate
              : rate + ' ' +
                    tr("Look for uninitialized memory, hash order, randomness or a race between threads."));
    }
    if (std::string note = noteOnStopping(); !note.empty()) {
      notes.push_back(std::move(note));
    }
    if (!plan_.note.empty()) {
      notes.push_back(plan_.note);
    }
    if (!skipped_because_.empty()) {
      notes.push_back(tr("Some smaller inputs were skipped, since {}", skipped_because_));
    }
    return minimized;
  }

  const Judge& judge_;
  const Failure& original_;
  Failure best_;
  double budget_seconds_;
  Stopwatch clock_;
  ShrinkPlan plan_;
  Repeated repeated_;
  std::size_t trials_ = 0;
  int tries_ = 1;
  bool finished_ = true;
  bool smaller_one_finished_ = false;
  bool too_slow_to_shrink_ = false;
  std::string skipped_because_;
  std::string stopped_because_;
};

}  // namespace

Minimized minimize(const Judge& judge, const Failure& failure, double budget_seconds) {
  return Minimizer(judge, failure, budget_seconds).run();
}

}  // namespace sharklab::stress
