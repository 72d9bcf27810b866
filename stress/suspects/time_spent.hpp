// Where a program that goes over a limit spends its time.
#pragma once

#include <string>
#include <vector>

#include "stress/inspection.hpp"
#include "stress/slice/outline.hpp"

namespace sharklab::stress {

struct TimeSpent {
  std::string sentences;
  std::vector<SuspectLine> lines;
};

using Stacks = std::vector<std::vector<int>>;

/// Of a run that was sampled for `seconds`. A loop or function is named only if it takes more than
/// `least_share` of them. Empty if there are too few stacks to tell. No trace can tell a loop that never ends
/// from a long one, so it says neither.
TimeSpent timeSpentIn(const Stacks& stacks, double seconds, double least_share, const Outline& outline);

}  // namespace sharklab::stress
