#include "stress/search/search.hpp"

#include <mutex>

#include "stress/search/first_failure.hpp"

namespace sharklab::stress {
namespace {

Trial play(const Judge& judge, const Turn& turn) {
  switch (turn.care) {
    case Care::kBrief:
      if (Trial brief = judge.quick(turn.tried); brief.passed() || brief.hitLimit()) {
        return brief;
      }
      return judge.decide(turn.tried, WarmPass::kTrusted);
    case Care::kWarm:
      return judge.decide(turn.tried, WarmPass::kTrusted);
    case Care::kDoubleChecked:
      return judge.decide(turn.tried, WarmPass::kDoubleChecked);
    case Care::kFresh:
      return judge.fresh(turn.tried);
    case Care::kOnlyLimits:
      break;
  }
  Trial trial = judge.unchecked(turn.tried);
  trial.fault = trial.hitLimit() ? trial.fault : runner::Fault();
  return trial;
}

}  // namespace

void Tally::add(const Tally& more) {
  cases += more.cases;
  unchecked += more.unchecked;
  ended_well += more.ended_well;
  seconds += more.seconds;
  for (const auto& [origin, count] : more.by_origin) {
    by_origin[origin] += count;
  }
}

void Findings::add(Findings later) {
  if (!fault) {
    fault = std::move(later.fault);
  }
  if (!put_off) {
    put_off = std::move(later.put_off);
  }
  if (!over_limit) {
    over_limit = std::move(later.over_limit);
  }
  was_ended = was_ended || later.was_ended;
  tally.add(later.tally);
}

Findings search(const Judge& judge, Schedule& schedule, const Budget& budget, const ShowProgress& show) {
  FirstFailure<Failure> faults;
  FirstFailure<Failure> put_off;
  FirstFailure<Failure> over_limit;
  std::mutex mutex;
  Tally tally;
  std::uint64_t left_out = 0;
  const auto attempt = [&](std::uint64_t index) {
    std::optional<Turn> turn = schedule.next(index);
    Trial trial = turn ? play(judge, *turn) : Trial();
    const bool goes_on = !turn || schedule.observe(*turn, trial);
    const std::lock_guard lock(mutex);
    if (!turn || (turn->care == Care::kBrief && trial.hitLimit())) {
      ++left_out;
      return goes_on;
    }
    ++tally.by_origin[turn->tried.origin];
    tally.unchecked += trial.is_checked ? 0 : 1;
    tally.ended_well += trial.ended_well ? 1 : 0;
    if (trial.passed()) {
      return goes_on;
    }
    auto& kind =
        trial.hitLimit() ? over_limit : (judge.task().inputs->shrinksWell(turn->tried) ? faults : put_off);
    kind.offer(index, {std::move(turn->tried), std::move(trial)});
    return goes_on && &kind != &faults;
  };
  const Searched searched = tryInOrder(budget, attempt, show);
  tally.cases = searched.cases - std::min(left_out, searched.cases);
  tally.unchecked = std::min(tally.unchecked, tally.cases);
  tally.seconds = searched.seconds;
  return {faults.get(), put_off.get(), over_limit.get(), searched.failing_index.has_value(),
          std::move(tally)};
}

}  // namespace sharklab::stress
