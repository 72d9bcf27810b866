// A sea as one bit mask per row.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "problems/baby_shark.hpp"

// Inlining the searches gains a few percent. Under sanitizers it would cost a minute of build time.
#ifdef NDEBUG
#define SHARKLAB_INLINE_IN_RELEASE __attribute__((always_inline)) inline
#else
#define SHARKLAB_INLINE_IN_RELEASE __attribute__((noinline)) inline
#endif

namespace sharklab::baby_shark::solver {

/// A cell whose row is as wide as an address, which takes a widening off the critical path of every meal.
struct Spot {
  std::ptrdiff_t row = 0;
  int column = 0;
};

/// A set of cells. Empty rows above and below spare the searches all bounds checks.
class Rows {
 public:
  static constexpr int kMargin = 8;

  /// In pieces, since g++ would clear the whole with `rep stos`, which is slow to start.
  [[gnu::always_inline]] Rows() {
#pragma GCC unroll 5
    for (std::size_t first = 0; first < masks_.size(); first += kMargin) {
      std::memset(&masks_[first], 0, kMargin * sizeof(std::uint32_t));
    }
  }

  std::uint32_t& operator[](std::ptrdiff_t row) { return *(masks_.data() + kMargin + row); }
  const std::uint32_t& operator[](std::ptrdiff_t row) const { return *(masks_.data() + kMargin + row); }

  void remove(Spot cell) { (*this)[cell.row] &= ~(1U << cell.column); }

 private:
  alignas(32) std::array<std::uint32_t, 32 + kMargin> masks_;
};

struct Target {
  Spot cell;
  int distance = 0;  ///< 0 if the search found nothing.
};

}  // namespace sharklab::baby_shark::solver
