// The tuned solver. Reentrant. Requires a valid input.
#pragma once

#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark::solver {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Meal>& observer);

}  // namespace sharklab::baby_shark::solver
