// The cells within kRadius steps of the shark, packed into one word in reading order. It finds most meals
// with no loop and no branch to mispredict.
//
// Walls can only lengthen a path. So if the prey that would be chosen in open water has a clear path with at
// most one turn, it is also the prey that the rules choose.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "solvers/baby_shark/rows.hpp"

namespace sharklab::baby_shark::solver {

/// Its 61 cells are the most that fit a word.
inline constexpr int kWidestDiamond = 5;

template <int kRadius>
class Diamond {
 public:
  static_assert(2 <= kRadius && kRadius <= kWidestDiamond && kRadius <= Rows::kMargin);

  /// The cells of `rows` round `centre`.
  [[gnu::always_inline]] static std::uint64_t gather(const Rows& rows, Spot centre) {
    return std::rotr(gatherRows<-kRadius, kRadius>(&rows[centre.row], centre.column), centre.column);
  }

  /// Of the gathered cells, the closest ones; 0 if there are none. The centre is left out.
  [[gnu::always_inline]] static std::uint64_t nearest(std::uint64_t cells) {
    return nearestOfRings<1, kRadius>(cells);
  }

  [[gnu::always_inline]] static bool hasClearPath(int bit, std::uint64_t walls) {
    return std::min(walls & kLayout.along_then_down[bit], walls & kLayout.down_then_along[bit]) == 0;
  }

  [[gnu::always_inline]] static Target targetAt(int bit, Spot centre) {
    if constexpr (kRowPerByte) {
      return {{centre.row - kCentreByte + (bit >> 3), centre.column - kRadius + (bit & 7)},
              kLayout.distance[bit]};
    } else {
      return {{centre.row + kLayout.down[bit], centre.column + kLayout.right[bit]}, kLayout.distance[bit]};
    }
  }

 private:
  /// The smallest diamond has room for a byte per row, which makes a bit's cell quicker to find than by
  /// table.
  static constexpr bool kRowPerByte = kRadius == 2;
  static constexpr int kCentreByte = 7 - kRadius;

  /// Hides a value from the optimizer, which would turn choices into branches and a tree of ORs into a chain.
  [[gnu::always_inline]] static std::uint64_t opaque(std::uint64_t value) {
    asm("" : "+r"(value));
    return value;
  }

  static constexpr int magnitude(int value) { return value < 0 ? -value : value; }
  static constexpr int reachInRow(int down) { return kRadius - magnitude(down); }

  static constexpr int bitAt(int down, int right) {
    if (kRowPerByte) {
      return 8 * (kCentreByte + down) + kRadius + right;
    }
    int bit = reachInRow(down) + right;
    for (int above = -kRadius; above < down; ++above) {
      bit += 2 * reachInRow(above) + 1;
    }
    return bit;
  }

  /// The cells come rotated left by `column`, which spares each row a shift of its own. Halving the range of
  /// rows keeps the chain of ORs short.
  template <int kFirst, int kLast>
  [[gnu::always_inline]] static std::uint64_t gatherRows(const std::uint32_t* centre_row, unsigned column) {
    if constexpr (kFirst == kLast) {
      const std::uint64_t cells = centre_row[kFirst] & kLayout.windows[reachInRow(kFirst)][column];
      return std::rotl(cells, bitAt(kFirst, 0));
    } else {
      constexpr int kMiddle = kFirst + (kLast - kFirst) / 2;
      return opaque(gatherRows<kFirst, kMiddle>(centre_row, column) |
                    gatherRows<kMiddle + 1, kLast>(centre_row, column));
    }
  }

  template <int kFirst, int kLast>
  [[gnu::always_inline]] static std::uint64_t nearestOfRings(std::uint64_t cells) {
    if constexpr (kFirst == kLast) {
      return cells & kLayout.rings[kFirst];
    } else {
      constexpr int kMiddle = (kFirst + kLast - 1) / 2;
      const std::uint64_t farther = opaque(nearestOfRings<kMiddle + 1, kLast>(cells));
      const std::uint64_t closer = nearestOfRings<kFirst, kMiddle>(cells);
      return opaque(closer != 0 ? closer : farther);
    }
  }

  /// The cells of the rectangle with corners `from` and `to`.
  static constexpr std::uint64_t between(Cell from, Cell to) {
    std::uint64_t cells = 0;
    for (int down = std::min(from.row, to.row); down <= std::max(from.row, to.row); ++down) {
      for (int right = std::min(from.column, to.column); right <= std::max(from.column, to.column); ++right) {
        cells |= std::uint64_t{1} << bitAt(down, right);
      }
    }
    return cells;
  }

  struct Layout {
    std::array<std::uint64_t, kRadius + 1> rings{};
    std::array<std::array<std::uint32_t, kSide.max>, kRadius + 1> windows{};  ///< By reach, then by column.
    std::array<std::ptrdiff_t, 64> down{};
    std::array<int, 64> right{};
    std::array<int, 64> distance{};
    std::array<std::uint64_t, 64> along_then_down{};
    std::array<std::uint64_t, 64> down_then_along{};
  };

  static constexpr Layout kLayout = [] {
    Layout layout;
    for (int reach = 0; reach <= kRadius; ++reach) {
      for (int column = 0; column < kSide.max; ++column) {
        layout.windows[reach][column] = ((2U << 2 * reach) - 1) << column >> reach;
      }
    }
    for (int down = -kRadius; down <= kRadius; ++down) {
      for (int right = -reachInRow(down); right <= reachInRow(down); ++right) {
        const int bit = bitAt(down, right);
        layout.down[bit] = down;
        layout.right[bit] = right;
        layout.distance[bit] = magnitude(down) + magnitude(right);
        layout.rings[layout.distance[bit]] |= std::uint64_t{1} << bit;
        layout.along_then_down[bit] = between({}, {0, right}) | between({0, right}, {down, right});
        layout.down_then_along[bit] = between({}, {down, 0}) | between({down, 0}, {down, right});
      }
    }
    return layout;
  }();
};

}  // namespace sharklab::baby_shark::solver
