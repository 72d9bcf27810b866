#include "generators/shapes/maze.hpp"

#include <algorithm>
#include <array>

#include "problems/board.hpp"

namespace sharklab::generators {

/// Digs depth first, and never beside an older corridor.
std::vector<bool> digMaze(Rng& rng, int rows, int columns) {
  std::vector<bool> walls(static_cast<std::size_t>(rows) * columns, true);
  std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  const auto is_inside = [&](Cell cell) {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  };
  const auto is_open = [&](Cell cell) { return is_inside(cell) && !walls[cell.row * columns + cell.column]; };
  const auto can_dig = [&](Cell cell) {
    return is_inside(cell) && !is_open(cell) &&
           std::ranges::count_if(steps, is_open, [&](Cell step) { return cell + step; }) == 1;
  };
  walls[0] = false;
  for (std::vector<Cell> trail{{0, 0}}; !trail.empty();) {
    rng.shuffle(steps);
    const auto ahead = [from = trail.back()](Cell step) { return from + step; };
    const auto* const step = std::ranges::find_if(steps, can_dig, ahead);
    if (step == steps.end()) {
      trail.pop_back();
    } else {
      trail.push_back(ahead(*step));
      walls[trail.back().row * columns + trail.back().column] = false;
    }
  }
  return walls;
}

}  // namespace sharklab::generators
