#include "problems/tree_investment.hpp"

#include <string>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::tree_investment {
namespace {

using namespace generators;

/// Older trees starve in the first spring.
constexpr Range kViableAge{1, kFirstFood};

/// Even the least size has time for a second generation to breed.
int mostYears(int size) {
  constexpr int kAtLeast = 16;
  return kAtLeast + (kYears.max - kAtLeast) * size * size / (kFullSize * kFullSize);
}

Input planted(Rng& rng, int side, int count, Range supplies, Range ages) {
  Input input{kYears.max, Board<>::filled(side, side), {}};
  for (const Cell cell : input.supply.everyCell()) {
    input.supply[cell] = rng.in(supplies);
    input.trees.push_back({cell, rng.in(ages)});
  }
  rng.shuffle(input.trees);
  input.trees.resize(count);
  return input;
}

Input richForest(Rng& rng, int /*size*/) {
  return planted(rng, kSide.max, kSide.max * kSide.max, {kSupply.max, kSupply.max}, kViableAge);
}

/// A few young trees, with any level of supply, so that generations overlap and compete.
Input grove(Rng& rng, int size) {
  const int side = rng.in({2, scaled({2, kSide.max}, size)});
  const int count = rng.in({1, side});
  const int most_supply = rng.pick(std::vector{3, 9, 9, 25, kSupply.max});
  Input input = planted(rng, side, count, {kSupply.min, most_supply}, kViableAge);
  input.years = rng.in({6, mostYears(size)});
  return input;
}

/// Seedlings on the poor cells die before they can breed, so the tree on the rich one has it to itself.
Input oasis(Rng& rng, int size) {
  const int side = size == kFullSize ? 1 : rng.in({1, scaled({2, kSide.max}, size)});
  Input input = planted(rng, side, 1, {kSupply.min, 2}, kViableAge);
  input.supply[input.trees.front().cell] = kSupply.max;
  input.trees.front().age = rng.in({1, 3});
  input.years = size == kFullSize ? rng.in({180, 220}) : rng.in({1, mostYears(size)});
  return input;
}

/// Every tree starves at once, and the food piles up.
Input barren(Rng& rng, int size) {
  Input input =
      planted(rng, scaled(kSide, size), 1, {kSupply.max, kSupply.max}, {kFirstAge.max, kFirstAge.max});
  input.years = size == kFullSize ? kYears.max : rng.in({1, mostYears(size)});
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  shapes.adjustToSize<Input>(
      Input::read, [](Input& input, int size) { input.years = 1 + (input.years - 1) % mostYears(size); });
  shapes.add(slowest("maximum", tr("the largest sizes and K = 1000, with uniform values"),
                     shapes.of({Sizes::kLargest, Fill::kUniform, {}, {{"K", Fill::kHighest}}})));
  shapes.add(slowest("worst-case", tr("a young tree on each of 100 cells, every supply 100, and K = 1000"),
                     written(richForest)));
  shapes.add({"grove", tr("a few young trees, whose generations compete for food"), written(grove), 8});
  shapes.add({"oasis", tr("one rich cell among poor ones, whose tree grows very old"), written(oasis)});
  shapes.add({"barren", tr("no tree survives, and the food piles up"), written(barren)});
}

}  // namespace sharklab::tree_investment
