// From the variables that follow the reference's state to the first wrong value, and the line behind it.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "stress/follow/matcher.hpp"
#include "stress/follow/segment.hpp"
#include "stress/inspection.hpp"

namespace sharklab::stress {

struct Following {
  std::map<std::size_t, std::vector<VariableState>> states;
  std::optional<Departure> departure;
  /// With a departure: the moment after its line in the shrunk case, and the steps of all runs, each passing
  /// or failing by that variable. The first is the step of the departure.
  runner::Moment moment = 0;
  std::vector<Segment> steps;
};

/// The runs begin with the shrunk case. `seconds` bounds the search for variables, by a count of its work.
Following followState(std::span<const Observed> runs, double seconds);

}  // namespace sharklab::stress
