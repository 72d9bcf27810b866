#pragma once

#include "runner/process/contention.hpp"
#include "support/stopwatch.hpp"

namespace sharklab::stress {

/// A bound on the time of work that is budgeted by counts, for what no count shows, such as a slow reference
/// or library. Time that other processes take away does not count, so a busy machine does not bring it on.
class Backstop {
 public:
  explicit Backstop(double seconds) : seconds_(seconds) {}

  [[nodiscard]] bool isReached() {
    const double now = clock_.seconds();
    if (now > seconds_ + lost_seconds_) {
      lost_seconds_ = contention_.lostSeconds(now);
    }
    return now > seconds_ + lost_seconds_;
  }

 private:
  double seconds_;
  double lost_seconds_ = 0;
  Stopwatch clock_;
  runner::Contention contention_{1};
};

}  // namespace sharklab::stress
