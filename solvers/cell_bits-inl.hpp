// Turns a grid of small numbers into bit masks, a vector of cells at a time.
// Like every -inl.hpp file, it has no include guard: a solver includes it once for each SIMD target.

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "problems/board.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::solvers::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE std::uint64_t bitsOf(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// Bit i of word k is binary digit k of cell i. Requires a side from 2 to 8.
template <int kDigits>
HWY_INLINE std::array<std::uint64_t, kDigits> digitsOfSmallGrid(const Board<>& grid) {
  const hn::CappedTag<std::int32_t, 4> tag;
  const int lanes = static_cast<int>(hn::Lanes(tag));
  const int count = grid.rows * grid.rows;
  std::array<std::uint64_t, kDigits> words{};
  for (int next = 0; next < count; next += lanes) {
    // The last vector overlaps the one before it, so nothing is read past the end.
    const int first = std::min(next, count - lanes);
    const auto cells = hn::LoadU(tag, &grid.cells[first]);
    HWY_UNROLL(8)
    for (int digit = 0; digit < kDigits; ++digit) {
      words[digit] |= bitsOf(tag, hn::TestBit(cells, hn::Set(tag, 1 << digit))) << first;
    }
  }
  return words;
}

/// The cells of a larger grid as bytes. Requires 16 to kMaxCells cells, each from 0 to 127.
template <int kMaxCells>
class CellBytes {
 public:
  HWY_INLINE explicit CellBytes(const Board<>& grid) {
    const hn::CappedTag<std::int32_t, 16> tag;
    const hn::Rebind<std::int8_t, decltype(tag)> byte_tag;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const int count = grid.rows * grid.rows;
    const int* cells = grid.cells.data();
    std::fill_n(bytes_.data() + count, kWordBits, 0);
    const std::ptrdiff_t last = count - lanes;
    HWY_UNROLL(4)
    for (std::ptrdiff_t first = 0; first < last; first += lanes) {
      hn::StoreU(hn::DemoteTo(byte_tag, hn::LoadU(tag, cells + first)), byte_tag, &bytes_[first]);
    }
    hn::StoreU(hn::DemoteTo(byte_tag, hn::LoadU(tag, cells + last)), byte_tag, &bytes_[last]);
  }

  /// Bit i says whether cell first + i exceeds `limit`. Cells past the end hold 0.
  [[nodiscard]] HWY_INLINE std::uint64_t above(int limit, int first) const {
    const hn::CappedTag<std::int8_t, kWordBits> tag;
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < kWordBits; lane += hn::Lanes(tag)) {
      bits |= bitsOf(tag, hn::Gt(hn::LoadU(tag, &bytes_[first + lane]), hn::Set(tag, limit))) << lane;
    }
    return bits;
  }

  /// Bit i is binary digit `digit` of cell first + i, for i below kWidth.
  template <int kWidth = 64>
  [[nodiscard]] HWY_INLINE std::uint64_t digits(int digit, int first) const {
    const hn::CappedTag<std::int8_t, kWidth> tag;
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(tag)) {
      bits |= bitsOf(tag, hn::TestBit(hn::LoadU(tag, &bytes_[first + lane]), hn::Set(tag, 1 << digit)))
              << lane;
    }
    return bits;
  }

 private:
  static constexpr int kWordBits = 64;

  alignas(kWordBits) std::array<std::int8_t, kMaxCells + kWordBits> bytes_;
};

}  // namespace sharklab::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
