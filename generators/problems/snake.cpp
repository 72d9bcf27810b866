// Random turns take the snake into a wall within a few seconds. These shapes lay out a route that stays on
// the board, and then put the apples on it.
#include "problems/snake.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "problems/board.hpp"
#include "support/messages.hpp"

namespace sharklab::snake {
namespace {

using namespace generators;

class Route {
 public:
  explicit Route(int side) : is_visited_(Board<>::filled(side, side)) { is_visited_[head_] = 1; }

  [[nodiscard]] int roomAhead() const { return roomTowards(step_); }
  [[nodiscard]] int roomToThe(bool left) const { return roomTowards(stepToThe(left)); }

  /// Requires 1 <= moves <= roomAhead().
  void go(int moves) {
    for (second_ += moves; moves > 0; --moves) {
      head_ = head_ + step_;
      if (std::exchange(is_visited_[head_], 1) == 0) {
        cells_.push_back(head_);
      }
    }
  }

  void turn(bool left) {
    step_ = stepToThe(left);
    turns_.push_back({second_, left});
  }

  /// With apples on `count` of the route's cells, or on all of them if that is fewer.
  Input withApples(Rng& rng, int count) {
    rng.shuffle(cells_);
    cells_.resize(std::min<std::size_t>(cells_.size(), std::min(count, kApples.max)));
    return {is_visited_.rows, cells_, turns_};
  }

 private:
  [[nodiscard]] Cell stepToThe(bool left) const { return Cell{step_.column, -step_.row} * (left ? -1 : 1); }
  [[nodiscard]] int roomTowards(Cell step) const {
    const int position = step.row != 0 ? head_.row : head_.column;
    return step.row + step.column > 0 ? is_visited_.rows - 1 - position : position;
  }

  Board<> is_visited_;
  Cell head_;
  Cell step_{0, 1};
  int second_ = 0;
  std::vector<Cell> cells_;  ///< Each once, without the first.
  std::vector<Turn> turns_;
};

/// The last turn may face a wall. The snake may well hit itself before that.
Input wander(Rng& rng, int size) {
  const int side = scaled({3, kSide.max}, size);
  const int longest_leg = rng.chance(50) ? side : rng.in({1, std::min(side, 12)});
  Route route(side);
  for (int turns = rng.in({1, std::min(kTurns.max, 6 + 2 * size)}); turns > 0; --turns) {
    route.go(rng.in({1, std::min(longest_leg, route.roomAhead())}));
    const bool left = rng.chance(50);
    route.turn(turns == 1 || route.roomToThe(left) > 0 ? left : !left);
  }
  Input input = route.withApples(rng, rng.in({0, 2 * side}));
  // An apple off the route shows a program that puts it in the wrong place.
  const int row = rng.in({1, side - 1});
  const Cell stray{row, rng.below(side)};
  if (std::ssize(input.apples) < kApples.max && std::ranges::count(input.apples, stray) == 0) {
    input.apples.push_back(stray);
  }
  return input;
}

/// Clockwise round a rectangle that is `lead_in` cells from the left wall, with `spare` cells of it left free
/// once every apple is eaten.
Input roundRectangle(Rng& rng, int side, int lead_in, int spare) {
  constexpr int kLongestSide = 25;  // Any more could take more apples than there may be.
  const int across = rng.in({1, std::min(side - 1 - lead_in, kLongestSide)});
  const int down = rng.in({1, std::min(side - 1, kLongestSide)});
  Route route(side);
  route.go(lead_in + across);
  route.turn(false);
  for (int leg = 1, legs = rng.in({3, 10}); leg < legs; ++leg) {
    route.go(leg % 2 == 1 ? down : across);
    route.turn(false);
  }
  return route.withApples(rng, 2 * (across + down) - spare - 1);
}

Input tailChase(Rng& rng, int size) {
  const int side = scaled({3, kSide.max}, size);
  const int lead_in = rng.in({0, std::min(side - 2, 3)});
  return roundRectangle(rng, side, lead_in, rng.in({-1, 2}));
}

Input fullRing(Rng& rng, int size) {
  return roundRectangle(rng, scaled(kSide, size), 0, 0);
}

/// Each leg stops at most `slack` cells short of the wall.
Input laps(Rng& rng, int size, int slack) {
  Route route(scaled(kSide, size));
  for (int turns = scaled(kTurns, size); turns > 0; --turns) {
    route.go(route.roomAhead() - rng.in({0, slack}));
    route.turn(false);
  }
  return route.withApples(rng, scaled(kApples, size));
}

Input alongWalls(Rng& rng, int size) {
  return laps(rng, size, 0);
}

Input wideLaps(Rng& rng, int /*size*/) {
  return laps(rng, kFullSize, 9);
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  shapes.add(
      slowest("worst-case", tr("100 turns and 100 apples on laps of about 9000 seconds"), written(wideLaps)));
  shapes.add(
      {"wander", tr("turns that keep clear of the walls, with apples on the way"), written(wander), 12});
  shapes.add(
      {"tail-chase", tr("laps of a rectangle that the snake nearly or just fills"), written(tailChase), 5});
  shapes.add({"full-ring", tr("a snake that meets its tail on (1,1)"), written(fullRing)});
  shapes.add({.name = "along-walls",
              .description = tr("laps beside the walls, which make the longest game"),
              .make = written(alongWalls),
              .slow = true});
}

}  // namespace sharklab::snake
