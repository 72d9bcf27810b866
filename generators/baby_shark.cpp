#include "generators/baby_shark.hpp"

#include "generators/baby_shark/parts.hpp"
#include "generators/draw.hpp"
#include "generators/edits.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::takeDigit;

constexpr std::uint64_t kSideTwoCount = 4 * 7 * 7 * 7;
constexpr std::uint64_t kSideThreeCount = 9 * 6561;

/// Every 2×2 sea, then every 3×3 sea of water, prey (1) and fish that block until the shark has grown (3).
std::string tinyInput(std::uint64_t index) {
  const bool side_two = index < kSideTwoCount;
  index -= side_two ? 0 : kSideTwoCount;
  Grid sea = Grid::filled(side_two ? 2 : 3, kEmpty);
  sea.cells[takeDigit(index, sea.side * sea.side)] = kShark;
  for (int& cell : sea.cells) {
    if (cell != kShark) {
      cell = side_two ? takeDigit(index, kFishSize.max + 1) : std::array{kEmpty, 1, 3}[takeDigit(index, 3)];
    }
  }
  return Input{sea}.write();
}

constexpr std::uint64_t kBoundsCount = 2 * 3 * 4;

/// Each N, with a sea that is empty or full of either extreme of fish, and the shark in each corner. The
/// opposite corner holds prey.
std::string inputAtBounds(std::uint64_t index) {
  const int side = generators::takeBound(index, kSide);
  Grid sea = Grid::filled(side, std::array{kEmpty, kFishSize.min, kFishSize.max}[takeDigit(index, 3)]);
  const int row = generators::takeBound(index, {0, side - 1});
  const int column = generators::takeBound(index, {0, side - 1});
  sea[{row, column}] = kShark;
  sea[{side - 1 - row, side - 1 - column}] = kFishSize.min;
  return Input{sea}.write();
}

}  // namespace

generators::InputSpace inputSpace() {
  generators::InputSpace space{
      strategies(), kSideTwoCount + kSideThreeCount, tinyInput, shrinkPasses(), kBoundsCount, inputAtBounds};
  generators::addShapePasses(space, 1);
  return space;
}

}  // namespace sharklab::baby_shark
