// Searches of the whole sea, for a meal that is not close by.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "solvers/baby_shark/rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::baby_shark::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Breadth-first search of the whole sea, folded into seven words. Word k holds rows k, k + 7 and k + 14,
/// each with a spare bit, so the rows above and below are the neighbouring words.
class FoldedSearch {
 public:
  HWY_INLINE static Target run(Spot shark, const Rows& prey_rows, const Rows& wall_rows, int side) {
    const Words prey = fold(prey_rows);
    if (isEmpty(prey)) {
      return {};
    }
    Words open = fold(wall_rows);
    HWY_UNROLL(7)
    for (int word = 0; word < kWords; ++word) {
      open[word] ^= kWholeSea[side][word];
    }
    const auto row = static_cast<unsigned>(shark.row);
    Words reached;
    HWY_UNROLL(7)
    for (unsigned word = 0; word < kWords; ++word) {
      reached[word] = std::uint64_t{word == row % kWords} << (row / kWords * kRowBits + shark.column);
    }
    Words earlier{};
    for (int distance = 1;; ++distance) {
      Words found;
      std::uint64_t above = reached.back() << kRowBits;
      const std::uint64_t below_last = reached.front() >> kRowBits;
      HWY_UNROLL(7)
      for (int word = 0; word < kWords; ++word) {
        const std::uint64_t here = reached[word];
        const std::uint64_t below = word + 1 < kWords ? reached[word + 1] : below_last;
        reached[word] = (here | here << 1 | here >> 1 | above | below) & open[word];
        found[word] = reached[word] & prey[word];
        above = here;
      }
      if (!isEmpty(found)) {
        return {firstCell(found), distance};
      }
      if (distance % kLevelsPerCheck == 0 && std::exchange(earlier, reached) == reached) {
        return {};
      }
    }
  }

 private:
  static constexpr int kLevelsPerCheck = 16;  ///< How often to see whether the search has run out of cells.
  static constexpr int kWords = 7;
  static constexpr int kRowBits = kSide.max + 1;
  static constexpr std::uint64_t kRowMask = (1U << kRowBits) - 1;
  static_assert(3 * kRowBits <= 64 && 3 * kWords >= kSide.max);
  using Words = std::array<std::uint64_t, kWords>;

  static constexpr auto kWholeSea = [] {
    std::array<Words, kSide.max + 1> seas{};
    for (int side = 0; side <= kSide.max; ++side) {
      for (int row = 0; row < side; ++row) {
        seas[side][row % kWords] |= ((std::uint64_t{1} << side) - 1) << row / kWords * kRowBits;
      }
    }
    return seas;
  }();

  HWY_INLINE static Words fold(const Rows& rows) {
    Words words;
    HWY_UNROLL(7)
    for (int word = 0; word < kWords; ++word) {
      words[word] = rows[word] | std::uint64_t{rows[word + kWords]} << kRowBits |
                    std::uint64_t{rows[word + 2 * kWords]} << 2 * kRowBits;
    }
    return words;
  }

  HWY_INLINE static std::uint64_t unionOf(const Words& words) {
    return words[0] | words[1] | words[2] | words[3] | words[4] | words[5] | words[6];
  }

  HWY_INLINE static bool isEmpty(const Words& words) { return unionOf(words) == 0; }

  HWY_INLINE static Spot firstCell(const Words& words) {
    const int third = std::countr_zero(unionOf(words)) / kRowBits;
    std::uint64_t first = ~std::uint64_t{0};
    HWY_UNROLL(7)
    for (int word = 0; word < kWords; ++word) {
      // The word, then its cells in that third. With no cells the key wraps round to be the largest.
      const std::uint64_t cells = words[word] >> third * kRowBits & kRowMask;
      first = std::min(first, (cells - 1) | word * (kRowMask + 1));
    }
    return {third * kWords + static_cast<int>(first >> kRowBits), std::countr_zero(first + 1)};
  }
};

/// With no walls, distance is rows apart plus columns apart. Every row offers its nearest fish on each side
/// as a key of distance, row and column, and the least key is the one that the rules choose.
HWY_INLINE Target searchOpenWater(Spot shark, const Rows& prey) {
  const hn::CappedTag<std::int32_t, 8> tag;
  const hn::RebindToFloat<decltype(tag)> float_tag;
  const auto zero = hn::Zero(tag);
  const auto leftwards = hn::Set(tag, (2 << shark.column) - 1);
  const auto column = hn::Set(tag, shark.column);
  const auto bias = hn::Set(tag, 127);
  const auto none = hn::Set(tag, 1 << 20);
  auto best = none;
  for (int first = 0; first < kSide.max; first += static_cast<int>(hn::Lanes(tag))) {
    const auto row = hn::Iota(tag, first);
    const auto fish = hn::LoadU(tag, reinterpret_cast<const std::int32_t*>(&prey[first]));
    const auto right = hn::AndNot(leftwards, fish);
    const auto row_key = hn::ShiftLeft<10>(hn::Abs(row - hn::Set(tag, shark.row))) + hn::ShiftLeft<5>(row);
    for (const auto side : {fish & leftwards, right & (zero - right)}) {
      // The exponent of a float is the number of its highest bit. No bit gives -127, which is too far to win.
      const auto highest = hn::ShiftRight<23>(hn::BitCast(tag, hn::ConvertTo(float_tag, side))) - bias;
      best = hn::Min(best, row_key + highest + hn::ShiftLeft<10>(hn::Abs(highest - column)));
    }
  }
  const int key = hn::GetLane(hn::MinOfLanes(tag, best));
  return {{key >> 5 & 31, key & 31}, key >> 10 < 2 * kSide.max ? key >> 10 : 0};
}

}  // namespace sharklab::baby_shark::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
