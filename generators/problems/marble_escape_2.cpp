#include "problems/marble_escape_2.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::marble_escape_2 {
namespace {

using namespace generators;

constexpr Cell kInset{1, 1};

Board<> strewn(Rng& rng, int rows, int columns, int wall_percent) {
  Board<> board = Board<>::filled(rows, columns, kWall);
  for (const Cell cell : EveryCell(rows - 2, columns - 2)) {
    board[cell + kInset] = rng.chance(wall_percent) ? kWall : kEmpty;
  }
  return board;
}

std::vector<Cell> shuffledInside(Rng& rng, const Board<>& board) {
  std::vector<Cell> cells;
  for (const Cell cell : EveryCell(board.rows - 2, board.columns - 2)) {
    cells.push_back(cell + kInset);
  }
  rng.shuffle(cells);
  return cells;
}

Input pinball(Rng& rng, int size) {
  const int rows = rng.in({4, scaled({5, kSide.max}, size)});
  const int columns = rng.in({5, kSide.max});
  Board<> board = strewn(rng, rows, columns, 20);
  const std::vector<Cell> cells = shuffledInside(rng, board);
  board[cells[0]] = kHole;
  board[cells[1]] = kRed;
  board[cells[2]] = kBlue;
  return {board};
}

/// No line of tilts ends early, so a search has to try them all.
Input sealedHole(Rng& rng, int /*size*/) {
  Board<> board = strewn(rng, kSide.max, kSide.max, 15);
  std::vector<Cell> cells = shuffledInside(rng, board);
  const Cell hole = cells.front();
  const auto is_sealed = [hole](Cell cell) {
    return std::abs(cell.row - hole.row) + std::abs(cell.column - hole.column) <= 1;
  };
  for (const Cell cell : cells) {
    board[cell] = is_sealed(cell) ? kWall : board[cell];
  }
  std::erase_if(cells, is_sealed);
  board[hole] = kHole;
  board[cells[0]] = kRed;
  board[cells[1]] = kBlue;
  return {board};
}

/// The insides of boards that were found by solving random ones, with the fewest rows first.
using Records = std::array<std::string_view, 8>;
constexpr Records kNeedTen{
    "..BO.#.#/.R......",
    ".B.R#..#/O.#.....",
    ".B#./.R../#O#.",
    "..R.B/..#.O/....#",
    "...R/.#.#/..#O/..B.",
    "..##R/#.O../#..#./...../B....",
    "#..#..#/..#.#../#....../..##.#./..#..../.O.B..R",
    "....##../R......./..##.#../.....#.#/#.....#./#..#...#/......../..B..O.#",
};
constexpr Records kNeedEleven{
    "....#..O/#.#R..B#",
    "...#..../O#.BR#.#",
    ".R#.#/...../O.B..",
    "O..../..B../.R#.#",
    "RB../.O#./.#../....",
    "#..../.#O.#/##.../R.#.B/....#",
    "R.#..O./...#.../...#..#/......./#...#../#.B#...",
    ".##...../O...#.../......#./..B#..##/.##....#/.###..../#...#R.#/......##",
};

/// Mirrors a record and walls it in, anywhere on a random board. None of that changes its answer.
Input replayed(Rng& rng, int size, const Records& records) {
  const std::string_view record =
      records[rng.in({0, scaled({1, static_cast<int>(records.size()) - 1}, size)})];
  const int width = static_cast<int>(record.find('/'));
  const int height = static_cast<int>(std::ranges::count(record, '/')) + 1;
  const int rows = std::max(height + 2, scaled(kSide, size));
  const int columns = std::max(width + 2, scaled(kSide, size));
  Board<> board = strewn(rng, rows, columns, 30);
  const int top = rng.in({0, rows - height - 2});
  const Cell corner{top, rng.in({0, columns - width - 2})};
  for (const Cell cell : EveryCell(height + 2, width + 2)) {
    board[corner + cell] = kWall;
  }
  const bool upside_down = rng.chance(50);
  const bool backwards = rng.chance(50);
  for (const auto [row, column] : EveryCell(height, width)) {
    const Cell mirrored{upside_down ? height - 1 - row : row, backwards ? width - 1 - column : column};
    board[corner + kInset + mirrored] = static_cast<unsigned char>(record[row * (width + 1) + column]);
  }
  if (size < kFullSize / 4 || rng.chance(50)) {
    return {board};
  }
  Board<> transposed = Board<>::filled(columns, rows);
  for (const Cell cell : board.everyCell()) {
    transposed[{cell.column, cell.row}] = board[cell];
  }
  return {transposed};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(
      slowest("worst-case", tr("the largest board, with few walls and a sealed hole"), written(sealedHole)));
  shapes.add({"pinball", tr("scattered walls, among which the marbles have many ways"), written(pinball), 8});
  shapes.add({"ten-tilts", tr("boards that need exactly 10 tilts"),
              [](Rng& rng, int size) { return replayed(rng, size, kNeedTen).write(); }, 2});
  shapes.add({"eleven-tilts", tr("boards that need 11 tilts, and so give -1"),
              [](Rng& rng, int size) { return replayed(rng, size, kNeedEleven).write(); }, 2});
}

}  // namespace sharklab::marble_escape_2
