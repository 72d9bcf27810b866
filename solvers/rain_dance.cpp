// The water is ten bit planes: plane k holds binary digit k of every cell. Clouds are one more plane, moved
// by rotation. A move is then a short circuit of logic gates, applied to 64 cells or more at once, with no
// branch.
#include "solvers/rain_dance.hpp"

#include "solvers/simd_target.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/rain_dance.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/cell_bits-inl.hpp"
#include "solvers/rain_dance/planes-inl.hpp"
#include "solvers/rain_dance/small_field-inl.hpp"
#include "solvers/rain_dance/large_field-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sharklab::rain_dance::solver::HWY_NAMESPACE {

template <bool kObserved>
Answer simulate(const Input& input, const Observer<WaterAfterMove>* observer) {
  if (input.water.rows <= solvers::WordBoard::kMaxSide) {
    return danceOnSmallField<kObserved>(input, observer);
  }
  return danceOnLargeField<kObserved>(input, observer);
}

}  // namespace sharklab::rain_dance::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sharklab::rain_dance::solver {

Answer solve(const Input& input) {
  return SHARKLAB_DISPATCH(simulate<false>)(input, nullptr);
}

Answer solve(const Input& input, const Observer<WaterAfterMove>& observer) {
  return observer ? SHARKLAB_DISPATCH(simulate<true>)(input, &observer) : solve(input);
}

}  // namespace sharklab::rain_dance::solver
#endif
