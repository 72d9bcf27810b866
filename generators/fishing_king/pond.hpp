// Builds a valid input shark by shark, and can aim a shark so that it reaches a given cell at a given time.
// A rare event only tests a program if it changes the catch, so most strategies work back from a catch.
#pragma once

#include <vector>

#include "generators/rng.hpp"
#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king {

constexpr bool isVertical(Direction direction) {
  return direction == kUp || direction == kDown;
}

/// The cells after which a shark is back where it was, heading the same way.
constexpr int cycleOf(int length) {
  return 2 * (length - 1);
}

inline int axisLength(const Input& input, Direction direction) {
  return isVertical(direction) ? input.rows : input.columns;
}

/// The shark `seconds` later, or earlier if that is negative.
Shark after(const Input& input, Shark shark, int seconds);

class Pond {
 public:
  Pond(generators::Rng& rng, int rows, int columns);

  [[nodiscard]] int rows() const { return input_.rows; }
  [[nodiscard]] int columns() const { return input_.columns; }

  Cell anyCell();
  Direction anyDirection();
  /// Slow, uniform, at a bound, or beside a multiple of the axis.
  int anySpeed(Direction direction);

  /// Returns false, and adds nothing, if the cell is taken. Sizes are given out by finish().
  bool add(Cell cell, int speed, Direction direction);
  /// Adds a shark that is in `target` after `seconds`.
  bool aim(Cell target, int seconds, Direction direction);
  /// Adds a shark in `from` that is in `target`, on the same row or column, after one second.
  void send(Cell from, Cell target);

  /// Gives the sharks the lowest sizes, the highest, or any, and puts the lines in some order.
  Input finish();
  /// The sharks added first get the highest sizes there are.
  Input finishLargestFirst();
  /// Every choice of sizes is as likely as any other.
  Input finishUniformly();

 private:
  void orderLines();

  generators::Rng& rng_;
  Input input_;
  std::vector<bool> taken_;
};

}  // namespace sharklab::fishing_king
