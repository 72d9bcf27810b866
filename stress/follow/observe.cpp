#include "stress/follow/observe.hpp"

#include <algorithm>

#include "stress/evidence/eventful.hpp"
#include "stress/judge/backstop.hpp"
#include "stress/search/in_order.hpp"

namespace sharklab::stress {
namespace {

constexpr double kSecondsForRunaway = 0.2;
constexpr double kMostSecondsForOne = 10;
// Shares of the seconds.
constexpr double kForShrunk = 0.5;
constexpr double kForOthers = 0.7;
constexpr double kForOneOther = 0.05;
constexpr double kBackstopForOthers = 2;
/// The budget is looked at only between so many, and so does not depend on the number of jobs.
constexpr std::size_t kTracedAtOnce = 6;

/// A run of the program that takes this long halves the effort.
constexpr double kSecondsOfCheapRun = 0.002;
constexpr double kLeastSamplingEffort = 0.06;

Observed observeUnder(runner::Watch watch, const Judge& judge, runner::Tracer& tracer, const Case& tried,
                      double seconds) {
  runner::Traced traced = tracer.traceCounted(judge.fedInput(tried), watch, seconds);
  traced.recording.is_cut = traced.recording.is_cut || watch != runner::Watch::kState;
  return {.failed = traced.was_stopped || !judge.assess(tried, traced.run).passed(),
          .was_stopped = traced.was_stopped,
          .crashed = traced.run.ending == runner::Ending::kSignalled,
          .is_whole = traced.run.succeeded() && !traced.was_stopped && !traced.recording.is_cut,
          .counted_seconds = traced.counted_seconds,
          .recording = std::move(traced.recording)};
}

}  // namespace

Observed observe(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Case& tried,
                 double seconds, std::size_t most_steps) {
  Observed observed = observeUnder(runner::Watch::kState, judge, tracer, tried, seconds);
  if (rules != nullptr) {
    Trace right = traceOf(*rules, tried.input, rules->quick_rules, most_steps);
    observed.frames = std::move(right.frames);
    if (right.is_cut) {
      observed.frames.pop_back();
      observed.is_whole = false;
    }
    // A long run shows fewer steps as it goes on, and those have no state.
    while (observed.frames.size() > 1 && !observed.frames[0].followed.empty() &&
           observed.frames.back().followed.empty()) {
      observed.frames.pop_back();
      observed.is_whole = false;
    }
  }
  return observed;
}

double samplingEffort(const Judge& judge, runner::Tracer& tracer, const Failure& shrunk) {
  if (shrunk.trial.hitLimit()) {
    return 1;
  }
  const runner::Traced traced =
      tracer.traceCounted(judge.fedInput(shrunk.failing), runner::Watch::kLines, kSecondsForRunaway);
  const double seconds = tracer.untracedSecondsOf(traced.recording.steps);
  return traced.was_stopped
             ? kLeastSamplingEffort
             : std::max(kLeastSamplingEffort, kSecondsOfCheapRun / (kSecondsOfCheapRun + seconds));
}

std::vector<Observed> observeAround(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer,
                                    const Sample& sample, double seconds, int jobs) {
  const Sampled& shrunk = sample.front();
  std::vector<Observed> runs;
  runs.push_back(observe(
      judge, rules, tracer, shrunk.tried,
      shrunk.trial.hitLimit() ? kSecondsForRunaway : std::min(kForShrunk * seconds, kMostSecondsForOne)));
  if (!runs.front().failed) {
    return runs;
  }
  // Every run may begin with the same long precomputation.
  const double like_shrunk = runs.front().was_stopped ? 0 : 2 * runs.front().counted_seconds;
  const double for_one = std::min(std::max(kForOneOther * seconds, like_shrunk), kMostSecondsForOne);
  Backstop backstop(kBackstopForOthers * seconds);
  double spent = 0;
  bool wants_state = true;
  for (std::size_t first = 1; first < sample.size() && spent < kForOthers * seconds && !backstop.isReached();
       first += kTracedAtOnce) {
    std::vector<std::optional<Observed>> batch(std::min(kTracedAtOnce, sample.size() - first));
    tryInOrder({.cases = batch.size(), .jobs = jobs}, [&](std::uint64_t number) {
      if (const Sampled& other = sample[first + number]; !other.trial.hitLimit()) {
        batch[number] = wants_state
                            ? observe(judge, rules, tracer, other.tried, for_one, kStepsOfLongRun)
                            : observeUnder(runner::Watch::kLines, judge, tracer, other.tried, for_one);
      }
      return true;
    });
    for (std::optional<Observed>& other : batch) {
      spent += other ? other->counted_seconds : 0;
      // A run that the tracer stopped would only seem to fail.
      if (other && !other->was_stopped) {
        runs.push_back(std::move(*other));
      }
    }
    // State that is always cut short is dear, and of use only beside the steps of a built-in problem.
    wants_state = rules != nullptr ||
                  std::ranges::any_of(runs, [](const Observed& run) { return !run.recording.is_cut; });
  }
  return runs;
}

}  // namespace sharklab::stress
