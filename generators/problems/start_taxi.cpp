#include "problems/start_taxi.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/maze.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::start_taxi {
namespace {

using namespace generators;

/// Puts the taxi and up to `count` passengers on random open cells. Requires two such cells.
Input populated(Rng& rng, Board<> walls, int count, int fuel) {
  std::vector<Cell> open;
  for (const Cell cell : walls.everyCell()) {
    if (walls[cell] == 0) {
      open.push_back(cell);
    }
  }
  rng.shuffle(open);
  Input input{std::move(walls), fuel, rng.pick(open)};
  for (int index = 0; index < std::min<int>(count, open.size()); ++index) {
    const int other = index + 1 + rng.below(open.size() - 1);
    input.passengers.push_back({open[index], open[other % open.size()]});
  }
  return input;
}

/// Two opposite corners stay open.
Board<> strewn(Rng& rng, int side, int wall_percent) {
  Board<> walls = Board<>::filled(side, side);
  for (int& wall : walls.cells) {
    wall = rng.chance(wall_percent) ? 1 : 0;
  }
  walls.cells.front() = walls.cells.back() = 0;
  return walls;
}

Input fullMap(Rng& rng, int /*size*/) {
  // Scattered pillars, which cut no cell off but keep a ride from being the plain distance.
  Board<> walls = Board<>::filled(kSide.max, kSide.max);
  for (const Cell cell : walls.everyCell()) {
    walls[cell] = cell.row % 2 == 1 && cell.column % 2 == 0 && rng.chance(40) ? 1 : 0;
  }
  return populated(rng, std::move(walls), kSide.max * kSide.max, kFuel.max);
}

Input town(Rng& rng, int size) {
  const int side = scaled({3, kSide.max}, size);
  const int count = rng.in({2, 3 * side});
  const int fuel = rng.in({4 * side, 20 * side});
  return populated(rng, strewn(rng, side, 15), count, fuel);
}

/// Every destination is the next passenger's start, so every approach but the first is of 0 moves.
Input relay(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Input input = populated(rng, Board<>::filled(side, side), side * side, 4 * side);
  std::vector<Passenger>& passengers = input.passengers;
  for (std::size_t index = 0; index < passengers.size(); ++index) {
    passengers[index].destination = passengers[(index + 1) % passengers.size()].start;
  }
  return input;
}

/// The taxi always comes back to one cell, so its approaches grow long and often tie.
Input hub(Rng& rng, int size) {
  Input input = town(rng, size);
  const Cell centre = input.passengers.front().start;
  for (Passenger& passenger : input.passengers) {
    passenger.destination = passenger.start == centre ? passenger.destination : centre;
  }
  return input;
}

Input lowFuel(Rng& rng, int size) {
  const int side = rng.in({kSide.min, scaled({3, 8}, size)});
  const int count = rng.in({1, side + 1});
  const int fuel = rng.in({1, 2 * side});
  return populated(rng, strewn(rng, side, 10), count, fuel);
}

Input islands(Rng& rng, int size) {
  const int side = rng.in({kSide.min, scaled({3, 10}, size)});
  const int count = rng.in({1, 3});
  // A full tank may pay for a large number that stands for "no way".
  const int fuel = rng.chance(50) ? kFuel.max : rng.in({side, 20 * side});
  Input input = populated(rng, strewn(rng, side, 45), count, fuel);
  // Or most runs would end before any ride.
  input.taxi = rng.chance(50) ? input.passengers.front().start : input.taxi;
  return input;
}

Input labyrinth(Rng& rng, int size) {
  const int side = scaled({3, kSide.max}, size);
  const std::vector<bool> dug = digMaze(rng, side, side);
  const int count = rng.in({2, side * side / 2});
  return populated(rng, {side, side, {dug.begin(), dug.end()}}, count, kFuel.max);
}

/// One corridor winds through the map. The fuel is just enough to reach its far end, or 1 short.
Input corridor(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Board<> walls = Board<>::filled(side, side, 1);
  std::vector<Cell> path;
  for (const auto [row, along] : walls.everyCell()) {
    if (row % 2 == 0 || along == side - 1) {
      path.push_back({row, row / 2 % 2 == 0 ? along : side - 1 - along});
      walls[path.back()] = 0;
    }
  }
  const int length = static_cast<int>(path.size()) - 1;
  const int shortfall = rng.below(2);
  // Either the approach or the ride takes nearly the whole way.
  const int near_end = rng.below(std::min(length, 5));
  const Cell start = path[rng.chance(50) ? near_end : length - 1 - near_end];
  return {walls, length - shortfall, path.front(), {{start, path.back()}}};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  shapes.add(slowest("worst-case", tr("a passenger on every cell between some pillars, and all arrive"),
                     written(fullMap)));
  shapes.add({"town", tr("few walls and plenty of fuel, so that many choices count"), written(town), 5});
  shapes.add({.name = "relay",
              .description = tr("a passenger on every cell, each going to the next one's start"),
              .make = written(relay),
              .slow = true});
  shapes.add({"hub", tr("passengers who share a destination"), written(hub)});
  shapes.add({"low-fuel", tr("about enough fuel for one trip"), written(lowFuel), 5});
  shapes.add({"islands", tr("walls that often cut off a start or a destination"), written(islands), 2});
  shapes.add({"labyrinth", tr("a maze in which every passenger arrives"), written(labyrinth), 2});
  shapes.add({"corridor", tr("one long trip, with exactly its fuel or 1 less"), written(corridor)});
}

}  // namespace sharklab::start_taxi
