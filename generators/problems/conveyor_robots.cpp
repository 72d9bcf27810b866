#include "problems/conveyor_robots.hpp"

#include <array>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::conveyor_robots {
namespace {

using namespace generators;

/// Runs until every cell is worn out.
Input beltOf(Rng& rng, int length, Range durabilities) {
  Input input{2 * length, std::vector<int>(2 * length)};
  for (int& durability : input.durability) {
    durability = rng.in(durabilities);
  }
  return input;
}

/// Even wear would end early. Uneven wear leaves cells between worn ones, which only loading wears, once a
/// lap.
Input wornToTheEnd(Rng& rng, int /*size*/) {
  return beltOf(rng, kLength.max, kDurability);
}

Input flimsy(Rng& rng, int size) {
  const int length = rng.in({3, scaled({4, kLength.max}, size)});
  Input input = beltOf(rng, length, {kDurability.min, rng.pick(std::array{3, 4, 6, 12})});
  input.worn_to_end = rng.in({2, 2 * length});
  return input;
}

/// The robots queue behind the weak cell, and at full size they fill the upper side.
Input jam(Rng& rng, int size) {
  const int length = scaled({3, kLength.max}, size);
  const int strong = scaled({5, kDurability.max}, size);
  Input input = beltOf(rng, length, {strong - strong / 4, strong});
  input.durability[rng.below(2 * length)] = kDurability.min;
  input.worn_to_end = rng.in({2, 2 * length});
  return input;
}

/// The strong cell is the first that the first robot does not reach.
Input loneCell(Rng& rng, int size) {
  const int length = scaled(kLength, size);
  Input input = beltOf(rng, length, {kDurability.min, kDurability.min});
  input.durability[length / 2 - 1] = scaled({2, kDurability.max}, size);
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("N = 100, with uniform durabilities, until every cell is worn out"),
                     written(wornToTheEnd)));
  shapes.add(
      {"flimsy", tr("low durabilities, so that cells wear out in the first laps"), written(flimsy), 8});
  shapes.add({"jam", tr("one weak cell, behind which the robots queue"), written(jam), 2});
  shapes.add({.name = "lone-cell",
              .description = tr("one strong cell, which loses only 1 in each lap"),
              .make = written(loneCell),
              .slow = true});
}

}  // namespace sharklab::conveyor_robots
