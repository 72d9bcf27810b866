// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <optional>
#include <vector>

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::naive {

/// One second: a catch, a swim and the fights.
struct Step {
  int column = 0;
  std::optional<Catch> caught;
  Answer total = 0;                     ///< With this catch.
  const std::vector<Shark>& departed;   ///< After the catch.
  const std::vector<Shark>& arrived;    ///< The same sharks, in the same order, after they have swum.
  const std::vector<Shark>& survivors;  ///< After the fights.
};

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Catch>& observer);

/// Solves, and shows every step to `observer`.
Answer trace(const Input& input, const Observer<Step>& observer);

/// One second of motion, a cell at a time. O(speed).
void swim(Shark& shark, int rows, int columns);

}  // namespace sharklab::fishing_king::naive
