#include "problems/fine_dust.hpp"

#include <algorithm>
#include <utility>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::fine_dust {
namespace {

using namespace generators;

Range purifierRowsOf(const Board<>& room) {
  return {kClearance, room.rows - kClearance - 2};
}

/// Swaps the two -1s into place. If the first is in column 1 it stays as near as it may; if not, its position
/// picks the row, so that the rows are used evenly.
void placePurifier(Input& input) {
  Board<>& room = input.room;
  const Range rows = purifierRowsOf(room);
  const int first = std::ranges::find(room.cells, kPurifier) - room.cells.begin();
  const int row = first % room.columns == 0 ? std::clamp(first / room.columns, rows.min, rows.max)
                                            : rows.min + first % (rows.max - rows.min + 1);
  int& upper = room[{row, 0}];
  int& lower = room[{row + 1, 0}];
  for (int& dust : room.cells) {
    if (dust == kPurifier && &dust != &upper && &dust != &lower) {
      std::swap(dust, upper == kPurifier ? lower : upper);
    }
  }
}

/// One side is as long as the size allows. The purifier is often as high or as low as it may be.
Input evenRoom(Rng& rng, int size, int dust) {
  const int longer = scaled(kSide, size);
  const int shorter = rng.in({kSide.min, longer});
  const bool is_tall = rng.chance(50);
  Input input{Board<>::filled(is_tall ? longer : shorter, is_tall ? shorter : longer, dust)};
  const Range rows = purifierRowsOf(input.room);
  const int row = rng.chance(50) ? atBound(rng, rows) : rng.in(rows);
  input.room[{row, 0}] = input.room[{row + 1, 0}] = kPurifier;
  return input;
}

/// The answer sees a fault only once it has reached the purifier, which can take a lap of a loop.
int aboutALap(Rng& rng, const Board<>& room) {
  return rng.in({1, 2 * (room.rows + room.columns)});
}

Input scattered(Rng& rng, int size) {
  Input input = evenRoom(rng, size, 0);
  const int percent = rng.pick(std::array{5, 20, 60, 100});
  const int most = rng.pick(std::array{4, 6, 12, 60, kDust.max});
  for (int& dust : input.room.cells) {
    if (dust != kPurifier && rng.chance(percent)) {
      dust = rng.in({1, most});
    }
  }
  input.seconds = aboutALap(rng, input.room);
  return input;
}

/// The outer walls lie on the loops, and less than 5 never leaves them.
Input swept(Rng& rng, int size) {
  Input input = evenRoom(rng, size, 0);
  for (const Cell cell : input.room.everyCell()) {
    if (cell.row == 0 || cell.row == input.room.rows - 1 || cell.column == input.room.columns - 1) {
      input.room[cell] = rng.in({1, 4});
    }
  }
  input.seconds = rng.chance(50) ? kSeconds.max : aboutALap(rng, input.room);
  return input;
}

/// Full cells for one second, which leaves the largest total.
Input choked(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Input input{Board<>::filled(side, side, kDust.max)};
  const int row = rng.in(purifierRowsOf(input.room));
  input.room[{row, 0}] = input.room[{row + 1, 0}] = kPurifier;
  return input;
}

/// A cell of 999 among full ones gives 4 less than it gets, and so reaches 1003.
Input overfull(Rng& rng, int size) {
  Input input = evenRoom(rng, size, kDust.max);
  const int row = rng.in({1, input.room.rows - 2});
  input.room[{row, rng.in({2, input.room.columns - 2})}] = kDust.max - 1;
  input.seconds = aboutALap(rng, input.room);
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.mendWith<Input>(placePurifier);
  shapes.add(slowest("worst-case", tr("R = C = 50 and T = 1000, with dust in every cell"),
                     shapes.of({Sizes::kLargest, Fill::kUniform, {}, {{"T", Fill::kHighest}}})));
  shapes.add({"scattered", tr("thin or thick dust, for about one lap of the wind"), written(scattered), 6});
  shapes.add({"swept", tr("a little dust along the walls, which only the wind moves"), written(swept)});
  shapes.add({"choked", tr("1000 in every cell, for one second"), written(choked)});
  shapes.add({"overfull", tr("full cells, one of which rises above 1000"), written(overfull)});
}

}  // namespace sharklab::fine_dust
