#include "generators/rain_dance.hpp"

#include "generators/draw.hpp"
#include "generators/edits.hpp"
#include "generators/rain_dance/parts.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance {
namespace {

using generators::takeDigit;

constexpr std::uint64_t kSideTwoCount = 81 * 16 * 16;
constexpr std::uint64_t kSideThreeCount = 512 * 24;

/// Every 2×2 grid of water 0 to 2 with two moves, then every 3×3 grid of water 0 and 1 with one move.
/// Distances run up to the side.
std::string tinyInput(std::uint64_t index) {
  const bool side_two = index < kSideTwoCount;
  index -= side_two ? 0 : kSideTwoCount;
  Input input{Grid::filled(side_two ? 2 : 3, 0), std::vector<Move>(side_two ? 2 : 1)};
  for (Move& move : input.moves) {
    move.direction = kDirection.min + takeDigit(index, kDirection.max);
    move.distance = kDistance.min + takeDigit(index, input.water.side);
  }
  for (int& water : input.water.cells) {
    water = takeDigit(index, side_two ? 3 : 2);
  }
  return input.write();
}

constexpr std::uint64_t kBoundsCount = 32;

/// Each N and M, with all water, all distances and all directions at either bound.
std::string inputAtBounds(std::uint64_t index) {
  using generators::takeBound;
  const int side = takeBound(index, kSide);
  const int count = takeBound(index, kMoves);
  const int water = takeBound(index, kWater);
  const int distance = takeBound(index, kDistance);
  return Input{Grid::filled(side, water), std::vector<Move>(count, {takeBound(index, kDirection), distance})}
      .write();
}

}  // namespace

generators::InputSpace inputSpace() {
  generators::InputSpace space{
      strategies(), kSideTwoCount + kSideThreeCount, tinyInput, shrinkPasses(), kBoundsCount, inputAtBounds};
  generators::addShapePasses(space, 1);
  return space;
}

}  // namespace sharklab::rain_dance
