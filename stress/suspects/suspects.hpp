// The few lines of a failing program that are most worth a look.
#pragma once

#include <span>
#include <vector>

#include "stress/follow/observe.hpp"
#include "stress/follow/segment.hpp"
#include "stress/inspection.hpp"
#include "stress/suspects/outline.hpp"

namespace sharklab::stress {

struct Clues {
  std::vector<SuspectLine> certain;  ///< Where something was seen to go wrong. The first is worked back from.
  bool wrote_wrong_value = false;    ///< Whether that first line did.
  runner::Moment moment = 0;         ///< Of the first run, just after its first wrong value.
  runner::Moment last_right = 0;     ///< Up to which its state is known to be right.
  std::vector<Segment> steps;        ///< Where the state could be followed.
};

/// At most five, without their text. The runs begin with the shrunk case; there may be none.
std::vector<SuspectLine> suspectsOf(const Clues& clues, const SourceOutline& outline,
                                    std::span<const Observed> runs);

}  // namespace sharklab::stress
