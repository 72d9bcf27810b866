// For inputs too small to repay sorting. On arriving, a shark writes its size into its cell if that is the
// largest so far. In the next second it lives on only if its size is still there, and wipes it as it leaves,
// so two grids take turns and neither is cleared again. O(R×C + sharks × C).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "solvers/fishing_king/cycle.hpp"

namespace sharklab::fishing_king::solver {

/// Sharks × columns must be below this. Sorting a shoal costs about as much as it saves on so many moves.
inline constexpr std::size_t kMovesAmongFew = 4000;

struct Swimmer {
  unsigned cell;        ///< column × rows + row
  unsigned line_start;  ///< The first cell of its row or column.
  std::uint16_t size;
  std::uint8_t stride;  ///< From one cell of that line to the next.
  std::uint8_t period;
  std::uint16_t phase;
  std::uint16_t step;

  void start(const Shark& shark, int rows, int columns) {
    const int across = isVertical(shark.direction) ? 0 : -1;
    const int position = shark.cell.row + ((shark.cell.column - shark.cell.row) & across);
    const Cycle cycle = Cycle::along(rows + ((columns - rows) & across));
    cell = shark.cell.column * rows + shark.cell.row;
    size = shark.size;
    stride = 1 + ((rows - 1) & across);
    line_start = cell - position * stride;
    period = cycle.period;
    phase = cycle.phaseOf(position, isOutwards(shark.direction));
    step = cycle.stepOf(shark.speed);
  }

  void swim() {
    const Cycle cycle{period};
    phase = cycle.advance(phase, step);
    cell = line_start + cycle.positionAt(phase) * stride;
  }
};

template <bool kObserved>
Answer fishAmongFew(const Input& input, const Observer<Catch>* observer) {
  if (input.sharks.empty()) {
    return 0;
  }
  const unsigned rows = input.rows;
  const std::size_t cells = rows * input.columns;
  std::array<std::uint16_t, 2 * kSide.max * kSide.max> grids;
  std::fill_n(grids.data(), 2 * cells, 0);
  std::uint16_t* largest = grids.data();
  std::uint16_t* largest_next = largest + cells;

  std::array<Swimmer, kMovesAmongFew / kSide.min> sharks;
  Swimmer* end = sharks.data();
  // The least row taken in the angler's column. A cell of any other column counts as `rows` or more.
  unsigned nearest = rows;
  for (const Shark& shark : input.sharks) {
    end->start(shark, input.rows, input.columns);
    largest[end->cell] = shark.size;
    nearest = std::min(nearest, end->cell);
    ++end;
  }

  Answer total = 0;
  for (int column = 0; end != sharks.data();) {
    if (nearest < rows) {
      const int size = std::exchange(largest[column * rows + nearest], 0);
      total += size;
      if constexpr (kObserved) {
        (*observer)({{static_cast<int>(nearest), column}, size});
      }
    }
    if (++column == input.columns) {
      break;
    }
    nearest = rows;
    for (Swimmer* shark = sharks.data(); shark != end;) {
      if (largest[shark->cell] != shark->size) {
        *shark = *--end;
        continue;
      }
      largest[shark->cell] = 0;
      shark->swim();
      largest_next[shark->cell] = std::max(largest_next[shark->cell], shark->size);
      nearest = std::min(nearest, shark->cell - column * rows);
      ++shark;
    }
    std::swap(largest, largest_next);
  }
  return total;
}

}  // namespace sharklab::fishing_king::solver
