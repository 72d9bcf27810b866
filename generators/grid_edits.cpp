#include "generators/grid_edits.hpp"

namespace sharklab::generators {
namespace {

template <class Source>
Grid gathered(const Grid& grid, int side, Source source_of) {
  Grid result = Grid::filled(side, 0);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      result[{row, column}] = grid[source_of(row, column)];
    }
  }
  return result;
}

}  // namespace

Grid cropped(const Grid& grid, Cell corner, int side) {
  return gathered(grid, side, [&](int row, int column) {
    return Cell{corner.row + row, corner.column + column};
  });
}

Grid withoutCross(const Grid& grid, Cell cell) {
  return gathered(grid, grid.side - 1, [&](int row, int column) {
    return Cell{row < cell.row ? row : row + 1, column < cell.column ? column : column + 1};
  });
}

Grid transformed(const Grid& grid, int symmetry) {
  return gathered(grid, grid.side, [&](int row, int column) {
    const int down = (symmetry & 1) != 0 ? grid.side - 1 - row : row;
    const int across = (symmetry & 2) != 0 ? grid.side - 1 - column : column;
    return (symmetry & 4) != 0 ? Cell{across, down} : Cell{down, across};
  });
}

}  // namespace sharklab::generators
