// The tuned solver. Reentrant. Requires a valid input.
#pragma once

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::solver {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Catch>& observer);

}  // namespace sharklab::fishing_king::solver
