// A list of clouds, each moved by s mod N, and one scan of the grid per move. The grid is flat, with a dry
// border, and rained-on cells are stamped with the move so that nothing is cleared.
#include "bench/rain_dance/textbook.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>

namespace sharklab::rain_dance::textbook {
namespace {

constexpr int kCells = (kSide.max + 2) * (kSide.max + 2);
constexpr std::array<int, 9> kRowStep{0, 0, -1, -1, -1, 0, 1, 1, 1};
constexpr std::array<int, 9> kColumnStep{0, -1, -1, 0, 1, 1, 1, 0, -1};

struct Cloud {
  int row;
  int column;
};

}  // namespace

Answer solve(const Input& input) {
  const int side = input.water.side;
  const int width = side + 2;
  const auto indexOf = [width](int row, int column) { return (row + 1) * width + column + 1; };
  std::array<int, kCells> water;
  std::array<std::uint8_t, kCells> rained_in;
  std::fill_n(water.begin(), width * width, 0);
  std::fill_n(rained_in.begin(), width * width, 0);
  for (int row = 0; row < side; ++row) {
    std::copy_n(&input.water.cells[row * side], side, &water[indexOf(row, 0)]);
  }
  std::array<Cloud, kSide.max * kSide.max> clouds;
  std::size_t count = 0;
  for (const Cloud cloud : {Cloud{side - 2, 0}, {side - 2, 1}, {side - 1, 0}, {side - 1, 1}}) {
    clouds[count++] = cloud;
  }

  std::uint8_t turn = 0;
  for (const Move move : input.moves) {
    ++turn;
    const int down = (kRowStep[move.direction] * (move.distance % side) + side) % side;
    const int right = (kColumnStep[move.direction] * (move.distance % side) + side) % side;
    for (Cloud& cloud : std::span(clouds.data(), count)) {
      cloud.row += cloud.row + down < side ? down : down - side;
      cloud.column += cloud.column + right < side ? right : right - side;
      const int cell = indexOf(cloud.row, cloud.column);
      ++water[cell];
      rained_in[cell] = turn;
    }
    for (const Cloud cloud : std::span(clouds.data(), count)) {
      const int cell = indexOf(cloud.row, cloud.column);
      int wet = 0;
      for (const int diagonal : {-width - 1, -width + 1, width - 1, width + 1}) {
        wet += water[cell + diagonal] > 0 ? 1 : 0;
      }
      water[cell] += wet;
    }
    count = 0;
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        const int cell = indexOf(row, column);
        if (rained_in[cell] != turn && water[cell] >= 2) {
          water[cell] -= 2;
          clouds[count++] = {row, column};
        }
      }
    }
  }
  return std::accumulate(water.begin(), water.begin() + width * width, Answer{0});
}

}  // namespace sharklab::rain_dance::textbook
