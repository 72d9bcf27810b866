#include "problems/easy_2048.hpp"

#include <algorithm>
#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::easy_2048 {
namespace {

using namespace generators;

constexpr int kValues = 10;  ///< From 2 to 1024.

/// Three is the least side on which the order of the moves matters much, so the small sizes stay there.
int roomySide(int size) {
  return std::max(3, scaled(kSide, size));
}

/// Blocks of `values` successive values.
Input scattered(Rng& rng, int side, int values, int percent_empty) {
  const int least = kBlock.min << rng.in({0, kValues - values});
  Board<> board = Board<>::filled(side, side, least);
  for (int index = 1; index < side * side; ++index) {
    board.cells[index] = rng.chance(percent_empty) ? 0 : least << rng.below(values);
  }
  rng.shuffle(board.cells);
  return {board};
}

/// Every board takes the same 1364 moves. They cost most when it stays crowded and its merges are irregular.
Input crowded(Rng& rng, int /*size*/) {
  const int values = rng.in({3, kValues});
  return scattered(rng, kSide.max, values, rng.in({0, 20}));
}

Input closeValues(Rng& rng, int size) {
  const int values = rng.in({2, 4});
  return scattered(rng, roomySide(size), values, rng.pick(std::array{0, 10, 25}));
}

/// One block, split in halves again and again, so that only a play that gathers every piece makes it.
Input pieces(Rng& rng, int size) {
  const int side = roomySide(size);
  const int count = rng.in({5, std::min(side * side, 3 * side)});
  Board<> board = Board<>::filled(side, side);
  board.cells[0] = board.cells[1] = kBlock.max >> rng.below(5);
  for (int made = 2; made < count; ++made) {
    if (int& piece = board.cells[rng.below(made)]; piece > kBlock.min) {
      piece /= 2;
      board.cells[made] = piece;
    }
  }
  rng.shuffle(board.cells);
  return {board};
}

/// Most lines hold three equal blocks in a row, of which the side pushed towards decides the pair.
Input triples(Rng& rng, int size) {
  const int side = roomySide(size);
  Input input = scattered(rng, side, rng.in({3, 5}), 0);
  const Cell along = rng.chance(50) ? Cell{0, 1} : Cell{1, 0};
  for (int line = 0; line < side; ++line) {
    const Cell first = Cell{along.column, along.row} * line + along * rng.below(side - 2);
    if (rng.chance(70)) {
      input.board[first + along] = input.board[first + along * 2] = input.board[first];
    }
  }
  return input;
}

/// Boards of side 3 whose answer hangs on one detail, which few random ones do. Each comes mirrored, turned
/// and scaled at will, and sometimes with one cell changed.
Input narrowPlay(Rng& rng, int /*size*/) {
  using Cells = std::array<int, 9>;
  constexpr std::array kBoards{Cells{2, 2, 2, 4, 4, 4, 2, 2, 8},   // Which two of three blocks merge.
                               Cells{0, 0, 0, 8, 8, 4, 0, 4, 8},   // The fifth move.
                               Cells{0, 0, 8, 4, 8, 0, 8, 8, 2}};  // The lack of a sixth.
  const Cells cells = kBoards[rng.pick(std::array{0, 0, 0, 1, 2})];
  const int doublings = rng.below(8);
  const bool is_mirrored = rng.chance(50);
  const int turns = rng.chance(50) ? 0 : rng.below(4);  // Unturned, the first needs a push right or down.
  Board<> board = Board<>::filled(3, 3);
  for (const Cell cell : board.everyCell()) {
    Cell source = is_mirrored ? Cell{cell.column, cell.row} : cell;
    for (int turn = 0; turn < turns; ++turn) {
      source = {source.column, 2 - source.row};
    }
    board[cell] = cells[3 * source.row + source.column] << doublings;
  }
  if (rng.chance(20)) {
    const int block = kBlock.min << rng.below(kValues);
    board.cells[rng.below(cells.size())] = block;
  }
  return {board};
}

/// A full board without equal neighbours. One in four has a hole, which sets it moving.
Input stuck(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  const int values = rng.in({3, kValues});
  Board<> board = Board<>::filled(side, side);
  for (const Cell cell : board.everyCell()) {
    const auto equals = [&](Cell other) { return board.contains(other) && board[other] == board[cell]; };
    do {
      board[cell] = kBlock.min << rng.below(values);
    } while (equals(cell - Cell{0, 1}) || equals(cell - Cell{1, 0}));
  }
  if (rng.chance(25)) {
    board.cells[rng.below(board.cells.size())] = 0;
  }
  return {board};
}

/// From a side of 8 on, a full board of 1024s gives the highest answer. Below full size it has a few flaws.
Input highest(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  Board<> board = Board<>::filled(side, side, kBlock.max);
  for (int flaws = size == kFullSize ? 0 : rng.below(side + 1); flaws > 0; --flaws) {
    const int flaw = rng.pick(std::array{0, kBlock.max / 2, kBlock.max / 4});
    board.cells[rng.below(board.cells.size())] = flaw;
  }
  return {board};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("N = 20, crowded with blocks of 3 to 10 values"), written(crowded)));
  shapes.add({"close-values", tr("blocks of 2 to 4 successive values, which merge in many ways"),
              written(closeValues), 8});
  shapes.add({"pieces", tr("the scattered pieces of one large block"), written(pieces), 4});
  shapes.add({"triples", tr("three equal blocks in a row in most lines"), written(triples), 4});
  shapes.add({"narrow-play", tr("N = 3, with an answer that hangs on one move or one pairing"),
              written(narrowPlay), 3});
  shapes.add({"stuck", tr("a full board without equal neighbours, or nearly so"), written(stuck), 2});
  shapes.add({"highest", tr("nearly every block is 1024"), written(highest)});
}

}  // namespace sharklab::easy_2048
