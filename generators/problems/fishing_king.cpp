// A rare event only tests a program if it changes the catch, so these shapes work back from a catch.
#include "problems/fishing_king.hpp"

#include <cstdlib>
#include <numeric>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::fishing_king {
namespace {

using namespace generators;

/// Builds a valid input shark by shark.
class Pond {
 public:
  Pond(Rng& rng, int row_count, int column_count)
      : rows(row_count), columns(column_count), rng_(rng), taken_(static_cast<std::size_t>(rows) * columns) {}

  /// One side is set by the size, and the other is no longer. At full size both are the maximum.
  static Pond ofSize(Rng& rng, int size) {
    const int side = scaled(kSide, size);
    const int other = size == kFullSize || rng.chance(25) ? side : rng.in({kSide.min, side});
    return rng.chance(50) ? Pond(rng, side, other) : Pond(rng, other, side);
  }

  Direction anyDirection() { return static_cast<Direction>(rng_.in(kDirection)); }
  [[nodiscard]] int stepsAcross(Direction direction) const {
    return (direction <= kDown ? rows : columns) - 1;
  }
  [[nodiscard]] Cell cellAt(int index) const { return {index / columns, index % columns}; }

  /// Adds nothing if the cell is taken.
  void add(Cell cell, int speed, Direction direction) {
    if (!taken_[cell.row * columns + cell.column]) {
      taken_[cell.row * columns + cell.column] = true;
      sharks_.push_back({cell, speed, direction});
    }
  }

  /// Adds a shark that is in `target` after `seconds`.
  void aim(Cell target, int seconds, Direction direction) {
    const bool is_vertical = direction <= kDown;
    const int across = stepsAcross(direction);
    const int speed = anySpeed(across);
    int& position = is_vertical ? target.row : target.column;
    const int arrival = direction == kDown || direction == kRight ? position : 2 * across - position;
    const int phase = ((arrival - speed * seconds) % (2 * across) + 2 * across) % (2 * across);
    position = std::min(phase, 2 * across - phase);
    const std::array headings = is_vertical ? std::array{kDown, kUp} : std::array{kRight, kLeft};
    add(target, speed, headings[phase <= across ? 0 : 1]);
  }

  /// Adds a shark in `from` that is in `target`, on the same row or column, after one second.
  void send(Cell from, Cell target) {
    const std::array headings =
        from.column == target.column ? std::array{kDown, kUp} : std::array{kRight, kLeft};
    const Direction direction = headings[target > from ? 0 : 1];
    const int distance = std::abs(target.row - from.row) + std::abs(target.column - from.column);
    const int cycle = 2 * stepsAcross(direction);
    add(from, distance + (rng_.chance(70) ? 0 : rng_.in({0, (kSpeed.max - distance) / cycle}) * cycle),
        direction);
  }

  /// Gives the sharks the lowest sizes, the highest, or some of each, in any order.
  Input finish() {
    rng_.shuffle(sharks_);
    const int count = static_cast<int>(sharks_.size());
    return withSizes(rng_.pick(std::array{0, rng_.below(count + 1), count}));
  }

  /// The first `highest` sharks get the highest sizes there are, and the others the lowest.
  Input withSizes(int highest) {
    for (int index = 0; index < std::ssize(sharks_); ++index) {
      sharks_[index].size = index < highest ? kSize.max - index : kSize.min + index - highest;
    }
    rng_.shuffle(sharks_);
    // The first catch is sure to count, so on the last line it shows a program that loses that line.
    const auto first = std::ranges::min_element(sharks_, {}, [](const Shark& shark) {
      return Cell{shark.cell.column, shark.cell.row};
    });
    if (first != sharks_.end() && rng_.chance(40)) {
      std::swap(*first, sharks_.back());
    }
    return {rows, columns, std::move(sharks_)};
  }

  const int rows;
  const int columns;

 private:
  /// At a bound, beside a multiple of the way across, uniform, or slow.
  int anySpeed(int across) {
    switch (rng_.below(5)) {
      case 0:
        return atBound(rng_, kSpeed);
      case 1: {
        const int crossings = rng_.in({1, rng_.chance(70) ? 4 : kSpeed.max / across});
        return std::min(crossings * across + rng_.in({-1, 1}), kSpeed.max);
      }
      case 2:
        return rng_.in(kSpeed);
      default:
        return rng_.in({0, 2 * across});
    }
  }

  Rng& rng_;
  std::vector<Shark> sharks_;
  std::vector<bool> taken_;
};

/// At a multiple of the way across, a line of sharks is mirrored or stays as it is, so none meet.
Input convoy(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  const Direction direction = pond.anyDirection();
  const int across = pond.stepsAcross(direction);
  const int speed = across * (size == kFullSize ? kSpeed.max / across : rng.in({0, kSpeed.max / across}));
  for (int index = 0; index < pond.rows * pond.columns; ++index) {
    pond.add(pond.cellAt(index), speed, direction);
  }
  return pond.finish();
}

void aimAtAngler(Pond& pond, Rng& rng, int column) {
  const int row = atBound(rng, {0, pond.rows - 1});
  pond.aim({row, column}, column, pond.anyDirection());
}

Input aimed(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  for (int count = rng.in({1, pond.columns}); count > 0; --count) {
    aimAtAngler(pond, rng, rng.chance(20) ? pond.columns - 1 : rng.below(pond.columns));
  }
  return pond.finish();
}

Input everySize(Rng& rng, int size) {
  Pond pond(rng, scaled(kSide, shuffledSize(size)), scaled(kSide, size));
  for (int column = pond.columns - 1; column >= 0; --column) {
    aimAtAngler(pond, rng, column);
  }
  return pond.finish();
}

Input noneLeft(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  for (int column = rng.below(std::min(pond.columns - 1, 4)); column >= 0; --column) {
    aimAtAngler(pond, rng, column);
  }
  return pond.finish();
}

Input fights(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  for (int count = rng.in({1, 1 + pond.columns / 3}); count > 0; --count) {
    const int seconds = rng.in({1, pond.columns - 1});
    const int row = rng.below(pond.rows);
    const int column = rng.in({seconds, rng.chance(50) ? seconds : pond.columns - 1});
    for (int fighters = rng.in({2, 5}); fighters > 0; --fighters) {
      pond.aim({row, column}, seconds, pond.anyDirection());
    }
  }
  return pond.finish();
}

/// Only the sharks of its own row and column can reach a cell, so R + C - 1 is the most there can be.
Input pileUp(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  const int row = rng.in({1, pond.rows - 1});
  const Cell target{row, rng.chance(70) ? 1 : rng.in({1, pond.columns - 1})};
  // The angler takes a shark from the first column before they meet, so the very most need a decoy there.
  const bool has_decoy = size == kFullSize;
  if (has_decoy) {
    pond.add({0, 0}, 0, kUp);
  }
  for (int index = 0; index < pond.rows * pond.columns; ++index) {
    const Cell cell = pond.cellAt(index);
    if ((cell.row == target.row && (cell.column > 0 || has_decoy)) || cell.column == target.column) {
      pond.send(cell, target);
    }
  }
  return pond.finish();
}

Input massacre(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  const Cell meeting = pond.cellAt(rng.below(pond.rows * pond.columns));
  const bool along_rows = rng.chance(50);
  for (int index = 0; index < pond.rows * pond.columns; ++index) {
    const Cell cell = pond.cellAt(index);
    pond.send(cell, along_rows ? Cell{cell.row, meeting.column} : Cell{meeting.row, cell.column});
  }
  return pond.finish();
}

Input bigCatch(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  for (int column = 0; column < pond.columns; ++column) {
    const Direction direction = rng.chance(50) ? kUp : kDown;
    pond.aim({atBound(rng, {0, pond.rows - 1}), column}, column, direction);
  }
  return pond.withSizes(pond.columns);
}

/// Sharks that stay in the last row and the last column, and so are caught in the farthest cells.
Input farCorner(Rng& rng, int size) {
  Pond pond = Pond::ofSize(rng, size);
  const Cell corner{pond.rows - 1, pond.columns - 1};
  pond.aim(corner, corner.column, pond.anyDirection());
  for (int count = rng.below(4); count > 0; --count) {
    pond.add({corner.row, rng.below(corner.column)}, 0, kDown);
  }
  return pond.finish();
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("100×100, full, all moving down at 891: none ever meet"),
                     shapes.of({Sizes::kLargest,
                                Fill::kUniform,
                                {},
                                {{"s", {}, Range{891, 891}}, {"d", {}, Range{kDown, kDown}}}})));
  shapes.add({"every-size", tr("each R and each C in turn, with a shark aimed at every column"),
              written(everySize)});
  shapes.add({"aimed", tr("sharks timed to be under the angler"), written(aimed), 2});
  shapes.add({"wall-turns", tr("sharks that start at a wall, facing in or out"),
              shapes.of({.fill = Fill::kUniform, .fields = {{"r", Fill::kEither}, {"s", Fill::kMixed}}})});
  shapes.add(
      {"rattle", tr("the fastest sharks, in only two rows"),
       shapes.of({.fill = Fill::kUniform,
                  .fields = {{"R", {}, Range{2, 2}}, {"M", Fill::kHighest}, {"s", {}, Range{999, 1000}}}})});
  shapes.add({"fights", tr("groups timed to meet where the winner is caught"), written(fights), 2});
  shapes.add({"crowded", tr("slow sharks in many cells, which swap places and follow each other"),
              shapes.of({.fill = Fill::kUniform, .fields = {{"M", Fill::kUniform}, {"s", Fill::kLow}}})});
  shapes.add({"pile-up", tr("a whole row and a whole column meet in one cell"), written(pileUp)});
  shapes.add({"massacre", tr("a full grid, of which one shark a line survives the first second"),
              written(massacre)});
  shapes.add({"convoy", tr("a full grid in which no shark is ever eaten"), written(convoy)});
  shapes.add({"big-catch", tr("one of the largest sharks in every column"), written(bigCatch)});
  shapes.add({"far-corner", tr("catches in the last row and the last column"), written(farCorner)});
  shapes.add({"none-left", tr("every shark is gone before the angler is done"), written(noneLeft)});
  shapes.add({"no-sharks", "M = 0", shapes.of({.fields = {{"M", {}, Range{0, 0}}}})});
}

}  // namespace sharklab::fishing_king
