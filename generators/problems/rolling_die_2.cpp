#include "problems/rolling_die_2.hpp"

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::rolling_die_2 {
namespace {

using namespace generators;

/// Only a number that is on the die lets it go straight, and so leave the corner where it starts.
constexpr Range kFace{1, 6};

Input speckled(Rng& rng, Input input, int percent) {
  for (int& number : input.map.cells) {
    number = rng.chance(percent) ? rng.in(kNumber) : number;
  }
  return input;
}

Input largestRegion(Rng& rng, int /*size*/) {
  const int number = rng.in(kFace);
  return speckled(rng, {Board<>::filled(kSide.max, kSide.max, number), kMoves.max}, 5);
}

Input raggedRegion(Rng& rng, int size) {
  const int rows = rng.in({kSide.min, scaled(kSide, size)});
  const int columns = rng.in({kSide.min, scaled(kSide, size)});
  const int number = rng.in(kFace);
  const int moves = rng.in({4, scaled({12, kMoves.max}, size)});
  return speckled(rng, {Board<>::filled(rows, columns, number), moves}, 35);
}

Input nines(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  const int moves = kMoves.max - rng.below(kFullSize - size + 1);
  return {Board<>::filled(side, side, kNumber.max), moves};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("1000 moves on a region of nearly 400 cells"), written(largestRegion)));
  shapes.add({"ragged", tr("one large region, with holes and inlets"), written(raggedRegion), 3});
  shapes.add({"faces", tr("only numbers that are on the die, so that it often goes straight"),
              shapes.of({.fields = {{"map", Fill::kUniform, kFace}, {"K", Fill::kUniform}}}), 3});
  shapes.add({"nines", tr("a 9 in every cell, for the highest score"), written(nines)});
}

}  // namespace sharklab::rolling_die_2
