// Sets of cells are bit masks, so one level of a breadth-first search is a few shifts, whatever its width.
// Bits follow reading order, so the lowest bit of the first level that holds prey is the fish that the rules
// choose. The masks of prey and of open water change only when the shark eats or grows.
#include "solvers/baby_shark.hpp"

#include "solvers/simd_target.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/baby_shark.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/cell_bits-inl.hpp"
#include "solvers/baby_shark/small_sea-inl.hpp"
#include "solvers/baby_shark/prey_search-inl.hpp"
#include "solvers/baby_shark/large_sea-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sharklab::baby_shark::solver::HWY_NAMESPACE {

template <bool kObserved>
Answer simulate(const Input& input, const Observer<Meal>* observer) {
  if (input.sea.rows <= solvers::WordBoard::kMaxSide) {
    return huntInSmallSea<kObserved>(input.sea, observer);
  }
  return huntInLargeSea<kObserved>(input.sea, observer);
}

}  // namespace sharklab::baby_shark::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sharklab::baby_shark::solver {

Answer solve(const Input& input) {
  return SHARKLAB_DISPATCH(simulate<false>)(input, nullptr);
}

Answer solve(const Input& input, const Observer<Meal>& observer) {
  return observer ? SHARKLAB_DISPATCH(simulate<true>)(input, &observer) : solve(input);
}

}  // namespace sharklab::baby_shark::solver
#endif
