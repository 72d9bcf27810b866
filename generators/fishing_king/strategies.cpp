#include <algorithm>
#include <numeric>

#include "generators/draw.hpp"
#include "generators/fishing_king/parts.hpp"
#include "generators/fishing_king/pond.hpp"

namespace sharklab::fishing_king {
namespace {

using generators::atBound;
using generators::kFullSize;
using generators::Rng;
using generators::scaled;
using generators::upToScaled;

/// One side is set by the size, and the other is no longer. At full size both are the maximum.
Pond pondOf(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  const int other = size == kFullSize || rng.chance(25) ? side : rng.in({kSide.min, side});
  return rng.chance(50) ? Pond(rng, side, other) : Pond(rng, other, side);
}

template <class Visit>
void forEachCell(const Pond& pond, Visit visit) {
  for (int row = 0; row < pond.rows(); ++row) {
    for (int column = 0; column < pond.columns(); ++column) {
      visit(Cell{row, column});
    }
  }
}

std::vector<Cell> someCells(Rng& rng, const Pond& pond, int count) {
  std::vector<Cell> cells;
  forEachCell(pond, [&](Cell cell) { cells.push_back(cell); });
  rng.shuffle(cells);
  cells.resize(count);
  return cells;
}

Pond stocked(Rng& rng, Pond pond, int count, Range speeds) {
  for (const Cell cell : someCells(rng, pond, count)) {
    const int speed = rng.in(speeds);
    pond.add(cell, speed, pond.anyDirection());
  }
  return pond;
}

Input tiny(Rng& rng, int /*size*/) {
  const int rows = rng.in({2, 4});
  const int columns = rng.in({2, 4});
  const int count = rng.in({1, std::min(6, rows * columns)});
  return stocked(rng, Pond(rng, rows, columns), count, {0, rng.chance(50) ? 2 : 8}).finish();
}

Input uniform(Rng& rng, int size) {
  const int rows = upToScaled(rng, kSide, size);
  const int columns = upToScaled(rng, kSide, size);
  const int count = rng.in({0, rows * columns});
  return stocked(rng, Pond(rng, rows, columns), count, kSpeed).finishUniformly();
}

Input boundary(Rng& rng, int /*size*/) {
  const int rows = atBound(rng, kSide);
  Pond pond(rng, rows, atBound(rng, kSide));
  const generators::BoundDrawer speed(rng, kSpeed);
  const generators::BoundDrawer direction(rng, kDirection);
  const auto add = [&](Cell cell) {
    const auto heading = static_cast<Direction>(direction(rng));
    pond.add(cell, speed(rng), heading);
  };
  if (rng.chance(50)) {
    std::ranges::for_each(someCells(rng, pond, atBound(rng, {0, pond.rows() * pond.columns()})), add);
  } else {
    for (int count = rng.in({1, 8}); count > 0; --count) {
      const int row = atBound(rng, {0, pond.rows() - 1});
      add({row, atBound(rng, {0, pond.columns() - 1})});
    }
  }
  return pond.finish();
}

Input maximum(Rng& rng, int /*size*/) {
  return stocked(rng, Pond(rng, kSide.max, kSide.max), kSide.max * kSide.max, kSpeed).finishUniformly();
}

/// At a multiple of the one-way length, a line of sharks is mirrored or stays as it is, so none meet.
Input convoyIn(Pond pond, Direction direction, int speed) {
  forEachCell(pond, [&](Cell cell) { pond.add(cell, speed, direction); });
  return pond.finish();
}

Input worstCase(Rng& rng, int /*size*/) {
  return convoyIn(Pond(rng, kSide.max, kSide.max), kDown, 9 * (kSide.max - 1));
}

Input convoy(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  const Direction direction = pond.anyDirection();
  const int one_way = (isVertical(direction) ? pond.rows() : pond.columns()) - 1;
  const int crossings = size == kFullSize ? kSpeed.max / one_way : rng.in({0, kSpeed.max / one_way});
  return convoyIn(pond, direction, one_way * crossings);
}

Input crowded(Rng& rng, int size) {
  const Pond pond = pondOf(rng, size);
  const int cells = pond.rows() * pond.columns();
  const int count = rng.in({cells / 2, cells});
  return stocked(rng, pond, count, {0, rng.in({1, 3})}).finish();
}

Input noSharks(Rng& rng, int size) {
  return pondOf(rng, size).finish();
}

void aimAtAngler(Pond& pond, int row, int column) {
  pond.aim({row, column}, column, pond.anyDirection());
}

Input aimed(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  for (int count = rng.in({1, pond.columns()}); count > 0; --count) {
    const int row = atBound(rng, {0, pond.rows() - 1});
    aimAtAngler(pond, row, rng.chance(20) ? pond.columns() - 1 : rng.below(pond.columns()));
  }
  return pond.finish();
}

Input everySize(Rng& rng, int size) {
  Pond pond(rng, scaled(kSide, generators::shuffledSize(size)), scaled(kSide, size));
  for (int column = pond.columns() - 1; column >= 0; --column) {
    aimAtAngler(pond, atBound(rng, {0, pond.rows() - 1}), column);
  }
  return pond.finish();
}

Input noneLeft(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  for (int column = rng.below(std::min(pond.columns() - 1, 4)); column >= 0; --column) {
    aimAtAngler(pond, rng.below(pond.rows()), column);
  }
  return pond.finish();
}

Input wallTurns(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  for (int count = rng.in({1, 2 * pond.columns()}); count > 0; --count) {
    const Direction direction = pond.anyDirection();
    Cell cell = pond.anyCell();
    const int length = isVertical(direction) ? pond.rows() : pond.columns();
    (isVertical(direction) ? cell.row : cell.column) = rng.chance(50) ? 0 : length - 1;
    pond.add(cell, pond.anySpeed(direction), direction);
  }
  return pond.finish();
}

Input narrow(Rng& rng, int size) {
  const int length = scaled(kSide, size);
  Pond pond = rng.chance(50) ? Pond(rng, kSide.min, length) : Pond(rng, length, kSide.min);
  for (int count = rng.in({2, 3 * length}); count > 0; --count) {
    const Direction direction = pond.anyDirection();
    const int speed = rng.chance(50) ? kSpeed.max - rng.below(2) : pond.anySpeed(direction);
    pond.add(pond.anyCell(), speed, direction);
  }
  return pond.finish();
}

Input fights(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  for (int count = rng.in({1, 1 + pond.columns() / 3}); count > 0; --count) {
    const int seconds = rng.in({1, pond.columns() - 1});
    const int row = rng.below(pond.rows());
    const int column = rng.in({seconds, rng.chance(50) ? seconds : pond.columns() - 1});
    for (int fighters = rng.in({2, 5}); fighters > 0; --fighters) {
      pond.aim({row, column}, seconds, pond.anyDirection());
    }
  }
  return pond.finish();
}

/// Only the sharks of its own row and column can reach a cell, so R + C - 1 is the most there can be.
Input pileUp(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  const int row = rng.in({1, pond.rows() - 1});
  const Cell target{row, rng.chance(70) ? 1 : rng.in({1, pond.columns() - 1})};
  forEachCell(pond, [&](Cell cell) {
    if (cell.row == target.row || cell.column == target.column) {
      pond.send(cell, target);
    }
  });
  pond.add({0, 0}, 0, kUp);  // Keeps the angler from taking one of them first.
  return pond.finish();
}

Input massacre(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  const Cell meeting = pond.anyCell();
  const bool along_rows = rng.chance(50);
  forEachCell(pond, [&](Cell cell) {
    pond.send(cell, along_rows ? Cell{cell.row, meeting.column} : Cell{meeting.row, cell.column});
  });
  return pond.finish();
}

Input bigCatch(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  for (int column = 0; column < pond.columns(); ++column) {
    const Direction direction = rng.chance(50) ? kUp : kDown;
    pond.aim({atBound(rng, {0, pond.rows() - 1}), column}, column, direction);
  }
  return pond.finishLargestFirst();
}

/// Sharks that stay in the last row and the last column, and so are caught in the farthest cells.
Input farCorner(Rng& rng, int size) {
  Pond pond = pondOf(rng, size);
  const Cell corner{pond.rows() - 1, pond.columns() - 1};
  aimAtAngler(pond, corner.row, corner.column);
  for (int count = rng.below(4); count > 0; --count) {
    pond.add({corner.row, rng.below(corner.column)}, 0, kDown);
  }
  return pond.finishLargestFirst();
}

}  // namespace

std::vector<generators::Strategy> strategies() {
  using generators::written;
  return {
      {"tiny", "up to 4×4, with up to 6 slow sharks", written(tiny), 3},
      {"uniform", "R, C, M and every field uniform", written(uniform)},
      {"boundary", "R, C, M, cells, speeds and sizes at their bounds", written(boundary), 4, true},
      {"maximum", "100×100, full, with uniform sharks", written(maximum), 1, true, true},
      {"worst-case", "100×100, full, all moving down at 891: none ever meet", written(worstCase), 1, true,
       true},
      {"every-size", "each R and each C in turn, with a shark aimed at every column", written(everySize)},
      {"aimed", "sharks timed to be under the angler", written(aimed), 2},
      {"wall-turns", "sharks that start at a wall, facing in or out", written(wallTurns)},
      {"narrow", "two rows or two columns, for the most turns", written(narrow)},
      {"fights", "groups timed to meet where the winner is caught", written(fights), 2},
      {"crowded", "slow sharks in most cells, which swap places and follow each other", written(crowded)},
      {"pile-up", "a whole row and a whole column meet in one cell", written(pileUp)},
      {"massacre", "a full grid, of which one shark a line survives the first second", written(massacre)},
      {"convoy", "a full grid in which no shark is ever eaten", written(convoy)},
      {"big-catch", "one of the largest sharks in every column", written(bigCatch)},
      {"far-corner", "catches in the last row and the last column", written(farCorner)},
      {"none-left", "every shark is gone before the angler is done", written(noneLeft)},
      {"no-sharks", "M = 0", written(noSharks)},
  };
}

}  // namespace sharklab::fishing_king
