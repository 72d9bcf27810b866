#pragma once

#include "bench/timing/experiment.hpp"

namespace sharklab::bench {

/// The lineup named kFixedWorkload. Saved baselines are scaled by it, so what it computes must never change.
Lineup fixedWorkload();

}  // namespace sharklab::bench
