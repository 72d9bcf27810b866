#include <algorithm>
#include <array>

#include "generators/baby_shark/parts.hpp"
#include "generators/edits.hpp"
#include "generators/grid_edits.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::Rng;
using generators::Span;
using Edits = generators::Edits<Input>;

Cell sharkIn(const Grid& sea) {
  return sea.cellAt(static_cast<int>(std::ranges::find(sea.cells, kShark) - sea.cells.begin()));
}

/// If the shark was cut away, it takes the nearest cell that is left.
bool replaceSea(Input& input, Grid sea, Cell shark) {
  if (std::ranges::count(sea.cells, kShark) == 0) {
    sea[{std::clamp(shark.row, 0, sea.side - 1), std::clamp(shark.column, 0, sea.side - 1)}] = kShark;
  }
  input.sea = std::move(sea);
  return true;
}

bool dropCross(Input& input, Cell cell) {
  return replaceSea(input, generators::withoutCross(input.sea, cell), sharkIn(input.sea));
}

std::vector<int> fishIn(const Grid& sea) {
  std::vector<int> indices;
  for (int index = 0; index < sea.side * sea.side; ++index) {
    if (kFishSize.contains(sea.cells[index])) {
      indices.push_back(index);
    }
  }
  return indices;
}

Edits crop(const Input& original) {
  Edits edits;
  const Cell shark = sharkIn(original.sea);
  for (const int side : generators::lowerValues(original.sea.side, kSide.min)) {
    const int slack = original.sea.side - side;
    const Cell around{std::clamp(shark.row - side / 2, 0, slack),
                      std::clamp(shark.column - side / 2, 0, slack)};
    for (const Cell corner : {around, Cell{0, 0}, Cell{0, slack}, Cell{slack, 0}, Cell{slack, slack}}) {
      edits.emplace_back([=](Input& input) {
        return replaceSea(input, generators::cropped(input.sea, corner, side),
                          {shark.row - corner.row, shark.column - corner.column});
      });
    }
  }
  return edits;
}

/// Every pair of a row and a column on a small sea, and the two diagonals on a large one.
Edits dropRowAndColumn(const Input& original) {
  Edits edits;
  const int side = original.sea.side;
  for (int index = 0; side > kSide.min && index < side * side; ++index) {
    const Cell cell = original.sea.cellAt(index);
    if (side <= 6 || cell.row == cell.column || cell.row + cell.column == side - 1) {
      edits.emplace_back([cell](Input& input) { return dropCross(input, cell); });
    }
  }
  return edits;
}

template <int kCeiling>
Edits lowerRunsOfFish(const Input& original) {
  Edits edits;
  std::vector<int> fish = fishIn(original.sea);
  std::erase_if(fish, [&](int index) { return original.sea.cells[index] <= kCeiling; });
  for (const Span span : generators::halvings(static_cast<int>(fish.size()))) {
    edits.emplace_back([first = fish[span.begin], last = fish[span.end - 1]](Input& input) {
      for (int index = first; index <= last; ++index) {
        int& cell = input.sea.cells[index];
        cell = cell == kShark ? kShark : std::min(cell, kCeiling);
      }
      return true;
    });
  }
  return edits;
}

Edits lowerEachFish(const Input& original) {
  Edits edits;
  for (const int index : fishIn(original.sea)) {
    for (const int size : {2, 4, 5}) {
      if (size < original.sea.cells[index]) {
        edits.emplace_back([=](Input& input) {
          input.sea.cells[index] = size;
          return true;
        });
      }
    }
  }
  return edits;
}

/// The shark takes the place of a fish beside it, as if that meal were over.
Edits skipFirstMeal(const Input& original) {
  Edits edits;
  const Cell from = sharkIn(original.sea);
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
    if (const Cell to{from.row + step.row, from.column + step.column}; original.sea.contains(to)) {
      edits.emplace_back([=](Input& input) {
        input.sea[from] = kEmpty;
        input.sea[to] = kShark;
        return true;
      });
    }
  }
  return edits;
}

int smallFish(Rng& rng) {
  return rng.pick(std::array{0, 0, 0, 1, 1, 1, 2, 3, 3});
}

bool dropAndChange(Input& input, Rng& rng) {
  dropCross(input, input.sea.cellAt(rng.below(input.sea.cells.size())));
  input.sea = generators::transformed(input.sea, rng.chance(50) ? 0 : rng.below(generators::kSymmetries));
  for (int changes = rng.in({1, 2}); changes > 0; --changes) {
    int& cell = input.sea.cells[rng.below(input.sea.cells.size())];
    if (cell == kShark || rng.chance(40)) {
      std::swap(cell, input.sea.cells[rng.below(input.sea.cells.size())]);
    } else {
      cell = smallFish(rng);
    }
  }
  return true;
}

/// Packs the same fish into a smaller sea, for a fault that depends on the meals and not on the map.
bool repack(Input& input, Rng& rng) {
  std::vector<int> cells = input.sea.cells;
  std::erase(cells, kEmpty);
  const int side = input.sea.side - 1;
  if (std::ssize(cells) > side * side) {
    return false;
  }
  cells.resize(static_cast<std::size_t>(side) * side, rng.chance(70) ? kEmpty : 1);
  rng.shuffle(cells);
  input.sea = {side, cells};
  return true;
}

bool drawAfresh(Input& input, Rng& rng) {
  input.sea = Grid::filled(std::min(input.sea.side - 1, rng.pick(std::array{2, 3, 3, 3, 4})), kEmpty);
  std::ranges::generate(input.sea.cells, [&] { return smallFish(rng); });
  input.sea.cells[rng.below(input.sea.cells.size())] = kShark;
  return true;
}

template <int kCount, bool (*kVary)(Input&, Rng&)>
Edits onSmallerSea(const Input& original) {
  return generators::randomEdits(original.sea.side > kSide.min ? kCount : 0, kVary);
}

}  // namespace

std::vector<generators::ShrinkPass> shrinkPasses() {
  using generators::passOf;
  return {
      passOf("crop", crop),
      passOf("remove fish", lowerRunsOfFish<kEmpty>),
      passOf("drop a row and a column", dropRowAndColumn),
      passOf("turn fish into prey", lowerRunsOfFish<1>),
      passOf("turn fish into the smallest obstacle", lowerRunsOfFish<kStartSize + 1>),
      passOf("lower each fish", lowerEachFish),
      passOf("move the shark", skipFirstMeal),
      passOf("repack the fish", onSmallerSea<30, repack>, true),
      passOf("drop a row and a column, and change cells", onSmallerSea<150, dropAndChange>, true),
      passOf("search small seas afresh", onSmallerSea<300, drawAfresh>, true),
  };
}

}  // namespace sharklab::baby_shark
