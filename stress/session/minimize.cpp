#include "stress/session/minimize.hpp"

#include <algorithm>
#include <deque>

#include "generators/shrink/order.hpp"
#include "runner/process/interrupt.hpp"
#include "stress/judge/steady_trial.hpp"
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
  std::optional<Trial> trial;  ///< The first that failed.

  [[nodiscard]] bool isSteady() const { return runs > 0 && failures == runs; }
};

/// The latest inputs of one outcome, the last first.
struct LatestInputs {
  std::deque<std::string> inputs;

  void add(const std::string& input) {
    constexpr std::size_t kMostKept = 20;
    constexpr std::size_t kMostBytesOfOne = 20'000;
    if (input.size() <= kMostBytesOfOne) {
      inputs.push_front(input);
      inputs.resize(std::min(inputs.size(), kMostKept));
    }
  }
};

class Minimizer {
 public:
  Minimizer(const Judge& judge, const Failure& failure, double budget_seconds)
      : judge_(judge), original_(failure), best_(failure), budget_seconds_(budget_seconds) {}

  Minimized run() {
    try {
      // Where only the example's own answer shows it wrong, no smaller input could be judged.
      if (original_.trial.fault.verdict != Verdict::kWrongAnswer || judge_.task().oracle->checksOutputs()) {
        plan_ = judge_.task().inputs->planShrinking(original_.failing);
      }
      shrinkAndConfirm();
    } catch (const runner::Interrupted&) {
      finished_ = false;
    } catch (const std::exception& error) {
      stopped_because_ = causeOf(error);
    }
    const runner::Finishing finishing;
    judge_.task().inputs->requireValid(best_.failing.input);
    if (!best_.failing.expected && best_.trial.expected) {
      judge_.task().oracle->confirm(best_.failing.input, *best_.trial.expected);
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
    if (original_.trial.fault.verdict == Verdict::kTimeLimit) {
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
    const Trial& original = original_.trial;
    const double brief = judge_.executor().briefSeconds();
    if (original.hitLimit()) {
      const Trial trial = judge_.quick(tried, brief);
      return trial.failsLike(original) || trial.fault.verdict == Verdict::kTimeLimit;
    }
    const double seconds =
        std::clamp(3 * original.cpu_seconds, brief, judge_.executor().limits().cpu_seconds);
    return steadyTrial(judge_, tried, seconds).failsLike(original);
  }

  [[nodiscard]] bool failsFresh(const Case& tried) const {
    for (int attempt = 0; attempt < tries_; ++attempt) {
      if (judge_.fresh(tried).failsLike(original_.trial)) {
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
          rejected_.add(input);
          return false;
        }
      } catch (const Error& error) {
        // The failure in hand is sound, so it is worth more than stopping for a fault of the reference.
        skipped_because_ = skipped_because_.empty() ? error.what() : skipped_because_;
        return false;
      }
      adopted_.add(smallest.input);
      smallest = {input};
      return true;
    };
    const auto should_stop = [&] {
      too_slow_to_shrink_ = original_.trial.fault.verdict == Verdict::kTimeLimit &&
                            clock_.seconds() > kSecondsToShrinkHang && sizeCouldExplainLimit(smallest.input);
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
    if (!original_.trial.hitLimit()) {
      finishing.emplace();
    }
    Repeated repeated = repeat(candidate);
    if (repeated.trial) {
      best_ = {candidate, *repeated.trial};
    }
    return repeated;
  }

  [[nodiscard]] Repeated repeat(const Case& tried) const {
    const bool once =
        original_.trial.hitLimit() || original_.trial.fault.verdict == Verdict::kUndefinedBehavior;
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
      Trial trial = judge_.fresh(tried);
      ++repeated.runs;
      // A runaway program may meet any of the limits first.
      if (trial.failsLike(original_.trial) || (trial.hitLimit() && original_.trial.hitLimit())) {
        ++repeated.failures;
        repeated.trial = repeated.trial.value_or(std::move(trial));
      }
      suspect = suspect || !repeated.isSteady();
    } while (goes_on());
    return repeated;
  }

  /// Where fresh runs are dear, warm ones give the hint that more are needed.
  [[nodiscard]] bool passesWarmSometimes(const Case& tried) const {
    const Stopwatch clock;
    for (int run = 0; run < kMostRepeats && judge_.executor().runsWarm() && clock.seconds() < kRepeatSeconds;
         ++run) {
      if (!seemsToFail(tried)) {
        return true;
      }
    }
    return false;
  }

  /// Nothing if shrinking came to its end.
  [[nodiscard]] std::optional<Note> noteOnStopping() const {
    if (!stopped_because_.empty()) {
      return Note("Shrinking stopped early, so a smaller case may exist: {}", stopped_because_);
    }
    if (smaller_one_finished_) {
      return Note(
          "A smaller input was slow too, but finished within the limit. So this one is shown as it was "
          "found.");
    }
    if (finished_) {
      return std::nullopt;
    }
    if (runner::interrupted()) {
      return Note("Shrinking was interrupted. This is the smallest confirmed case so far.");
    }
    return too_slow_to_shrink_
               ? Note("Shrinking stopped, since each try takes long. A smaller case may exist.")
               : Note("Shrinking ran out of time, so a smaller case may exist. --shrink-time gives it more.");
  }

  [[nodiscard]] Minimized describe() const {
    const bool flaky = repeated_.failures > 0 && !repeated_.isSteady();
    Minimized minimized{best_.trial,
                        {.input = best_.failing.input,
                         .expected = best_.trial.expected,
                         .actual = best_.trial.actual,
                         .detail = best_.trial.fault.detail,
                         .origin = original_.failing.origin,
                         .words_before_shrinking = generators::countValues(original_.failing.input),
                         .shrink_trials = trials_,
                         .flaky = flaky}};
    std::ranges::copy(adopted_.inputs, std::back_inserter(minimized.trail));
    std::ranges::copy(rejected_.inputs, std::back_inserter(minimized.trail));
    Notes& notes = minimized.notes;
    if (flaky) {
      const Note rate = Note(
          "The program does not always fail (it is flaky): it failed in {} of {} runs on this same input.",
          repeated_.failures, repeated_.runs);
      notes.push_back(
          best_.trial.hitLimit()
              ? rate
              : rate.advising(Note(
                    "Look for uninitialized memory, hash order, randomness or a race between threads.")));
    }
    if (std::optional<Note> note = noteOnStopping()) {
      notes.push_back(std::move(*note));
    }
    append(notes, plan_.notes);
    if (!skipped_because_.empty()) {
      notes.push_back(Note("Some smaller inputs were skipped, since {}", skipped_because_));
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
  LatestInputs adopted_;
  LatestInputs rejected_;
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
