// The baseline: the usual approach, as a strong competitor writes it. Requires a valid input.
#pragma once

#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::textbook {

Answer solve(const Input& input);

}  // namespace sharklab::rain_dance::textbook
