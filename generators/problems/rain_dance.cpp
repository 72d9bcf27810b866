#include "problems/rain_dance.hpp"

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::rain_dance {
namespace {

using namespace generators;

enum Heading : int { kLeft = 1, kUpLeft, kUp, kUpRight, kRight, kDownRight, kDown, kDownLeft };

Input withMoreMoves(Input input, Rng& rng, int count) {
  for (; count > 0; --count) {
    input.moves.push_back({rng.in(kDirection), rng.in(kDistance)});
  }
  return input;
}

/// With no cell at 2, the second move has no clouds. They come back unless the first rain was split by an
/// edge, so that it had nothing to copy.
Input cloudless(Rng& rng, int size) {
  const Board<> water = Board<>::square(scaled(kSide, size), rng.below(2));
  const Move first{rng.chance(50) ? kUp : kRight, water.rows > 2 ? 1 : 2};
  return withMoreMoves({water, {first}}, rng, rng.in({2, scaled({3, kMoves.max - 1}, size)}));
}

/// An edge splits the first rain, so that it has nothing to copy and no cell ever reaches 2.
Input drought(Rng& rng, int size) {
  return withMoreMoves({Board<>::square(scaled(kSide, size), 0), {{kLeft, 1}}}, rng,
                       scaled(kMoves, size) - 1);
}

/// The first clouds go to the interior and then swing to and fro, so one block is rained on in every move.
Input flood(Rng& rng, int size) {
  Input input{Board<>::square(scaled(kSide, size), kWater.max), {{kUpRight, 1}}};
  const int count = size == kFullSize || rng.chance(50) ? kMoves.max : rng.in(kMoves);
  for (int swing = 0; std::ssize(input.moves) < count; ++swing) {
    // The gap in the clouds dries the block that it rests on, so each swing takes it somewhere else.
    const Move out{kLeft + swing % 4, 2 + swing % std::max(1, input.water.rows - 3)};
    input.moves.insert(input.moves.end(), {out, {out.direction + 4, out.distance}});
  }
  input.moves.resize(count);
  return input;
}

/// The gap in the clouds lands on a block of which only half can form clouds. Those two then rain on the
/// other half, after which all but two cells form clouds at once.
Input overcast(Rng& rng, int size) {
  Board<> water = Board<>::square(scaled({6, kSide.max}, size), kWater.max);
  water[{water.rows - 4, 1}] = water[{water.rows - 4, 2}] = 2;
  return withMoreMoves({water, {{kUpRight, 1}, {kUp, 2}, {kDown, 1}}}, rng, rng.in({1, 4}));
}

}  // namespace

void addShapes(Shapes& shapes) {
  const auto with = [&](std::vector<FieldShape> fields) {
    return shapes.of({.grids = Fill::kLow, .fields = std::move(fields)});
  };
  // Searching a list of clouds is slowest with half the grid under them, which a half-dry start keeps up.
  shapes.add(
      slowest("worst-case", tr("N = 50 and M = 100, with half the grid under far-moving clouds"),
              shapes.of({Sizes::kLargest, Fill::kUniform, Fill::kEither, {{"s", {}, Range{49, 49}}}})));
  shapes.add({"shallow", tr("water from 0 to 4, so that diagonals are often dry"),
              with({{"d", Fill::kUniform}}), 3});
  shapes.add({"cloudless", tr("a move with no clouds, after which they come back"), written(cloudless), 2});
  shapes.add({"drought", tr("no water at first, and clouds that never come back"), written(drought)});
  shapes.add({"puddles", tr("a dry grid with a few deep cells"),
              with({{"water", Fill::kSparse}, {"d", Fill::kUniform}})});
  shapes.add({"laps", tr("distances at and beside multiples of N"),
              with({{"s", Fill::kMultiples}, {"d", Fill::kUniform}})});
  shapes.add({"one-way", tr("100 long moves in one direction"),
              with({{"M", Fill::kHighest}, {"d", Fill::kConstant}, {"s", {}, Range{49, 50}}})});
  shapes.add({"long-dance", tr("many moves on a small grid"),
              shapes.of({.fields = {{"N", Fill::kLow}, {"M", Fill::kUniform}}})});
  shapes.add({.name = "flood",
              .description = tr("full cells, one block of which is rained on in every move"),
              .make = written(flood),
              .slow = true});
  shapes.add({"overcast", tr("all but two cells form clouds at once"), written(overcast)});
}

}  // namespace sharklab::rain_dance
