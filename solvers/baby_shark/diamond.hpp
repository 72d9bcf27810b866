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
    // The top four rows take a shift more, so they get the shorter side of the tree.
    const std::uint32_t* centre_row = &rows[centre.row];
    return opaque(gatherRows<-kRadius, 3 - kRadius>(centre_row, centre.column) |
                  gatherRows<4 - kRadius, kRadius>(centre_row, centre.column));
  }

  /// Of the gathered cells, the closest ones; 0 if there are none. The centre is left out.
  [[gnu::always_inline]] static std::uint64_t nearest(std::uint64_t cells) {
    std::uint64_t ring = opaque(cells & kLayout.rings[kRadius]);
#pragma GCC unroll 4
    for (int radius = kRadius - 1; radius >= 1; --radius) {
      const std::uint64_t closer = cells & kLayout.rings[radius];
      ring = opaque(closer != 0 ? closer : ring);
    }
    return ring;
  }

  [[gnu::always_inline]] static bool hasClearPath(int bit, std::uint64_t walls) {
    return std::min(walls & kLayout.along_then_down[bit], walls & kLayout.down_then_along[bit]) == 0;
  }

  [[gnu::always_inline]] static Target targetAt(int bit, Spot centre) {
    return {{centre.row + kLayout.down[bit], centre.column + kLayout.right[bit]}, kLayout.distance[bit]};
  }

 private:
  /// Hides a value from the optimizer, which would turn choices into branches and a tree of ORs into a chain.
  [[gnu::always_inline]] static std::uint64_t opaque(std::uint64_t value) {
    asm("" : "+r"(value));
    return value;
  }

  static constexpr int magnitude(int value) { return value < 0 ? -value : value; }
  static constexpr int reachInRow(int down) { return kRadius - magnitude(down); }

  static constexpr int bitAt(int down, int right) {
    int bit = reachInRow(down) + right;
    for (int above = -kRadius; above < down; ++above) {
      bit += 2 * reachInRow(above) + 1;
    }
    return bit;
  }

  /// Halving the range of rows keeps the chain of ORs short.
  template <int kFirst, int kLast>
  [[gnu::always_inline]] static std::uint64_t gatherRows(const std::uint32_t* centre_row, int column) {
    if constexpr (kFirst == kLast) {
      constexpr int kReach = reachInRow(kFirst);
      constexpr std::uint64_t kMask = ((std::uint64_t{2} << 2 * kReach) - 1) << bitAt(kFirst, -kReach);
      constexpr int kCentre = bitAt(kFirst, 0);
      const std::uint64_t row = centre_row[kFirst];
      // The shark's column goes to bit kCentre: in one shift where that is always to the left.
      if constexpr (kCentre >= kSide.max) {
        return row << (kCentre - column) & kMask;
      } else {
        return row << (32 - column) >> (32 - kCentre) & kMask;
      }
    } else {
      constexpr int kMiddle = kFirst + (kLast - kFirst) / 2;
      return opaque(gatherRows<kFirst, kMiddle>(centre_row, column) |
                    gatherRows<kMiddle + 1, kLast>(centre_row, column));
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
    std::array<std::ptrdiff_t, 64> down{};
    std::array<int, 64> right{};
    std::array<int, 64> distance{};
    std::array<std::uint64_t, 64> along_then_down{};
    std::array<std::uint64_t, 64> down_then_along{};
  };

  static constexpr Layout kLayout = [] {
    Layout layout;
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
