#include <algorithm>

#include "generators/draw.hpp"
#include "generators/rain_dance/parts.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance {
namespace {

using generators::atBound;
using generators::kFullSize;
using generators::Rng;
using generators::scaled;
using generators::upToScaled;

enum Heading : int { kLeft = 1, kUpLeft, kUp, kUpRight, kRight, kDownRight, kDown, kDownLeft };

template <class Draw>
Grid waterOf(int side, Draw draw) {
  Grid water = Grid::filled(side, 0);
  std::ranges::generate(water.cells, draw);
  return water;
}

/// Mostly below 3: uniform water almost never leaves a cell dry, and so hides the rule about diagonals.
Grid shallowWater(Rng& rng, int side) {
  const int percent_wet = rng.pick(std::array{10, 35, 65, 100});
  const Range depth{1, rng.in({1, 4})};
  return waterOf(side, [&] { return rng.chance(percent_wet) ? rng.in(depth) : 0; });
}

std::vector<Move> anyMoves(Rng& rng, int count, Range distances = kDistance) {
  std::vector<Move> moves(count);
  for (Move& move : moves) {
    move.direction = rng.in(kDirection);
    move.distance = rng.in(distances);
  }
  return moves;
}

/// At full size the most moves, so that a shape meets both bounds at once.
int moveCount(Rng& rng, int size) {
  return size == kFullSize ? kMoves.max : rng.in({kMoves.min, std::max(4, scaled(kMoves, size))});
}

Input withAnyMoves(Rng& rng, Grid water, int size) {
  return {std::move(water), anyMoves(rng, moveCount(rng, size))};
}

Input tiny(Rng& rng, int /*size*/) {
  const int side = rng.in({2, 4});
  return {shallowWater(rng, side), anyMoves(rng, rng.in({1, 4}), {1, side + 1})};
}

Input uniform(Rng& rng, int size) {
  return {waterOf(upToScaled(rng, kSide, size), [&] { return rng.in(kWater); }),
          anyMoves(rng, upToScaled(rng, kMoves, size))};
}

Input boundary(Rng& rng, int /*size*/) {
  const generators::BoundDrawer water(rng, kWater);
  const generators::BoundDrawer direction(rng, kDirection);
  const generators::BoundDrawer distance(rng, kDistance);
  Input input{waterOf(atBound(rng, kSide), [&] { return water(rng); }),
              std::vector<Move>(atBound(rng, kMoves))};
  std::ranges::generate(input.moves, [&] { return Move{direction(rng), distance(rng)}; });
  return input;
}

Input maximum(Rng& rng, int /*size*/) {
  return {waterOf(kSide.max, [&] { return rng.in(kWater); }), anyMoves(rng, kMoves.max)};
}

/// With water everywhere the clouds alternate between four cells and all the others. A list search per cell
/// is slowest with half the grid under clouds, which this half-dry start keeps up.
Input worstCase(Rng& rng, int /*size*/) {
  return {waterOf(kSide.max, [&] { return rng.chance(50) ? kWater.max : 0; }),
          anyMoves(rng, kMoves.max, {kDistance.max - 1, kDistance.max - 1})};
}

Input shallow(Rng& rng, int size) {
  return withAnyMoves(rng, shallowWater(rng, scaled(kSide, size)), size);
}

Input everySize(Rng& rng, int size) {
  return {waterOf(scaled(kSide, size),
                  [&] {
                    return rng.in({0, 4});
                  }),
          anyMoves(rng, scaled(kMoves, generators::shuffledSize(size)))};
}

/// With no cell at 2, the second move has no clouds. They come back unless the first rain was split by an
/// edge, so that it had nothing to copy.
Input cloudless(Rng& rng, int size) {
  const int percent_damp = rng.pick(std::array{0, 0, 15, 100});
  Input input{waterOf(scaled(kSide, size), [&] { return rng.chance(percent_damp) ? 1 : 0; }),
              anyMoves(rng, std::max(3, moveCount(rng, size)))};
  input.moves.front() = {rng.chance(50) ? kUp : kRight, input.water.side > 2 ? 1 : 2};
  return input;
}

Input drought(Rng& rng, int size) {
  Input input = withAnyMoves(rng, Grid::filled(scaled({3, kSide.max}, size), 0), size);
  input.moves.front() = {rng.pick(std::array{kLeft, kDown, kDownLeft}), 1};
  return input;
}

Input puddles(Rng& rng, int size) {
  Grid water = Grid::filled(scaled(kSide, size), 0);
  for (int count = rng.in({1, 4}); count > 0; --count) {
    const int row = atBound(rng, {0, water.side - 1});
    const int column = atBound(rng, {0, water.side - 1});
    water[{row, column}] = rng.chance(50) ? rng.in({2, 6}) : kWater.max;
  }
  return withAnyMoves(rng, water, size);
}

Input stripes(Rng& rng, int size) {
  Grid water = Grid::filled(scaled(kSide, size), 0);
  const Cell slope = rng.pick(std::array<Cell, 3>{{{1, 0}, {0, 1}, {1, 1}}});
  const int parity = rng.below(2);
  const int depth = rng.pick(std::array{1, 2, 3, kWater.max});
  for (int index = 0; index < water.side * water.side; ++index) {
    const Cell cell = water.cellAt(index);
    water[cell] = (cell.row * slope.row + cell.column * slope.column) % 2 == parity ? depth : 0;
  }
  return withAnyMoves(rng, water, size);
}

Input laps(Rng& rng, int size) {
  Input input = shallow(rng, size);
  const int side = input.water.side;
  for (Move& move : input.moves) {
    const int whole_laps = rng.chance(50) ? kDistance.max / side : rng.in({1, kDistance.max / side});
    move.distance = std::min(whole_laps * side + rng.pick(std::array{-1, 0, 0, 1}), kDistance.max);
  }
  return input;
}

Input oneWay(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  const int direction = rng.in(kDirection);
  const Move move{direction, size == kFullSize ? kDistance.max : kDistance.max - rng.below(2)};
  return {shallowWater(rng, side), std::vector<Move>(kMoves.max, move)};
}

Input longDance(Rng& rng, int size) {
  const int side = rng.in({kSide.min, 6});
  const int count = scaled(kMoves, size);
  return {rng.chance(50) ? shallowWater(rng, side) : waterOf(side, [&] { return rng.in(kWater); }),
          anyMoves(rng, rng.chance(50) ? kMoves.max : count)};
}

/// The first clouds go to the interior and then swing to and fro, so one block is rained on in every move.
Input flood(Rng& rng, int size) {
  Input input{Grid::filled(scaled(kSide, size), kWater.max), {{kUpRight, 1}}};
  const int count = size == kFullSize || rng.chance(50) ? kMoves.max : rng.in(kMoves);
  for (int swing = 0; std::ssize(input.moves) < count; ++swing) {
    // The gap in the clouds dries the block that it rests on, so each swing takes it somewhere else.
    const Move out{kLeft + swing % 4, 2 + swing % std::max(1, input.water.side - 3)};
    input.moves.insert(input.moves.end(), {out, {out.direction + 4, out.distance}});
  }
  input.moves.resize(count);
  return input;
}

/// The gap in the clouds lands on a block of which only half can form clouds. Those two then rain on the
/// other half, after which all but two cells form clouds at once.
Input overcast(Rng& rng, int size) {
  const int side = scaled({6, kSide.max}, size);
  Input input{Grid::filled(side, kWater.max), {{kUpRight, 1}, {kUp, 2}, {kDown, 1}}};
  input.water[{side - 4, 1}] = 2;
  input.water[{side - 4, 2}] = 2;
  for (const Move move : anyMoves(rng, rng.in({1, 4}))) {
    input.moves.push_back(move);
  }
  return input;
}

}  // namespace

std::vector<generators::Strategy> strategies() {
  using generators::written;
  return {
      {"tiny", "N up to 4, shallow water and up to 4 moves", written(tiny), 3},
      {"uniform", "N, M and every value uniform", written(uniform)},
      {"boundary", "N, M, water, directions and distances at their bounds", written(boundary), 4, true},
      {"maximum", "N = 50 and M = 100, with uniform values", written(maximum), 1, true, true},
      {"worst-case", "N = 50 and M = 100, with half the grid under far-moving clouds", written(worstCase), 1,
       true, true},
      {"every-size", "each N and each M in turn", written(everySize)},
      {"shallow", "water from 0 to 4, so that diagonals are often dry", written(shallow), 3},
      {"cloudless", "a move with no clouds, after which they come back", written(cloudless), 2},
      {"drought", "the clouds never come back", written(drought)},
      {"puddles", "a dry grid with a few deep cells at its edges", written(puddles)},
      {"stripes", "wet and dry rows, columns or a checkerboard", written(stripes)},
      {"laps", "distances at and beside multiples of N", written(laps)},
      {"one-way", "100 long moves in one direction", written(oneWay)},
      {"long-dance", "many moves on a small grid", written(longDance)},
      {"flood", "full cells, one block of which is rained on in every move", written(flood), 1, false, true},
      {"overcast", "all but two cells form clouds at once", written(overcast)},
  };
}

}  // namespace sharklab::rain_dance
