// What the rule book of this problem is put together from. See RuleParts.
#pragma once

#include "naive/rain_dance.hpp"
#include "stress/make_rule_book.hpp"

namespace sharklab::rain_dance {

enum Fault : int {
  kNoFault,
  kStopsWithoutClouds,
  kKeepsOldClouds,
  kDiagonalsWrap,
  kWrapOffByOne,
  kWrongModulus,
  kAbsoluteRemainder,
  kWholeLapSkipped,
  kMirroredDirections,
  kDirectionOffByOne,
  kOneDirectionWrong,
  kFirstCloudsMisplaced,
  kCopiesToNeighbours,
  kRainAndCopyInOneLoop,
  kWrongNeighbours,
  kOneDiagonalMissed,
  kEdgeNeighboursIgnored,
  kWetMeansTwo,
  kCopiesAmounts,
  kMarksNeverCleared,
  kMarksBeforeMoving,
  kCloudsOnRainedCells,
  kCloudNeedsThree,
  kLastCloudsNotFormed,
  kWaterCapped,
  kWaterInByte,
  kTotalInShort,
  kNegativeRemainder,
  kTooFewLaps,
  kCloudBufferOverrun,
  kGridTooSmall,
  kMoveListTooShort,
};

std::span<const stress::Mistake> mistakes();
std::optional<Answer> runVaried(const Input& input, int fault, int variant,
                                const Observer<naive::Step>& observer);

std::span<const stress::Event> events();
std::span<const stress::Quantity> quantities();
stress::Facts measure(const Input& input, const stress::Run<naive::Step>& run);

stress::Film film(const Input& input, const stress::Run<naive::Step>& run);
std::vector<stress::TypedChange<Input>> singleChanges(const Input& input);

}  // namespace sharklab::rain_dance
