// Each row is a bit mask, and one step of the search grows the reached set by shifts.
#include "solvers/baby_shark.hpp"

#include <array>
#include <bit>

namespace sharklab::baby_shark::solver {
namespace {

using Rows = std::array<std::uint32_t, kSide.max + 2>;

template <bool kObserved>
Answer simulate(const Input& input, const Observer<Meal>* observer) {
  const int side = input.sea.side;
  std::array<Rows, kShark + 1> holding{};
  Meal meal{.shark_size = kStartSize};
  for (int index = 0; index < side * side; ++index) {
    const Cell cell = input.sea.cellAt(index);
    holding[input.sea[cell]][cell.row + 1] |= 1U << cell.column;
    meal.cell = input.sea[cell] == kShark ? cell : meal.cell;
  }
  Rows open{};
  Rows prey = holding[1];
  for (int row = 1; row <= side; ++row) {
    open[row] = holding[kEmpty][row] | holding[kShark][row] | holding[1][row] | holding[2][row];
  }
  for (int hunger = kStartSize;;) {
    Rows reached{};
    reached[meal.cell.row + 1] = 1U << meal.cell.column;
    int found = 0;
    for (int distance = 1; found == 0; ++distance) {
      const Rows last = reached;
      for (int row = side; row >= 1; --row) {
        reached[row] |= (last[row] << 1 | last[row] >> 1 | last[row - 1] | last[row + 1]) & open[row];
        found = (reached[row] & prey[row]) != 0 ? row : found;
      }
      if (reached == last) {
        return meal.seconds;
      }
      meal.seconds += found != 0 ? distance : 0;
    }
    meal.cell = {found - 1, std::countr_zero(reached[found] & prey[found])};
    prey[found] ^= 1U << meal.cell.column;
    if (--hunger == 0) {
      hunger = ++meal.shark_size;
      for (int row = 1; row <= side && hunger <= kFishSize.max + 1; ++row) {
        prey[row] |= holding[hunger - 1][row];
        open[row] |= holding[hunger][row];
      }
    }
    if constexpr (kObserved) {
      (*observer)(meal);
    }
  }
}

}  // namespace

Answer solve(const Input& input) {
  return simulate<false>(input, nullptr);
}

Answer solve(const Input& input, const Observer<Meal>& observer) {
  return observer ? simulate<true>(input, &observer) : solve(input);
}

}  // namespace sharklab::baby_shark::solver
