#include <algorithm>
#include <cstdlib>

#include "generators/baby_shark/parts.hpp"
#include "generators/baby_shark/records.hpp"
#include "generators/baby_shark/sea.hpp"
#include "generators/draw.hpp"
#include "generators/grid_edits.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::atBound;
using generators::Rng;
using generators::scaled;

constexpr Range kCell{kEmpty, kFishSize.max};

Input tiny(Rng& rng, int /*size*/) {
  const int side = rng.pick(std::array{2, 3, 3, 3, 4, 4});
  return withSharkAnywhere(rng, seaOf(side, [&] {
                             return rng.pick(std::array{0, 0, 0, 1, 1, 1, 2, 3, 3, 4});
                           }));
}

Input uniform(Rng& rng, int size) {
  return withSharkAnywhere(rng,
                           seaOf(generators::upToScaled(rng, kSide, size), [&] { return rng.in(kCell); }));
}

Input boundary(Rng& rng, int /*size*/) {
  const generators::BoundDrawer draw(rng, kCell);
  Grid sea = seaOf(atBound(rng, kSide), [&] { return draw(rng); });
  for (int extra = rng.below(4); extra > 0; --extra) {
    const Cell cell = cellAtBounds(rng, sea);
    sea[cell] = rng.pick(std::array{1, 1, 1, kWall});
  }
  return withShark(sea, cellAtBounds(rng, sea));
}

Input feastOfSide(Rng& rng, int side) {
  return withSharkAnywhere(rng, seaOf(side, [&] { return rng.chance(55) ? 1 : rng.in(kFishSize); }));
}

Input maximum(Rng& rng, int /*size*/) {
  return feastOfSide(rng, kSide.max);
}

Input feast(Rng& rng, int size) {
  return feastOfSide(rng, scaled(kSide, size));
}

Input allPrey(Rng& rng, int size) {
  const Grid sea = Grid::filled(scaled(kSide, size), 1);
  return withShark(sea, cellAtBounds(rng, sea));
}

Input worstCase(Rng& rng, int /*size*/) {
  return allPrey(rng, generators::kFullSize);
}

Input mixed(Rng& rng, int size) {
  std::vector<int> palette{1};
  for (int value = kCell.min; value <= kCell.max; ++value) {
    palette.insert(palette.end(), rng.pick(std::array{0, 0, 1, 2, value <= 1 ? 12 : 3}), value);
  }
  return withSharkAnywhere(rng, seaOf(scaled(kSide, size), [&] { return rng.pick(palette); }));
}

Input ties(Rng& rng, int size) {
  Grid sea = seaOf(scaled({3, kSide.max}, size), [&] { return rng.chance(12) ? rng.in({2, 3}) : kEmpty; });
  const Cell shark = anyCell(rng, sea);
  const int radius = rng.in({1, sea.side - 1});
  const int percent = rng.pick(std::array{40, 70, 100});
  for (int index = 0; index < sea.side * sea.side; ++index) {
    const Cell cell = sea.cellAt(index);
    if (std::abs(cell.row - shark.row) + std::abs(cell.column - shark.column) == radius &&
        rng.chance(percent)) {
      sea[cell] = 1;
    }
  }
  scatter(rng, sea, {1});
  return withShark(sea, shark);
}

/// Round obstacles, the order in which a search meets tied prey is no longer their order in the grid. The
/// prey lie in a few rows, so that they often tie within one.
Input reef(Rng& rng, int size) {
  const int percent_walls = rng.in({15, 30});
  Grid sea = seaOf(scaled({6, kSide.max}, size), [&] { return rng.chance(percent_walls) ? kWall : kEmpty; });
  for (int rows = rng.in({2, 4}); rows > 0; --rows) {
    const int row = rng.below(sea.side);
    for (int count = rng.in({2, 5}); count > 0; --count) {
      sea[{row, rng.below(sea.side)}] = 1;
    }
  }
  return withSharkAnywhere(rng, sea);
}

/// Two prey in one row and at one distance, one of which lies behind an obstacle, so that a search meets
/// the other first. A third fish makes the choice count. Odd sizes are mirrored.
Input lopsidedTie(Rng& rng, int size) {
  const int reach = rng.in({1, scaled({1, 4}, size)});
  Grid sea = Grid::filled(std::max(2 * reach + 4, scaled(kSide, size)), kEmpty);
  const int row = rng.in({1, sea.side - 2});
  const int column = rng.in({reach + 1, sea.side - reach - 3});
  const Cell shark{row + 1, column};
  sea[{row, column - reach - 1}] = 1;
  sea[{row, column + reach + 1}] = 1;
  sea[{row, column - rng.in({1, reach})}] = kWall;
  sea[{rng.chance(50) ? 0 : sea.side - 1, 0}] = 1;
  return {generators::transformed(withShark(sea, shark).sea, size % 2 * 2)};
}

/// Two prey at one distance, at the end of one row and the start of the next. A key such as row * K + column
/// confuses them if K is too small, and a flat array makes them neighbours. A third fish makes the choice
/// count.
Input seamTie(Rng& rng, int /*size*/) {
  const int side = rng.chance(75) ? kSide.max : 2 * rng.in({2, kSide.max / 2});
  Grid sea = Grid::filled(side, kEmpty);
  const int row = rng.in({1, side - 3});
  sea[{row, side - 1}] = 1;
  sea[{row + 1, 0}] = 1;
  const bool from_above = rng.chance(50);
  const Cell shark = from_above ? Cell{row, side / 2 - 1} : Cell{row + 1, side / 2};
  sea[{2 * row < side ? side - 1 : 0, from_above ? side - 1 : 0}] = 1;
  return withShark(sea, shark);
}

Input blockedPrey(Rng& rng, int size) {
  Grid sea = Grid::filled(scaled({3, kSide.max}, size), kEmpty);
  const int wall = rng.in({3, kWall});
  for (int pens = rng.in({1, 1 + sea.side / 4}); pens > 0; --pens) {
    const Cell prey = cellAtBounds(rng, sea);
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      if (const Cell beside{prey.row + step.row, prey.column + step.column}; sea.contains(beside)) {
        sea[beside] = wall;
      }
    }
    sea[prey] = 1;
  }
  std::vector<int> food = ladderTo(wall);
  if (rng.chance(40)) {
    food.pop_back();  // One meal short: the pens never open.
  }
  scatter(rng, sea, {kShark});
  scatter(rng, sea, food);
  return std::ranges::count(sea.cells, kShark) == 1 ? Input{sea} : withSharkAnywhere(rng, sea);
}

Input growth(Rng& rng, int size) {
  Grid sea = Grid::filled(scaled({3, kSide.max}, size), kEmpty);
  const int final_size = rng.in({3, std::min(12, sea.side + 3)});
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

Input everySize(Rng& rng, int size) {
  Grid sea = seaOf(scaled(kSide, size), [&] { return rng.chance(25) ? rng.in(kFishSize) : kEmpty; });
  sea.cells.front() = 1;
  sea.cells.back() = 1;
  return withSharkAnywhere(rng, sea);
}

Input noPrey(Rng& rng, int size) {
  const int percent = rng.pick(std::array{0, 10, 50, 100});
  const Range inedible{kStartSize, rng.chance(50) ? kStartSize : kWall};
  return withSharkAnywhere(
      rng, seaOf(scaled(kSide, size), [&] { return rng.chance(percent) ? rng.in(inedible) : kEmpty; }));
}

Input farPrey(Rng& rng, int size) {
  Grid sea = Grid::filled(scaled(kSide, size), rng.chance(70) ? kEmpty : kStartSize);
  sea.cells.front() = kShark;
  sea.cells.back() = 1;
  return {generators::transformed(sea, rng.below(generators::kSymmetries))};
}

Input rim(Rng& rng, int size) {
  Grid sea = Grid::filled(scaled(kSide, size), kEmpty);
  const std::vector<int> fish = ladderTo(rng.in({3, 5}));
  for (const int value : fish) {
    const Cell cell = cellAtBounds(rng, sea);
    sea[cell] = sea[cell] == kEmpty ? value : sea[cell];
  }
  return withShark(sea, cellAtBounds(rng, sea));
}

/// Digs depth first, and never beside an older corridor, so that every path is the only one.
Input maze(Rng& rng, int size) {
  const int wall = rng.chance(50) ? kWall : rng.in({3, kWall});
  Grid sea = Grid::filled(scaled({3, kSide.max}, size), wall);
  std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  const auto can_dig = [&](Cell cell) {
    const auto is_open = [&](Cell step) {
      const Cell beside{cell.row + step.row, cell.column + step.column};
      return sea.contains(beside) && sea[beside] == kEmpty;
    };
    return sea.contains(cell) && sea[cell] == wall && std::ranges::count_if(steps, is_open) == 1;
  };
  const Cell start = anyCell(rng, sea);
  sea[start] = kEmpty;
  for (std::vector<Cell> trail{start}; !trail.empty();) {
    rng.shuffle(steps);
    const auto ahead = [from = trail.back()](Cell step) {
      return Cell{from.row + step.row, from.column + step.column};
    };
    const auto* const step = std::ranges::find_if(steps, can_dig, ahead);
    if (step == steps.end()) {
      trail.pop_back();
    } else {
      trail.push_back(ahead(*step));
      sea[trail.back()] = kEmpty;
    }
  }
  sea[start] = kShark;
  scatter(rng, sea, ladderTo(rng.in({3, wall + 1})));
  return {sea};
}

}  // namespace

std::vector<generators::Strategy> strategies() {
  using generators::written;
  return {
      {"tiny", "N up to 4, with small fish", written(tiny), 3},
      {"uniform", "N and every cell uniform", written(uniform)},
      {"boundary", "N, the fish and the shark's cell at their bounds", written(boundary), 3, true},
      {"maximum", "N = 20, full of fish that nearly all get eaten", written(maximum), 1, true, true},
      {"worst-case", "N = 20, full of size-1 fish: 399 meals", written(worstCase), 1, true, true},
      {"every-size", "each N in turn, with prey in the first cell and the last", written(everySize)},
      {"mixed", "each fish size in a share of its own, or absent", written(mixed), 2},
      {"ties", "a ring of prey at one distance, with obstacles", written(ties), 2},
      {"lopsided-tie", "two prey tied in one row, one of them behind an obstacle", written(lopsidedTie), 2},
      {"seam-tie", "two prey tied at the end of one row and the start of the next", written(seamTie), 2,
       true},
      {"reef", "rows of prey among scattered obstacles", written(reef), 2},
      {"blocked-prey", "prey in pens that open as the shark grows, or never", written(blockedPrey), 2},
      {"growth", "just enough meals to reach a size, or one too few", written(growth), 2},
      {"feast", "a full sea in which the shark outgrows every fish", written(feast)},
      {"all-prey", "only size-1 fish, for the largest shark", written(allPrey)},
      {"no-prey", "nothing to eat from the start", written(noPrey)},
      {"far-prey", "open water, and one fish in the opposite corner", written(farPrey), 1, false, true},
      {"rim", "a few fish in the corners and on the edges", written(rim)},
      {"maze", "winding corridors with prey in them", written(maze)},
      {"long-path", "the longest corridor known, with prey at its end", written(longPath)},
      {"wide-frontier", "obstacles that put the most cells at one distance", written(wideFrontier)},
      {"many-ties", "the same, with prey in all those cells", written(manyTies)},
      {"long-hunt", "the sea with the highest answer known", written(longHunt)},
  };
}

}  // namespace sharklab::baby_shark
