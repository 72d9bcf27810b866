// Searches of the whole sea, for a meal that is not close by.

#include <bit>
#include <cstdint>
#include <limits>

#include "solvers/baby_shark/rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::baby_shark::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> loadRows(Tag tag, const Rows& rows, int first) {
  return hn::BitCast(tag, hn::Load(hn::RebindToUnsigned<Tag>(), &rows[first]));
}

/// Breadth-first search with a row in each lane, so that the whole sea stays in a few registers. Rows are
/// dealt to the vectors in turn, so that a row's neighbours are mostly the same lane of the neighbouring
/// vectors.
class WholeSeaSearch {
 public:
  SHARKLAB_INLINE_IN_RELEASE static Target run(Spot shark, const Rows& prey_rows, const Rows& wall_rows,
                                               int side) {
    Sea prey;
    Sea open;
    Sea reached;
    deal(prey_rows, prey);
    deal(wall_rows, open);
    HWY_UNROLL(6)
    for (int part = 0; part < kParts; ++part) {
      const Vector row = rowsOf(part);
      const Vector inside = hn::IfThenElseZero(row < hn::Set(kTag, side), hn::Set(kTag, (1 << side) - 1));
      reached[part] = hn::IfThenElseZero(row == hn::Set(kTag, shark.row), hn::Set(kTag, 1 << shark.column));
      open[part] = hn::AndNot(open[part], inside);
    }
    if (!overlap(prey, open)) {
      return {};
    }
    for (int distance = 1;;) {
      Sea unreached;
      for (int part = 0; part < kParts; ++part) {
        unreached[part] = hn::Not(reached[part]);
      }
      for (const int limit = distance + kLevelsPerCheck; distance < limit; ++distance) {
        spread(reached, open);
        if (overlap(reached, prey)) {
          return {firstOf(reached, prey), distance};
        }
      }
      if (!overlap(reached, unreached)) {
        return {};
      }
    }
  }

 private:
  using Tag = hn::CappedTag<std::int32_t, 8>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr int kLanes = hn::MaxLanes(kTag);
  static constexpr int kParts = kSide.max / kLanes + 1;  ///< Room for at least one spare row.
  using Sea = Vector[kParts];
  /// How often to see whether the search has run out of cells.
  static constexpr int kLevelsPerCheck = 12;

  HWY_INLINE static bool overlap(const Sea& one, const Sea& other) {
    Vector common = one[0] & other[0];
    HWY_UNROLL(6)
    for (int part = 1; part < kParts; ++part) {
      common = common | (one[part] & other[part]);
    }
    return !hn::AllTrue(kTag, common == hn::Zero(kTag));
  }

  HWY_INLINE static Vector rowsOf(int part) {
    return hn::Iota(kTag, 0) * hn::Set(kTag, kParts) + hn::Set(kTag, part);
  }

  HWY_INLINE static void deal(const Rows& rows, Sea& sea) {
    const auto* masks = reinterpret_cast<const std::int32_t*>(&rows[0]);
    if constexpr (kParts == 3) {
      hn::LoadInterleaved3(kTag, masks, sea[0], sea[1], sea[2]);
    } else {
      for (int part = 0; part < kParts; ++part) {
        sea[part] = hn::GatherIndex(kTag, masks, rowsOf(part));
      }
    }
  }

  /// Only the first and last vectors need their lanes rotated. What wraps round is the spare last row.
  HWY_INLINE static void spread(Sea& reached, const Sea& open) {
    const auto rotation = [](int by) HWY_ATTR {
      return hn::IndicesFromVec(kTag, hn::Iota(kTag, by) & hn::Set(kTag, kLanes - 1));
    };
    const Vector below_last = hn::TableLookupLanes(reached[0], rotation(1));
    Vector above = hn::TableLookupLanes(reached[kParts - 1], rotation(-1));
    HWY_UNROLL(6)
    for (int part = 0; part < kParts; ++part) {
      const Vector here = reached[part];
      const Vector below = part + 1 < kParts ? reached[part + 1] : below_last;
      reached[part] = hn::Or3(hn::Or3(here, here + here, hn::ShiftRight<1>(here)), above, below) & open[part];
      above = here;
    }
  }

  HWY_INLINE static Spot firstOf(const Sea& one, const Sea& other) {
    // A key is a row's number, then its cells.
    Vector first = hn::Set(kTag, std::numeric_limits<std::int32_t>::max());
    HWY_UNROLL(6)
    for (int part = 0; part < kParts; ++part) {
      const Vector cells = one[part] & other[part];
      first = hn::IfThenElse(cells > hn::Zero(kTag),
                             hn::Min(first, cells | hn::ShiftLeft<kSide.max>(rowsOf(part))), first);
    }
    const auto key = static_cast<std::uint32_t>(hn::GetLane(hn::MinOfLanes(kTag, first)));
    return {key >> kSide.max, std::countr_zero(key)};
  }
};

/// With no walls, distance is rows apart plus columns apart. Every row offers its nearest fish on each side
/// as a key of distance, row and column, and the least key is the one that the rules choose.
SHARKLAB_INLINE_IN_RELEASE Target searchOpenWater(Spot shark, const Rows& prey) {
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
    const auto fish = loadRows(tag, prey, first);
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
