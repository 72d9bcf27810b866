// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <vector>

#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::naive {

enum class Phase { kStart, kRain, kCopy, kForm };

/// The state at the start, and after each of the three phases of a move.
struct Step {
  Phase phase = Phase::kStart;
  int move = 0;  ///< From 0.
  const Grid& water;
  const std::vector<Cell>& clouds;  ///< After kRain and kCopy, the cells that were rained on.
};

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<WaterAfterMove>& observer);

/// Solves, and shows every step to `observer`.
Answer trace(const Input& input, const Observer<Step>& observer);

}  // namespace sharklab::rain_dance::naive
