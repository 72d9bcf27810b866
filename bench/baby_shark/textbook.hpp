// The baseline: the usual approach, as a strong competitor writes it. Requires a valid input.
#pragma once

#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark::textbook {

Answer solve(const Input& input);

}  // namespace sharklab::baby_shark::textbook
