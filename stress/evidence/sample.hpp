// The small cases from which a failure is explained: some that fail as the shrunk one does, and some that
// pass.
#pragma once

#include <vector>

#include "stress/judge/judge.hpp"

namespace sharklab::stress {

struct Sampled {
  Case tried;  ///< With its answer, if that is known.
  Trial trial;
  bool is_neighbour = false;  ///< Whether it was made from the shrunk case.

  [[nodiscard]] bool failed() const { return !trial.passed(); }
};

/// The shrunk case comes first. Any start of it is a fair mix of failing and passing cases, and of neighbours
/// and others.
using Sample = std::vector<Sampled>;

/// The same on every run, since it counts cases and never seconds.
Sample sampleAround(const Judge& judge, const Failure& shrunk);

}  // namespace sharklab::stress
