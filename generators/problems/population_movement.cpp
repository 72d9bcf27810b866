#include "problems/population_movement.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "problems/population_movement/days.hpp"
#include "support/messages.hpp"

namespace sharklab::population_movement {
namespace {

using namespace generators;

Board<> randomWorld(Rng& rng, int side, Range range) {
  auto world = Board<>::filled(side, side);
  for (int& people : world.cells) {
    people = rng.in(range);
  }
  return world;
}

/// In one of the eight ways to turn and mirror it.
Board<> turned(Rng& rng, const Board<>& world) {
  const int way = rng.below(8);
  Board<> result = world;
  for (const Cell cell : world.everyCell()) {
    const int row = way % 2 == 0 ? cell.row : world.rows - 1 - cell.row;
    const int column = way / 2 % 2 == 0 ? cell.column : world.rows - 1 - cell.column;
    result[cell] = world[way < 4 ? Cell{row, column} : Cell{column, row}];
  }
  return result;
}

/// Makes the first `rows` rows a winding corridor of 1s between walls of 100, with a 0 at its start. If L is
/// 1, the 0 and the 1 beside it average to 0, and so the 0s advance by one country a day.
void digCorridor(Board<>& world, int rows) {
  for (const Cell cell : EveryCell(rows, world.columns)) {
    const int gate = cell.row % 4 == 1 ? world.columns - 1 : 0;
    const bool is_wall = cell.row % 2 == 1 && (cell.column != gate || cell.row == rows - 1);
    world[cell] = is_wall ? kPeople.max : 1;
  }
  world[{0, 0}] = 0;
}

Input corridor(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  auto world = Board<>::filled(side, side);
  digCorridor(world, side);
  return {turned(rng, world), {1, rng.in({1, 50})}};
}

/// A corridor of 2s, with two 1s at its start and a 0 at its end. The 1s advance to the end, and then the 0s
/// all the way back, which takes twice the length less 4 days.
Input thereAndBack(Rng& rng, int size) {
  constexpr int kLongest = (kMostDays + 4) / 2;
  const int side = scaled({3, kSide.max}, size);
  auto world = Board<>::filled(side, side, kPeople.max);
  std::vector<Cell> path;
  for (const auto [row, along] : world.everyCell()) {
    if (std::ssize(path) < kLongest && (row % 2 == 0 || along == side - 1)) {
      path.push_back({row, row / 2 % 2 == 0 ? along : side - 1 - along});
      world[path.back()] = path.size() <= 2 ? 1 : 2;
    }
  }
  world[path.back()] = 0;
  return {turned(rng, world), {1, 1}};
}

/// With only the widest gap open, every union uses up a 0 and a 100, and none is made again.
void endInTime(Input& input) {
  if (lastsTooLong(input)) {
    input.gaps = {kGap.max, kGap.max};
  }
}

/// Both kinds of long run at once: many unions a day for 100 to 200 days, and a lone wave for 500 to 700.
Input corridorAndCrowd(Rng& rng, int /*size*/) {
  Board<> world = randomWorld(rng, kSide.max, kPeople);
  digCorridor(world, 2 * rng.in({10, 14}));
  return {turned(rng, world), {1, rng.in({15, 30})}};
}

/// Random worlds last longest where L is small, and about a third of the borders open at first.
Input restless(Rng& rng, int size) {
  const int spread = rng.pick(std::array{3, 5, 8, 12, 30, kPeople.max});
  const int fewest = rng.chance(70) ? 0 : kPeople.max - spread;
  const int least_gap = rng.chance(70) ? 1 : rng.in({1, 1 + spread / 8});
  const Range gaps{least_gap, least_gap + rng.in({spread / 8, spread / 3})};
  return {randomWorld(rng, scaled({2, kSide.max}, size), {fewest, fewest + spread}), gaps};
}

/// Every border opens.
Input chessboard(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  const int gap = atBound(rng, kGap);
  Input input{Board<>::filled(side, side), {gap, gap}};
  for (const Cell cell : input.people.everyCell()) {
    input.people[cell] = kPeople.max - (cell.row + cell.column) % 2 * gap;
  }
  return input;
}

/// Each pair of countries is a union, and pairs beside each other are far apart.
Input dominoes(Rng& rng, int size) {
  const int side = scaled({2, kSide.max}, size);
  const int gap = rng.in({1, 20});
  auto world = Board<>::filled(side, side);
  for (const Cell cell : world.everyCell()) {
    world[cell] = (cell.row + cell.column / 2) % 2 * 70 + cell.column % 2 * gap;
  }
  return {turned(rng, world), {1, gap}};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case",
                     tr("N = 50: half a random world, half a corridor that takes 500 days or more"),
                     written(corridorAndCrowd)));
  shapes.add({"restless", tr("gaps close to L and R, so that unions keep forming"), written(restless), 8});
  shapes.add({.name = "corridor",
              .description = tr("a wave that winds through the world, one country a day"),
              .make = written(corridor),
              .slow = true});
  shapes.add({.name = "there-and-back",
              .description = tr("a wave that returns through its corridor: exactly 2000 days at full size"),
              .make = written(thereAndBack),
              .slow = true});
  shapes.mendWith<Input>(endInTime);
  shapes.add({"chessboard", tr("one union of all countries"), written(chessboard)});
  shapes.add({"dominoes", tr("as many unions as there is room for"), written(dominoes)});
}

}  // namespace sharklab::population_movement
