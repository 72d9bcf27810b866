// What the rule book of this problem is put together from. See RuleParts.
#pragma once

#include "naive/fishing_king.hpp"
#include "stress/make_rule_book.hpp"

namespace sharklab::fishing_king {

enum Fault : int {
  kNoFault,
  kOneWayPeriod,
  kOtherAxisPeriod,
  kWrongPeriod,
  kTurnCostsStep,
  kDirectionNotStored,
  kTurnsOnce,
  kDirectionsSwapped,
  kMovesInPlace,
  kEraseSkipsNext,
  kCaughtSharkReturns,
  kStaleCellSize,
  kFightsUnmovedShark,
  kNoEating,
  kWrongWinner,
  kWinnerGrows,
  kWinnerTakesOnlySize,
  kStillSharkVanishes,
  kCatchesFarthest,
  kCatchesWholeColumn,
  kMovesBeforeCatch,
  kWrongColumnCount,
  kRowSentinel,
  kSpeedInByte,
  kTotalInShort,
  kReadsPastEmptyList,
  kCellBufferOverrun,
  kSizeTableOverrun,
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

}  // namespace sharklab::fishing_king
