#include "problems/baby_shark_2.hpp"

#include <algorithm>
#include <cstdlib>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::baby_shark_2 {
namespace {

using namespace generators;

/// Either side is as long as the size allows, and at full size both are.
Board<> gridOf(Rng& rng, int size, int value) {
  const int longer = scaled({3, kSide.max}, size);
  const int shorter = size == kFullSize ? longer : rng.in({kSide.min, longer});
  return rng.chance(50) ? Board<>::filled(longer, shorter, value) : Board<>::filled(shorter, longer, value);
}

Cell anyCell(Rng& rng, int rows, int columns) {
  const int row = rng.below(rows);
  return {row, rng.below(columns)};
}

Input fewSharks(Rng& rng, int size) {
  Board<> sharks = gridOf(rng, size, 0);
  for (int count = rng.in({1, std::max(sharks.rows, sharks.columns)}); count > 0; count /= 2) {
    sharks[anyCell(rng, sharks.rows, sharks.columns)] = 1;
  }
  return {sharks};
}

Input loneShark(Rng& rng, int size) {
  Board<> sharks = gridOf(rng, size, 0);
  const int row = rng.below(2) * (sharks.rows - 1);
  sharks[{row, atBound(rng, {0, sharks.columns - 1})}] = 1;
  return {sharks};
}

Input oneGap(Rng& rng, int size) {
  Board<> sharks = gridOf(rng, size, 1);
  sharks[anyCell(rng, sharks.rows, sharks.columns)] = 0;
  return {sharks};
}

/// The answer rests on one spot, which may be anywhere.
Input clearing(Rng& rng, int size) {
  Board<> sharks = gridOf(rng, size, 0);
  const Cell centre = anyCell(rng, sharks.rows, sharks.columns);
  const int radius = rng.in({1, std::max(sharks.rows, sharks.columns) / 2});
  for (const Cell cell : sharks.everyCell()) {
    const Cell offset = cell - centre;
    sharks[cell] = std::max(std::abs(offset.row), std::abs(offset.column)) >= radius ? 1 : 0;
  }
  return {sharks};
}

/// Searches that start from each empty cell are slowest when the sharks are far from nearly all of them.
Input huddle(Rng& rng, int /*size*/) {
  constexpr int kPatch = 8;
  Board<> sharks = Board<>::filled(kSide.max, kSide.max);
  const Cell corner = anyCell(rng, 2, 2) * (kSide.max - kPatch);
  for (int count = rng.in({1, kPatch}); count > 0; --count) {
    sharks[corner + anyCell(rng, kPatch, kPatch)] = 1;
  }
  return {sharks};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("N = M = 50, with a few sharks near one corner"), written(huddle)));
  shapes.add({"few-sharks", tr("up to 6 sharks, anywhere"), written(fewSharks), 5});
  shapes.add({"lone-shark", tr("one shark, on an edge or in a corner"), written(loneShark), 2});
  shapes.add({"one-gap", tr("sharks in every cell but one"), written(oneGap)});
  shapes.add({"clearing", tr("sharks everywhere outside one square"), written(clearing), 2});
}

}  // namespace sharklab::baby_shark_2
