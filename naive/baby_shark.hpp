// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <optional>

#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark::naive {

inline constexpr int kUnreachable = -1;

/// One search for prey, and the meal that follows. The last step of a run has no prey.
struct Step {
  const Grid& sea;        ///< Before the meal, and without the shark.
  const Grid& distances;  ///< From the shark, or kUnreachable.
  Cell from;
  int size = 0;
  std::optional<Cell> prey;
  int size_after = 0;
  int seconds_after = 0;
};

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Meal>& observer);

/// Solves, and shows every step to `observer`.
Answer trace(const Input& input, const Observer<Step>& observer);

}  // namespace sharklab::baby_shark::naive
