// Unfold the bounces, and a shark goes round a cycle of 2(L-1) places at a constant rate: a second is one
// addition, whatever its speed. The grid is never cleared between seconds; a cell holds the second at which
// it was last taken.
#include "solvers/fishing_king.hpp"

#include "solvers/simd_target.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/fishing_king.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/fishing_king/few_sharks.hpp"
#include "solvers/fishing_king/shoal-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace sharklab::fishing_king::solver::HWY_NAMESPACE {

template <bool kObserved>
Answer simulate(const Input& input, const Observer<Catch>* observer) {
  if (input.sharks.size() * input.columns < kMovesAmongFew) {
    return fishAmongFew<kObserved>(input, observer);
  }
  return fishInShoal<kObserved>(input, observer);
}

}  // namespace sharklab::fishing_king::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sharklab::fishing_king::solver {

Answer solve(const Input& input) {
  return SHARKLAB_DISPATCH(simulate<false>)(input, nullptr);
}

Answer solve(const Input& input, const Observer<Catch>& observer) {
  return observer ? SHARKLAB_DISPATCH(simulate<true>)(input, &observer) : solve(input);
}

}  // namespace sharklab::fishing_king::solver
#endif
