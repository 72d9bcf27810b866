#pragma once

#include <algorithm>

namespace sharklab::stress {

/// How often something holds in failing cases, and in passing ones.
struct Split {
  int in_failing = 0;
  int failing = 0;
  int in_passing = 0;
  int passing = 0;

  void add(bool failed, bool holds) {
    ++(failed ? failing : passing);
    (failed ? in_failing : in_passing) += holds ? 1 : 0;
  }
  [[nodiscard]] bool isClean() const { return in_failing == failing && in_passing == 0; }
  /// Youden's index: 1 if it tells the two kinds apart, and 0 if it says nothing.
  [[nodiscard]] double strength() const {
    return 1.0 * in_failing / std::max(failing, 1) - 1.0 * in_passing / std::max(passing, 1);
  }
};

}  // namespace sharklab::stress
