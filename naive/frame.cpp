#include "naive/frame.hpp"

namespace sharklab {

Frame::Frame(int row_count, int column_count, std::string what_happened,
             const std::function<Tile(Cell)>& tile_of)
    : rows(row_count),
      columns(column_count),
      caption(std::move(what_happened)),
      tiles(static_cast<std::size_t>(rows) * columns) {
  if (tile_of) {
    for (const Cell cell : EveryCell(rows, columns)) {
      (*this)[cell] = tile_of(cell);
    }
  }
}

std::string nameOf(Cell cell) {
  return '(' + std::to_string(cell.row + 1) + ',' + std::to_string(cell.column + 1) + ')';
}

}  // namespace sharklab
