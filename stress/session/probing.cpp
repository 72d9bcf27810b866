#include "stress/session/probing.hpp"

#include <algorithm>
#include <memory>

#include "runner/process/interrupt.hpp"
#include "stress/judge/backstop.hpp"
#include "stress/judge/steady_trial.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

// Backstops. A diagnosis ends by itself after some 80 probes, but a JVM starts slowly.
constexpr double kWarmProbingSeconds = 15;
constexpr double kFreshProbingSeconds = 60;
constexpr int kTimeoutsThatRuleOutASize = 3;

}  // namespace

bool canBeProbed(const Minimized& minimized) {
  const Trial& trial = minimized.trial;
  return !trial.only_extra_output && trial.fault.verdict != runner::Verdict::kUndefinedBehavior &&
         !minimized.counterexample.flaky &&
         !(trial.hitLimit() && sizeCouldExplainLimit(minimized.counterexample.input));
}

Probe probeOf(const Judge& judge, const Trial& failure) {
  const auto timed_out = std::make_shared<std::vector<std::string>>();
  const auto output = [judge, timed_out, runs_away = failure.hitLimit()](
                          const std::string& input) -> std::optional<std::string> {
    // A runaway program would use up the time on a few probes.
    const bool is_brief = runs_away || !timed_out->empty();
    try {
      Trial trial = steadyTrial(
          judge, {input}, is_brief ? judge.executor().briefSeconds() : judge.executor().longestWarmSeconds());
      if (trial.passed() || trial.fault.verdict == runner::Verdict::kWrongAnswer) {
        return std::string(trimmed(trial.actual));
      }
      if (trial.fault.verdict == runner::Verdict::kTimeLimit) {
        timed_out->push_back(input);
      }
      return std::nullopt;
    } catch (const runner::Interrupted&) {
      return std::nullopt;
    }
  };
  const auto backstop =
      std::make_shared<Backstop>(judge.executor().runsWarm() ? kWarmProbingSeconds : kFreshProbingSeconds);
  const auto should_stop = [backstop] { return runner::interrupted() || backstop->isReached(); };
  const auto is_too_slow = [timed_out](const std::string& input) {
    const auto is_no_longer = [&](const std::string& slow) { return slow.size() <= input.size(); };
    return std::ranges::count(*timed_out, input) > 0 ||
           std::ranges::count_if(*timed_out, is_no_longer) >= kTimeoutsThatRuleOutASize;
  };
  return {.output = output,
          .should_stop = should_stop,
          .wrong_answer = failure.fault.verdict == runner::Verdict::kWrongAnswer,
          .is_too_slow = is_too_slow};
}

}  // namespace sharklab::stress
