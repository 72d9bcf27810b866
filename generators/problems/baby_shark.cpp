#include "problems/baby_shark.hpp"

#include <cstdlib>
#include <numeric>

#include "embedded/baby_shark_records.hpp"
#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::baby_shark {
namespace {

using namespace generators;

/// The fish that blocks the way for longest.
constexpr int kWall = kFishSize.max;

Input withShark(Board<> sea, Cell cell) {
  sea[cell] = kShark;
  return {std::move(sea)};
}

/// Turned or mirrored at random.
Input turned(Rng& rng, const Board<>& sea) {
  const int symmetry = rng.below(8);
  Input input{sea};
  for (int index = 0; index < sea.rows * sea.rows; ++index) {
    const Cell cell = sea.cellAt(index);
    const int down = (symmetry & 1) != 0 ? sea.rows - 1 - cell.row : cell.row;
    const int across = (symmetry & 2) != 0 ? sea.rows - 1 - cell.column : cell.column;
    input.sea[cell] = sea[(symmetry & 4) != 0 ? Cell{across, down} : Cell{down, across}];
  }
  return input;
}

/// Puts `fish` into empty cells, at random, for as long as there are any.
void scatter(Rng& rng, Board<>& sea, const std::vector<int>& fish) {
  std::vector<int> order(sea.cells.size());
  std::iota(order.begin(), order.end(), 0);
  rng.shuffle(order);
  auto next = fish.begin();
  for (const int index : order) {
    if (next != fish.end() && sea.cells[index] == kEmpty) {
      sea.cells[index] = *next++;
    }
  }
}

/// Exactly the meals that take the shark to `final_size`, each as large as it can eat by then.
std::vector<int> ladderTo(int final_size) {
  std::vector<int> fish;
  for (int size = kStartSize; size < final_size; ++size) {
    fish.insert(fish.end(), size, std::min(size - 1, kFishSize.max));
  }
  return fish;
}

Input ties(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled({3, kSide.max}, size), kEmpty);
  const Cell shark = sea.cellAt(rng.below(sea.cells.size()));
  const int radius = rng.in({1, sea.rows - 1});
  const int percent = rng.pick(std::array{40, 70, 100});
  for (int index = 0; index < sea.rows * sea.rows; ++index) {
    const Cell cell = sea.cellAt(index);
    if (std::abs(cell.row - shark.row) + std::abs(cell.column - shark.column) == radius &&
        rng.chance(percent)) {
      sea[cell] = 1;
    } else if (rng.chance(12)) {
      sea[cell] = rng.in({2, 3});
    }
  }
  scatter(rng, sea, {1});
  return withShark(sea, shark);
}

/// Two prey in one row and at one distance, with an obstacle on the way to one, so that a search meets the
/// other first. A third fish makes the choice count.
Input lopsidedTie(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled({4, kSide.max}, size), kEmpty);
  const int reach = rng.in({1, std::min(4, (sea.rows - 2) / 2)});
  const int rows_apart = reach > 1 ? -1 : rng.in({1, 2});
  const int row = rng.in({std::max(0, rows_apart), sea.rows - 1 + std::min(0, rows_apart)});
  const Cell shark{row - rows_apart, rng.in({reach, sea.rows - reach - 1})};
  const int side_of_wall = rng.chance(50) ? -1 : 1;
  sea[{rng.chance(50) ? 0 : sea.rows - 1, rng.chance(50) ? 0 : sea.rows - 1}] = rng.in({1, 2});
  sea[{row, shark.column - reach}] = 1;
  sea[{row, shark.column + reach}] = 1;
  sea[{reach > 1 ? row : shark.row, shark.column + side_of_wall * rng.in({1, std::max(1, reach - 1)})}] =
      kWall;
  return withShark(sea, shark);
}

/// Two prey at one distance, at the end of one row and the start of the next. A key such as row * K + column
/// confuses them if K is too small, and a flat array makes them neighbours. A third fish makes the choice
/// count.
Input seamTie(Rng& rng, int size) {
  const int side = 2 * scaled({2, kSide.max / 2}, size);
  Board<> sea = Board<>::square(side, kEmpty);
  const int row = rng.in({1, side - 3});
  sea[{row, side - 1}] = 1;
  sea[{row + 1, 0}] = 1;
  const bool from_above = rng.chance(50);
  sea[{2 * row < side ? side - 1 : 0, from_above ? side - 1 : 0}] = 1;
  return withShark(sea, from_above ? Cell{row, side / 2 - 1} : Cell{row + 1, side / 2});
}

Input blockedPrey(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled({3, kSide.max}, size), kEmpty);
  const int wall = rng.in({3, kWall});
  for (int pens = rng.in({1, 1 + sea.rows / 4}); pens > 0; --pens) {
    const int row = atBound(rng, {0, sea.rows - 1});
    const Cell prey{row, atBound(rng, {0, sea.rows - 1})};
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      if (sea.contains(prey + step)) {
        sea[prey + step] = wall;
      }
    }
    sea[prey] = 1;
  }
  std::vector<int> food = ladderTo(wall);
  if (rng.chance(40)) {
    food.pop_back();  // One meal short, the pens never open.
  }
  food.insert(food.begin(), kShark);
  scatter(rng, sea, food);
  return {sea};
}

Input growth(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled({3, kSide.max}, size), kEmpty);
  const int final_size = rng.in({3, std::min(12, sea.rows + 3)});
  std::vector<int> fish = ladderTo(final_size);
  const int percent_smaller = rng.pick(std::array{0, 50, 100});
  for (int& value : fish) {
    value = rng.chance(percent_smaller) ? 1 : value;
  }
  if (rng.chance(30)) {
    fish.pop_back();
  }
  // The fish that only a shark of the final size can eat comes early, so that it fits into a small sea.
  fish.insert(fish.begin(), {kShark, std::min(final_size - 1, kFishSize.max)});
  fish.push_back(std::min(final_size, kFishSize.max));
  scatter(rng, sea, fish);
  return {sea};
}

Input farPrey(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled(kSide, size), rng.chance(70) ? kEmpty : kStartSize);
  sea.cells.front() = kShark;
  sea.cells.back() = 1;
  return turned(rng, sea);
}

Input rim(Rng& rng, int size) {
  Board<> sea = Board<>::square(scaled(kSide, size), kEmpty);
  std::vector<int> fish = ladderTo(rng.in({3, 5}));
  std::ranges::reverse(fish);
  fish.push_back(kShark);
  for (const int value : fish) {
    const int row = atBound(rng, {0, sea.rows - 1});
    sea[{row, atBound(rng, {0, sea.rows - 1})}] = value;
  }
  return {sea};
}

/// baby_shark/records.txt holds, for every N, the seas that a search found to be most extreme: a name, N, and
/// a digit for each cell. To search again, build the target climb_baby_shark and save what that program
/// prints.
Board<> recordOf(const std::string& name, int size) {
  Board<> sea = Board<>::square(scaled(kSide, size), kEmpty);
  const std::string label = name + ' ' + std::to_string(sea.rows) + ' ';
  const std::string_view records = embedded::baby_shark_records();
  std::ranges::transform(records.substr(records.find(label) + label.size(), sea.cells.size()),
                         sea.cells.begin(), [](char digit) { return digit - '0'; });
  return sea;
}

Board<> withSomeReplaced(Rng& rng, Board<> sea, int from, int to, int percent) {
  std::ranges::replace_if(
      sea.cells, [&](int cell) { return cell == from && rng.chance(percent); }, to);
  return sea;
}

Input longPath(Rng& rng, int size) {
  const int percent_equal = rng.pick(std::array{0, 0, 30, 100});
  Board<> sea = withSomeReplaced(rng, recordOf("long-path", size), kEmpty, kStartSize, percent_equal);
  // Prey on the way cuts the path in two, so that every length up to the record occurs.
  if (int& cell = sea.cells[rng.below(sea.cells.size())]; size < kFullSize && cell == kEmpty) {
    cell = 1;
  }
  return turned(rng, sea);
}

Input wideFrontier(Rng& rng, int size) {
  const int percent_empty = rng.pick(std::array{90, 100});
  return turned(rng, withSomeReplaced(rng, recordOf("wide-frontier", size), 1, kEmpty, percent_empty));
}

Input manyTies(Rng& rng, int size) {
  return turned(rng, recordOf("wide-frontier", size));
}

Input longHunt(Rng& rng, int size) {
  const Board<> sea = recordOf("long-hunt", size);
  return size == kFullSize ? Input{sea} : turned(rng, sea);  // Turning it changes how ties fall.
}

}  // namespace

void addShapes(Shapes& shapes) {
  const auto sea = [&](Sizes sizes, Fill fill, Range fish) {
    return shapes.of({sizes, fill, {}, {{"sea", {}, fish}}});
  };
  shapes.add(slowest("maximum", tr("N = 20, full of fish that nearly all get eaten"),
                     sea(Sizes::kLargest, Fill::kMagnitudes, kFishSize)));
  shapes.add(slowest("worst-case", tr("N = 20, full of size-1 fish: 399 meals"),
                     sea(Sizes::kLargest, Fill::kLow, {1, 1})));
  shapes.add({"ties", tr("a ring of prey at one distance, with obstacles"), written(ties), 2});
  shapes.add({"lopsided-tie", tr("two prey tied in one row, one of them behind an obstacle"),
              written(lopsidedTie), 3});
  shapes.add(
      {"seam-tie", tr("two prey tied at the end of one row and the start of the next"), written(seamTie), 2});
  shapes.add({"reef", tr("small fish, some of them obstacles at first"),
              sea(Sizes::kScaled, Fill::kMagnitudes, {0, 3}), 2});
  shapes.add(
      {"blocked-prey", tr("prey in pens that open as the shark grows, or never"), written(blockedPrey), 2});
  shapes.add({"growth", tr("just enough meals to reach a size, or one too few"), written(growth), 2});
  shapes.add({"feast", tr("a full sea in which the shark outgrows every fish"),
              sea(Sizes::kScaled, Fill::kMagnitudes, kFishSize)});
  shapes.add(
      {"all-prey", tr("only size-1 fish, for the largest shark"), sea(Sizes::kScaled, Fill::kLow, {1, 1})});
  shapes.add({"no-prey", tr("nothing to eat from the start"),
              sea(Sizes::kScaled, Fill::kMixed, {kStartSize, kWall})});
  shapes.add({.name = "far-prey",
              .description = tr("open water, and one fish in the opposite corner"),
              .make = written(farPrey),
              .slow = true});
  shapes.add({"rim", tr("a few fish in the corners and on the edges"), written(rim)});
  shapes.add({"long-path", tr("the longest corridor known, with prey at its end"), written(longPath)});
  shapes.add(
      {"wide-frontier", tr("obstacles that put the most cells at one distance"), written(wideFrontier)});
  shapes.add({"many-ties", tr("the same, with prey in all those cells"), written(manyTies)});
  shapes.add({"long-hunt", tr("the sea with the highest answer known"), written(longHunt)});
}

}  // namespace sharklab::baby_shark
