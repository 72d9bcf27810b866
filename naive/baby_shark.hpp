// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Meal>& observer);

}  // namespace sharklab::baby_shark::naive
