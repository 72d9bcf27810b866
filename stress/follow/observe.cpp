#include "stress/follow/observe.hpp"

#include <algorithm>

#include "stress/evidence/eventful.hpp"
#include "support/stopwatch.hpp"

namespace sharklab::stress {
namespace {

constexpr double kSecondsForRunaway = 0.2;
constexpr double kMostSecondsForOne = 10;
// Shares of the seconds.
constexpr double kForShrunk = 0.5;
constexpr double kForOthers = 0.5;
constexpr double kForOneOther = 0.05;
/// On the clock, for work that no step shows, such as a library's. The runs that it cuts short may vary.
constexpr double kBackstopForOthers = 4;

/// A run of the program that takes this long halves the effort.
constexpr double kSecondsOfCheapRun = 0.002;
constexpr double kLeastSamplingEffort = 0.06;

}  // namespace

Observed observe(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Case& tried,
                 double seconds, std::size_t most_steps) {
  runner::Traced traced = tracer.traceCounted(judge.fedInput(tried), runner::Watch::kState, seconds);
  Observed observed{.failed = traced.was_stopped || !judge.assess(tried, traced.run).passed(),
                    .was_stopped = traced.was_stopped,
                    .crashed = traced.run.ending == runner::Ending::kSignalled,
                    .is_whole = traced.run.succeeded() && !traced.was_stopped && !traced.recording.is_cut,
                    .counted_seconds = traced.counted_seconds,
                    .recording = std::move(traced.recording)};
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
                                    const Sample& sample, double seconds) {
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
  const Stopwatch clock;
  double spent = 0;
  for (std::size_t index = 1; index < sample.size() && spent < kForOthers * seconds &&
                              clock.seconds() < kBackstopForOthers * seconds;
       ++index) {
    if (sample[index].trial.hitLimit()) {
      continue;
    }
    Observed other = observe(judge, rules, tracer, sample[index].tried, for_one, kStepsOfLongRun);
    other.index = index;
    spent += other.counted_seconds;
    // A run that the tracer stopped would only seem to fail.
    if (!other.was_stopped) {
      runs.push_back(std::move(other));
    }
  }
  return runs;
}

}  // namespace sharklab::stress
