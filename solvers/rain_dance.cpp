// Clouds are row bit masks, moved by rotation.
#include "solvers/rain_dance.hpp"

#include <array>
#include <bit>
#include <numeric>

namespace sharklab::rain_dance::solver {
namespace {

using Rows = std::array<std::uint64_t, kSide.max + 2>;
constexpr std::array<int, 9> kDown{0, 0, -1, -1, -1, 0, 1, 1, 1};
constexpr std::array<int, 9> kRight{0, -1, -1, 0, 1, 1, 1, 0, -1};

template <bool kObserved>
Answer simulate(const Input& input, const Observer<WaterAfterMove>* observer) {
  Grid water = input.water;
  const int side = water.side;
  Rows clouds{};
  clouds[side - 2] = clouds[side - 1] = 3;
  for (const Move move : input.moves) {
    const int down = (kDown[move.direction] * move.distance % side + side) % side;
    const int right = (kRight[move.direction] * move.distance % side + side) % side;
    Rows rain{};
    Rows wet{};
    for (int row = 0; row < side; ++row) {
      const std::uint64_t bits = clouds[(row + side - down) % side];
      wet[row + 1] = rain[row] = (bits << right | bits >> (side - right)) & ((1ULL << side) - 1);
      for (int column = 0; column < side; ++column) {
        wet[row + 1] |= static_cast<std::uint64_t>(water[{row, column}] > 0) << column;
      }
    }
    clouds = {};
    for (int index = 0; index < side * side; ++index) {
      const auto [row, column] = water.cellAt(index);
      if ((rain[row] >> column & 1) != 0) {
        water.cells[index] += 1 + std::popcount(wet[row] << 1 >> column & 5) +
                              std::popcount(wet[row + 2] << 1 >> column & 5);
      } else if (water.cells[index] >= 2) {
        water.cells[index] -= 2;
        clouds[row] |= 1ULL << column;
      }
    }
    if constexpr (kObserved) {
      (*observer)({water});
    }
  }
  return std::accumulate(water.cells.begin(), water.cells.end(), Answer{0});
}

}  // namespace

Answer solve(const Input& input) {
  return simulate<false>(input, nullptr);
}

Answer solve(const Input& input, const Observer<WaterAfterMove>& observer) {
  return observer ? simulate<true>(input, &observer) : solve(input);
}

}  // namespace sharklab::rain_dance::solver
