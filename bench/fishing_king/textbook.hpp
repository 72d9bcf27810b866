// The baseline: the usual approach, as a strong competitor writes it. Requires a valid input.
#pragma once

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::textbook {

Answer solve(const Input& input);

}  // namespace sharklab::fishing_king::textbook
