// Where a program that goes over a limit spends its time.
#pragma once

#include <string>
#include <vector>

#include "stress/follow/own_run.hpp"
#include "stress/suspects/outline.hpp"

namespace sharklab::stress {

struct TimeSpent {
  std::string sentences;
  std::vector<SuspectLine> lines;
};

using Stacks = std::vector<std::vector<int>>;

/// Of a run that was sampled for `seconds`. Empty if there are too few stacks to tell. No trace can tell a
/// loop that never ends from a long one, so it says neither.
TimeSpent timeSpentIn(const Stacks& stacks, double seconds, const SourceOutline& outline);

}  // namespace sharklab::stress
