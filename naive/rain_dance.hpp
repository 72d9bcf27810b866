// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<WaterAfterMove>& observer);

}  // namespace sharklab::rain_dance::naive
