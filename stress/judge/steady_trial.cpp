#include "stress/judge/steady_trial.hpp"

namespace sharklab::stress {

Trial steadyTrial(const Judge& judge, const Case& tried, double seconds) {
  // What ends warm must end fresh too, where start-up takes a part of the time.
  const double warm_seconds = seconds / 2;
  if (judge.executor().runsWarm() && warm_seconds <= judge.executor().longestWarmSeconds()) {
    if (Trial trial = judge.quick(tried, warm_seconds); !trial.hitLimit()) {
      return trial;
    }
  }
  return judge.fresh(tried, seconds);
}

}  // namespace sharklab::stress
