// What the rule book of this problem is put together from. See RuleParts.
#pragma once

#include "naive/baby_shark.hpp"
#include "stress/make_rule_book.hpp"

namespace sharklab::baby_shark {

enum Fault : int {
  kNoFault,
  kVisitOrderTies,
  kLeftmostFirst,
  kReversedTies,
  kTiesByRowOnly,
  kTiesByPosition,
  kForgetsBlockedFish,
  kStopsAtUnreachable,
  kManhattanDistance,
  kManhattanChoice,
  kSwimsThroughLarger,
  kBlockedByEqual,
  kEatsEqual,
  kNineLeftOnGrid,
  kNineIsPrey,
  kStartsAtSizeOne,
  kMealCountNotReset,
  kGrowsLate,
  kGrowsBySizeEaten,
  kSizeCapped,
  kDetourCutOff,
  kDistanceSentinel,
  kDistanceInByte,
  kHangsOnUnreachable,
  kNoVisitedSet,
  kSizeTableOverrun,
  kFrontierOverrun,
  kGridTooSmall,
};

std::span<const stress::Mistake> mistakes();
std::optional<Answer> runVaried(const Input& input, int fault, int variant,
                                const Observer<naive::Step>& observer);

std::span<const stress::Event> events();
std::span<const stress::Quantity> quantities();
stress::Facts measure(const Input& input, const stress::Run<naive::Step>& run);

stress::Film film(const Input& input, const stress::Run<naive::Step>& run);
std::vector<stress::TypedChange<Input>> singleChanges(const Input& input);

}  // namespace sharklab::baby_shark
