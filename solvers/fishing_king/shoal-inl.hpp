// For many sharks. Each is one 32-bit word, and they are kept largest first, so the first to take a cell is
// the one that survives and no size is ever compared. A size is needed only for a catch: winding the phase
// back gives the cell that the shark started in, which identifies it. O(1) for each shark in each second.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "solvers/fishing_king/cycle.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::fishing_king::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

class Shoal {
 public:
  HWY_INLINE explicit Shoal(const Input& input)
      : rows_(input.rows), down_(Cycle::along(input.rows)), across_(Cycle::along(input.columns)) {
    std::fill_n(taken_at_.data(), input.columns << kColumnShift, 0);
    sortBySize(input.sharks);
  }

  [[nodiscard]] bool isEmpty() const { return count_ == 0; }

  /// Removes the shark nearest the shore in the column that the angler is at. The size is 0 if there is none.
  HWY_INLINE Catch catchNearest(int second) {
    const std::uint8_t* column = &taken_at_[second << kColumnShift];
    const auto* taken = static_cast<const std::uint8_t*>(std::memchr(column, stampOf(second), rows_));
    if (taken == nullptr) {
      return {};
    }
    std::uint32_t* const shark = sharkIn(taken - taken_at_.data());
    const int size = size_by_start_[startOf(*shark, second)];
    std::copy(shark + 1, sharks_.data() + count_, shark);
    --count_;
    return {{static_cast<int>(taken - column), second}, size};
  }

  HWY_INLINE void swim() {
    const auto byte = hn::Set(kTag, 0xFF);
    const auto down_period = hn::Set(kTag, down_.period);
    const auto across_period = hn::Set(kTag, across_.period);
    const auto keep_column = hn::Set(kTag, kStepMask | kAcross | kColumnMask);
    const auto keep_row = hn::Set(kTag, kStepMask | kAcross | kRowMask);
    for (std::size_t first = 0, count = count_; first < count; first += kLanes) {
      const auto shark = hn::Load(kTag, &sharks_[first]);
      const auto across = hn::TestBit(shark, hn::Set(kTag, kAcross));
      const auto period = hn::IfThenElse(across, across_period, down_period);
      const auto sum = (hn::ShiftRight<kPhaseShift>(shark) & byte) + hn::ShiftRight<kStepShift>(shark);
      const auto phase = hn::Min(sum, sum - period);
      const auto position = hn::Min(phase, period - phase);
      const auto moved = hn::IfThenElse(across, (shark & keep_row) | hn::ShiftLeft<kColumnShift>(position),
                                        (shark & keep_column) | position);
      hn::Store(moved | hn::ShiftLeft<kPhaseShift>(phase), kTag, &sharks_[first]);
    }
  }

  HWY_INLINE void keepFirstInEachCell(int second) {
    const std::uint8_t stamp = stampOf(second);
    std::size_t kept = 0;
    HWY_UNROLL(4)
    for (std::size_t index = 0, count = count_; index < count; ++index) {
      const std::uint32_t shark = sharks_[index];
      sharks_[kept] = shark;
      kept += taken_at_[shark & kCellMask] < stamp ? 1 : 0;
      taken_at_[shark & kCellMask] = stamp;
    }
    count_ = kept;
  }

 private:
  // The fields of a shark, from its lowest bit: row 7, column 7, unused 1, axis 1, phase 8, step 8.
  static constexpr int kColumnShift = 7;
  static constexpr int kPhaseShift = 16;
  static constexpr int kStepShift = 24;
  static constexpr std::uint32_t kRowMask = (1U << kColumnShift) - 1;
  static constexpr std::uint32_t kColumnMask = kRowMask << kColumnShift;
  static constexpr std::uint32_t kCellMask = kRowMask | kColumnMask;
  static constexpr std::uint32_t kPresent = 1U << 14;
  static constexpr std::uint32_t kAcross = 1U << 15;
  static constexpr std::uint32_t kStepMask = 0xFFU << kStepShift;
  static constexpr int kCells = kSide.max << kColumnShift;
  static_assert(kSide.max <= kRowMask && 2 * (kSide.max - 1) <= 0xFF);

  static constexpr hn::CappedTag<std::uint32_t, 16> kTag{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kTag);

  static std::uint8_t stampOf(int second) { return second + 1; }

  /// Sizes are distinct and small, so each shark goes straight to its own slot, and the gaps are then closed.
  HWY_INLINE void sortBySize(const std::vector<Shark>& sharks) {
    sharks_.fill(0);
    const std::array<Cycle, 2> cycles{down_, across_};
    for (const Shark& shark : sharks) {
      const unsigned across = isVertical(shark.direction) ? 0 : 1;
      const Cycle cycle = cycles[across];
      const unsigned position = shark.cell.row + ((shark.cell.column - shark.cell.row) & -across);
      const unsigned cell = shark.cell.column << kColumnShift | shark.cell.row;
      sharks_[kSize.max - shark.size] = cell | kPresent | across * kAcross |
                                        cycle.phaseOf(position, isOutwards(shark.direction)) << kPhaseShift |
                                        cycle.stepOf(shark.speed) << kStepShift;
      size_by_start_[cell] = shark.size;
      taken_at_[cell] = stampOf(0);
    }
    std::size_t kept = 0;
    for (std::size_t first = 0; first < kSize.max; first += kLanes) {
      if (!hn::AllTrue(kTag, hn::Load(kTag, &sharks_[first]) == hn::Zero(kTag))) {
        for (std::size_t slot = first; slot < first + kLanes; ++slot) {
          const std::uint32_t shark = sharks_[slot];
          sharks_[kept] = shark;
          kept += shark != 0 ? 1 : 0;
        }
      }
    }
    count_ = kept;
  }

  /// Requires a shark in `cell`. Stale words lie only past the living ones, so the first match is alive.
  HWY_INLINE std::uint32_t* sharkIn(std::uint32_t cell) {
    for (std::uint32_t* first = sharks_.data();; first += kLanes) {
      const auto matches = (hn::Load(kTag, first) & hn::Set(kTag, kCellMask)) == hn::Set(kTag, cell);
      if (!hn::AllFalse(kTag, matches)) {
        return first + hn::FindFirstTrue(kTag, matches);
      }
    }
  }

  [[nodiscard]] std::uint32_t startOf(std::uint32_t shark, int second) const {
    const bool across = (shark & kAcross) != 0;
    const Cycle cycle = across ? across_ : down_;
    const unsigned steps_back = (cycle.period - (shark >> kStepShift)) * second;
    const unsigned position = cycle.positionAt(((shark >> kPhaseShift & 0xFF) + steps_back) % cycle.period);
    return across ? (shark & kRowMask) | position << kColumnShift : (shark & kColumnMask) | position;
  }

  alignas(64) std::array<std::uint32_t, kSize.max> sharks_;
  static_assert(kSize.max % kLanes == 0);
  std::array<std::uint8_t, kCells> taken_at_;  ///< Bytes, so that the grid stays in the first-level cache.
  std::array<std::uint16_t, kCells> size_by_start_;
  std::size_t count_ = 0;
  int rows_;
  Cycle down_;
  Cycle across_;
};

template <bool kObserved>
HWY_NOINLINE Answer fishInShoal(const Input& input, const Observer<Catch>* observer) {
  Shoal shoal(input);
  Answer total = 0;
  for (int second = 0; second < input.columns && !shoal.isEmpty(); ++second) {
    if (second > 0) {
      shoal.swim();
      shoal.keepFirstInEachCell(second);
    }
    const Catch caught = shoal.catchNearest(second);
    total += caught.size;
    if (kObserved && caught.size != 0) {
      (*observer)(caught);
    }
  }
  return total;
}

}  // namespace sharklab::fishing_king::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
