// Interval arithmetic. A condition is the interval from 0 to 1, unless it is sure to be false or true.
#pragma once

#include "generators/construct/plan.hpp"

namespace sharklab::generators {

inline constexpr Interval kAnything{-(Wide{1} << 126), Wide{1} << 126};

constexpr Interval exactly(Wide value) {
  return {value, value};
}

/// Holds every result of `op` on values from the two.
Interval combine(Op op, Interval left, Interval right);

}  // namespace sharklab::generators
