// Each shark is a phase on a cycle of 2(L-1) cells.
#include "solvers/fishing_king.hpp"

#include <algorithm>

namespace sharklab::fishing_king::solver {
namespace {

Cell cellAt(const Input& input, const Shark& shark, int second) {
  const bool vertical = shark.direction <= kDown;
  const bool forward = shark.direction == kDown || shark.direction == kRight;
  const int period = 2 * ((vertical ? input.rows : input.columns) - 1);
  const int start = vertical ? shark.cell.row : shark.cell.column;
  const int phase = ((forward ? start : period - start) + shark.speed * second) % period;
  const int position = std::min(phase, period - phase);
  return vertical ? Cell{position, shark.cell.column} : Cell{shark.cell.row, position};
}

template <bool kObserved>
Answer simulate(const Input& input, const Observer<Catch>* observer) {
  std::vector<Shark> sharks = input.sharks;
  std::ranges::sort(sharks, std::greater{}, &Shark::size);
  std::vector<int> taken_at(static_cast<std::size_t>(input.rows) * input.columns, -1);
  Answer total = 0;
  Catch caught;
  for (int second = 0; second < input.columns; ++second) {
    const int last_caught = caught.size;
    caught = {{input.rows, second}, 0};
    std::size_t kept = 0;
    for (const Shark& shark : sharks) {
      const Cell cell = cellAt(input, shark, second);
      int& taken = taken_at[cell.row * input.columns + cell.column];
      if (shark.size != last_caught && taken != second) {
        taken = second;
        caught = cell.column == second && cell.row < caught.cell.row ? Catch{cell, shark.size} : caught;
        sharks[kept++] = shark;
      }
    }
    sharks.resize(kept);
    total += caught.size;
    if (kObserved && caught.size != 0) {
      (*observer)(caught);
    }
  }
  return total;
}

}  // namespace

Answer solve(const Input& input) {
  return simulate<false>(input, nullptr);
}

Answer solve(const Input& input, const Observer<Catch>& observer) {
  return observer ? simulate<true>(input, &observer) : solve(input);
}

}  // namespace sharklab::fishing_king::solver
