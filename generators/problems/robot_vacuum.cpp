#include "problems/robot_vacuum.hpp"

#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::robot_vacuum {
namespace {

using namespace generators;

Board<> emptyRoom(int rows, int columns) {
  auto room = Board<>::filled(rows, columns, kWall);
  for (const Cell cell : EveryCell(rows - 2, columns - 2)) {
    room[cell + Cell{1, 1}] = kFloor;
  }
  return room;
}

/// With half the cells walls, as in uniform rooms, the robot soon stops. These have far fewer.
Input furnished(Rng& rng, int size) {
  const int longer = scaled({5, kSide.max}, size);
  const int shorter = rng.in({4, longer});
  Input input{rng.chance(50) ? emptyRoom(longer, shorter) : emptyRoom(shorter, longer)};
  const int percent = rng.pick(std::array{0, 4, 10, 20, 30});
  for (int& cell : input.room.cells) {
    cell = rng.chance(percent) ? kWall : cell;
  }
  input.start.row = rng.in({1, input.room.rows - 2});
  input.start.column = rng.in({1, input.room.columns - 2});
  input.heading = rng.in(kHeading);
  input.room[input.start] = kFloor;
  return input;
}

/// From the middle of a wall the robot cleans nearly all of an empty room. From most other cells it shuts
/// itself in, and so it does among furniture.
Input fromAWall(Rng& rng, int /*size*/) {
  const int along = rng.in({20, kSide.max - 21});
  const int across = rng.chance(50) ? 1 : kSide.max - 2;
  const Cell start = rng.chance(50) ? Cell{along, across} : Cell{across, along};
  return {emptyRoom(kSide.max, kSide.max), start, rng.in(kHeading)};
}

/// At full size the robot cleans every cell.
Input fromACorner(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  return {emptyRoom(side, side), {1, 1}, rng.pick(std::array{0, 1, 3})};
}

/// The robot follows it to the end, and backs up the whole of the last row.
Input serpentine(Rng& rng, int size) {
  const int side = scaled({4, kSide.max}, size);
  Input input{emptyRoom(side, side), {1, 1}, rng.in(kHeading)};
  for (int row = 2; row < side - 1; row += 2) {
    const int gate = row % 4 == 2 ? side - 2 : 1;
    for (int column = 1; column < side - 1; ++column) {
      input.room[{row, column}] = column == gate && row < side - 2 ? kFloor : kWall;
    }
  }
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(
      slowest("worst-case", tr("an empty 50×50 room, nearly all of which is cleaned"), written(fromAWall)));
  shapes.add({"furnished", tr("rooms with few inner walls, in which runs are long"), written(furnished), 10});
  shapes.add({"corner", tr("an empty room, cleaned from a corner"), written(fromACorner)});
  shapes.add(
      {"serpentine", tr("one winding corridor, with a long way back at its end"), written(serpentine)});
}

}  // namespace sharklab::robot_vacuum
