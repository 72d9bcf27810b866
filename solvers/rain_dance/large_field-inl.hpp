// A field with one word for each row of a plane, and as many rows in a vector as it has lanes.
// O(N / lanes) for each move.

#include "solvers/rain_dance/drift.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::rain_dance::solver::HWY_NAMESPACE {

class LargeField {
 public:
  HWY_INLINE explicit LargeField(const Board<>& grid) : side_(grid.rows) {
    const solvers::HWY_NAMESPACE::CellBytes<kSide.max * kSide.max> cells(grid);
    const auto zero = hn::Zero(kTag);
    for (int plane = 0; plane < kPlanesAtStart; ++plane) {
      store(zero, &planes_[plane][(side_ - 1) / kLanes * kLanes]);
    }
    for (int row = 0; row < side_; ++row) {
      HWY_UNROLL(7)
      for (int plane = 0; plane < kPlanesAtStart; ++plane) {
        planes_[plane][row] = cells.digits(plane, row * side_);
      }
    }
    for (int first = 0; first < side_; first += kLanes) {
      const Vector inside =
          hn::IfThenElseZero(hn::FirstN(kTag, side_ - first), hn::Set(kTag, (1ULL << side_) - 1));
      Water<Vector> water;
      for (int plane = 0; plane < kPlanes; ++plane) {
        water.planes[plane] = plane < kPlanesAtStart ? load(&planes_[plane][first]) & inside : zero;
      }
      water.findTwoOrMore();
      storeWater(water, first);
      store(inside, &inside_[first]);
    }
    clouds_[kRows + side_ - 2] = clouds_[kRows + side_ - 1] = 3;
  }

  HWY_INLINE void dance(Drift drift) {
    // A row's clouds come from `down` rows above it, or else from side - down rows below. One of the two lies
    // outside the field, where there are none.
    const std::uint64_t* from_above = &clouds_[kRows - drift.down];
    const std::uint64_t* from_below = from_above + side_;
    for (int first = 0; first < side_; first += kLanes) {
      const Vector clouds = load(from_above + first) | load(from_below + first);
      const Vector rain =
          (hn::ShiftLeftSame(clouds, drift.right) | hn::ShiftRightSame(clouds, side_ - drift.right)) &
          load(&inside_[first]);
      store(rain, &rain_[first]);
      store(rain | load(&planes_[0][first]) | load(&two_or_more_[first]), &wet_[kLanes + first]);
    }
    for (int first = 0; first < side_; first += kLanes) {
      const Vector above = load(&wet_[kLanes + first - 1]);
      const Vector below = load(&wet_[kLanes + first + 1]);
      Water<Vector> water;
      HWY_UNROLL(10)
      for (int plane = 0; plane < kPlanes; ++plane) {
        water.planes[plane] = load(&planes_[plane][first]);
      }
      water.two_or_more = load(&two_or_more_[first]);
      store(water.update(load(&rain_[first]), above + above, hn::ShiftRight<1>(above), below + below,
                         hn::ShiftRight<1>(below)),
            &clouds_[kRows + first]);
      storeWater(water, first);
    }
  }

  [[nodiscard]] HWY_INLINE Water<std::uint64_t> row(int index) const {
    Water<std::uint64_t> water;
    HWY_UNROLL(10)
    for (int plane = 0; plane < kPlanes; ++plane) {
      water.planes[plane] = planes_[plane][index];
    }
    water.two_or_more = two_or_more_[index];
    return water;
  }

 private:
  using Tag = hn::CappedTag<std::uint64_t, 8>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr int kLanes = hn::MaxLanes(kTag);
  static constexpr int kRows = (kSide.max + 7) / 8 * 8;
  template <int kCount>
  using Words = std::array<std::uint64_t, kCount>;

  HWY_INLINE static Vector load(const std::uint64_t* words) { return hn::LoadU(kTag, words); }
  HWY_INLINE static void store(Vector vector, std::uint64_t* words) { hn::Store(vector, kTag, words); }

  HWY_INLINE void storeWater(const Water<Vector>& water, int first) {
    HWY_UNROLL(10)
    for (int plane = 0; plane < kPlanes; ++plane) {
      store(water.planes[plane], &planes_[plane][first]);
    }
    store(water.two_or_more, &two_or_more_[first]);
  }

  alignas(64) std::array<Words<kRows>, kPlanes> planes_;
  Words<kRows> two_or_more_;
  Words<kRows> inside_;  ///< The cells of the field. No other bit is ever set in the water or the clouds.
  Words<kRows> rain_;
  Words<3 * kRows> clouds_{};        ///< From kRows on.
  Words<kRows + 2 * kLanes> wet_{};  ///< From kLanes on.
  int side_;
};

template <bool kObserved>
HWY_NOINLINE Answer danceOnLargeField(const Input& input, const Observer<WaterAfterMove>* observer) {
  const int side = input.water.rows;
  LargeField field(input.water);
  for (const Move move : input.moves) {
    field.dance(driftOf(move, side));
    if constexpr (kObserved) {
      WaterAfterMove checkpoint{Board<>::square(side, 0)};
      for (int row = 0; row < side; ++row) {
        const Water<std::uint64_t> water = field.row(row);
        for (int column = 0; column < side; ++column) {
          checkpoint.water[{row, column}] = waterAt(water, column);
        }
      }
      (*observer)(checkpoint);
    }
  }
  Answer total = 0;
  for (int row = 0; row < side; ++row) {
    total += totalOf(field.row(row));
  }
  return total;
}

}  // namespace sharklab::rain_dance::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
