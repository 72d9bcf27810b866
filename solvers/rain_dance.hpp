// The tuned solver. Reentrant. Requires a valid input.
#pragma once

#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::solver {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<WaterAfterMove>& observer);

}  // namespace sharklab::rain_dance::solver
