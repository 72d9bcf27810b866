#include "generators/fishing_king.hpp"

#include "generators/draw.hpp"
#include "generators/edits.hpp"
#include "generators/fishing_king/parts.hpp"
#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king {
namespace {

using generators::takeDigit;

constexpr int kLoneSpeeds = 9;
constexpr int kPairSpeeds = 4;
/// The grids from 2×2 to 4×4 have (2 + 3 + 4)² cells in all.
constexpr std::uint64_t kLoneCount = 81 * 4 * kLoneSpeeds;
/// Ordered pairs of cells on the grids from 2×2 to 3×3.
constexpr std::uint64_t kPairCount = (4 * 3 + 2 * 6 * 5 + 9 * 8) * (4 * kPairSpeeds) * (4 * kPairSpeeds);

/// Every lone shark on a grid of up to 4×4, then every pair on a grid of up to 3×3, with all the speeds that
/// differ there.
std::string tinyInput(std::uint64_t index) {
  const bool lone = index < kLoneCount;
  index -= lone ? 0 : kLoneCount;
  Input input{kSide.min, kSide.min, std::vector<Shark>(lone ? 1 : 2)};
  int size = 0;
  for (Shark& shark : input.sharks) {
    shark.direction = static_cast<Direction>(kDirection.min + takeDigit(index, 4));
    shark.speed = takeDigit(index, lone ? kLoneSpeeds : kPairSpeeds);
    shark.size = ++size;
  }
  const auto placements = [&] {
    const std::uint64_t cells = input.rows * input.columns;
    return lone ? cells : cells * (cells - 1);
  };
  while (index >= placements()) {
    index -= placements();
    if (++input.columns > (lone ? 4 : 3)) {
      input.columns = kSide.min;
      ++input.rows;
    }
  }
  const int cells = input.rows * input.columns;
  int cell = takeDigit(index, cells);
  for (Shark& shark : input.sharks) {
    shark.cell = {cell / input.columns, cell % input.columns};
    cell = (cell + 1 + static_cast<int>(index)) % cells;
  }
  return input.write();
}

constexpr std::uint64_t kBoundsCount = 2 * 2 * 9;

/// Each R and C, with no shark, with one in the last cell, or full; at each speed, and with the lowest sizes
/// or the highest.
std::string inputAtBounds(std::uint64_t index) {
  Input input;
  input.rows = generators::takeBound(index, kSide);
  input.columns = generators::takeBound(index, kSide);
  const int speed = generators::takeBound(index, kSpeed);
  const bool is_largest = takeDigit(index, 2) == 1;
  const int cells = input.rows * input.columns;
  // Four combinations have one shark and four are full, which leaves one for none.
  const int count = std::array{1, cells, 0}[index];
  for (int number = 0; number < count; ++number) {
    const int cell = cells - 1 - number;
    input.sharks.push_back({{cell / input.columns, cell % input.columns},
                            speed,
                            static_cast<Direction>(kDirection.min + number % 4),
                            is_largest ? kSize.max - number : kSize.min + number});
  }
  return input.write();
}

}  // namespace

generators::InputSpace inputSpace() {
  generators::InputSpace space{strategies(), kLoneCount + kPairCount, tinyInput, shrinkPasses(), kBoundsCount,
                               inputAtBounds};
  generators::addShapePasses(space, 2);
  return space;
}

}  // namespace sharklab::fishing_king
