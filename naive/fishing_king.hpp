// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Catch>& observer);

/// One second of motion, a cell at a time. O(speed).
void swim(Shark& shark, int rows, int columns);

}  // namespace sharklab::fishing_king::naive
