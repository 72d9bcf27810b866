#include "problems/shark_middle_school.hpp"

#include <algorithm>
#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::shark_middle_school {
namespace {

using namespace generators;

/// A grid of 1×1 or 2×2 has too few groups for a tie.
int roomySide(int size) {
  return std::max(3, scaled(kSide, size));
}

Input scattered(Rng& rng, int side, int colours, int black_percent, int rainbow_percent) {
  Input input{colours, Board<>::filled(side, side)};
  for (int& block : input.blocks.cells) {
    const int lot = rng.below(100);
    block = lot < black_percent ? kBlack
                                : (lot < black_percent + rainbow_percent ? kRainbow : rng.in({1, colours}));
  }
  return input;
}

Input colourful(Rng& rng, int size) {
  const int colours = rng.in({2, kColours.max});
  const int black_percent = rng.pick(std::array{0, 10, 25});
  return scattered(rng, roomySide(size), colours, black_percent, 15);
}

Input rainbows(Rng& rng, int size) {
  const int colours = rng.in({2, 4});
  const int black_percent = rng.pick(std::array{0, 0, 15});
  return scattered(rng, roomySide(size), colours, black_percent, 35);
}

/// Two groups that tie on size and rainbow blocks, in two columns. The one whose rainbow block is the highest
/// has the lower anchor, and the rest of the grid shows which went first.
Input rivals(Rng& rng, int size) {
  Input input = scattered(rng, roomySide(size), kColours.max - 2, 20, 0);
  input.colours = kColours.max;  // The last two are the rivals' own.
  Board<>& blocks = input.blocks;
  const int length = rng.in({std::max(3, blocks.rows - 2), blocks.rows});
  const int top = rng.in({0, blocks.rows - length});
  const int left = rng.in({0, blocks.columns - 3});
  const int right = rng.in({left + 2, blocks.columns - 1});
  for (const int column : {left, right}) {
    for (int row = top; row < top + length; ++row) {
      blocks[{row, column}] = column == left ? kColours.max : kColours.max - 1;
    }
    blocks[{column == left ? top : top + length - 1, column}] = kRainbow;
  }
  return input;
}

/// Pairs side by side, so that nearly every choice is a tie.
Input pairs(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  Input input{kColours.max, Board<>::filled(side, side)};
  Board<>& blocks = input.blocks;
  for (const Cell cell : blocks.everyCell()) {
    const int left = cell.column > 0 ? blocks[cell - Cell{0, 1}] : kBlack;
    const int above = cell.row > 0 ? blocks[cell - Cell{1, 0}] : kBlack;
    blocks[cell] = left;
    while (cell.column % 2 == 0 && (blocks[cell] == left || blocks[cell] == above)) {
      blocks[cell] = rng.in(kColours);
    }
  }
  return input;
}

Input oneNormalBlock(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Input input{rng.in(kColours), Board<>::filled(side, side, kRainbow)};
  const int place = rng.below(input.blocks.cells.size());
  input.blocks.cells[place] = rng.in({1, input.colours});
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  // Many colours and few rainbow blocks keep the groups small, and few black ones leave most blocks in play.
  shapes.add(
      slowest("worst-case", tr("N = 20 and five colours, in small groups that last for many rounds"),
              [](Rng& rng, int /*size*/) { return scattered(rng, kSide.max, kColours.max, 3, 3).write(); }));
  shapes.add({"colourful", tr("several colours, with some rainbow and black blocks"), written(colourful), 4});
  shapes.add({"rainbows", tr("many rainbow blocks, which groups share"), written(rainbows), 4});
  shapes.add(
      {"rivals", tr("two equal groups, one with a rainbow block above its anchor"), written(rivals), 3});
  shapes.add({"pairs", tr("groups of two, so that the anchors decide"), written(pairs)});
  shapes.add({"one-normal-block", tr("one normal block among rainbow blocks"), written(oneNormalBlock)});
}

}  // namespace sharklab::shark_middle_school
