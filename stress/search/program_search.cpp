#include "stress/search/program_search.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "runner/process/interrupt.hpp"
#include "stress/search/case_search.hpp"
#include "stress/search/first_failure.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::uint64_t kSanitizedCases = 300;
constexpr double kSanitizedSeconds = 2;
constexpr double kSecondsForLimit = 2;

bool runsWorstCases(const Settings& settings) {
  return !settings.only_first_cases && settings.limits.shard.number == 1;
}

std::optional<Case> caseOfTurn(const Task& task, Turn turn) {
  return turn.given != nullptr ? *turn.given : task.case_at(turn.index);
}

void addUsage(const Judge& judge, const Outcome& outcome, Result& result) {
  const Usage most = result.worst_case.value_or(Usage());
  result.worst_case = {std::max(most.cpu_seconds, outcome.cpu_seconds),
                       std::max(most.peak_mb, outcome.peak_mb), judge.program().limits()};
}

void searchWorstCases(const Task& task, SearchLimits limits,
                      const std::function<bool(std::uint64_t index, const Case&)>& passes) {
  limits.cases = task.worst_cases.size();
  search(limits, [&](std::uint64_t index) {
    const std::optional<Case> worst = task.worst_cases[index]();
    return !worst || passes(index, *worst);
  });
}

/// After a limit, tells the inputs that are still worth a run. Thread-safe.
class Reach {
 public:
  [[nodiscard]] bool isLimited() const {
    const std::lock_guard lock(mutex_);
    return overruns_ > 0;
  }

  [[nodiscard]] bool excludes(const Case& tried) const {
    const std::lock_guard lock(mutex_);
    return isLarge(tried.input) && tried.input.size() > shortest_overrun_ / 2;
  }

  /// Returns false once the program finishes too few inputs to go on.
  bool record(const Case& tried, const Outcome& outcome) {
    constexpr int kFewestOverruns = 6;
    constexpr int kMostOverruns = 30;
    const std::lock_guard lock(mutex_);
    if (!outcome.hitLimit()) {
      finished_ += overruns_ > 0 ? 1 : 0;
      return true;
    }
    ++overruns_;
    shortest_overrun_ = std::min(shortest_overrun_, tried.input.size());
    return overruns_ < kFewestOverruns || overruns_ < std::min(finished_, kMostOverruns);
  }

 private:
  mutable std::mutex mutex_;
  int overruns_ = 0;
  int finished_ = 0;
  std::size_t shortest_overrun_ = SIZE_MAX;
};

class ProgramSearch {
 public:
  ProgramSearch(const Judge& judge, const Settings& settings, Result& result)
      : judge_(judge), settings_(settings), result_(result) {}

  Findings run() {
    if (const Problem* problem = judge_.task().built_in) {
      coverage_.emplace(*problem);
    }
    searchCases(
        settings_, [this](Turn turn) { return attempt(turn); }, result_);
    if (coverage_) {
      result_.coverage = coverage_->summary();
    }
    result_.unchecked_cases = std::min<std::uint64_t>(unchecked_, result_.cases);
    result_.warm = judge_.program().runsWarm();
    if (!failures_.get() && !over_limit_.get() && runsWorstCases(settings_)) {
      runWorstCases();
    }
    return {failures_.get() ? failures_.get() : put_off_.get(), over_limit_.get()};
  }

 private:
  Tried attempt(Turn turn) {
    const std::optional<Case> made = caseOfTurn(judge_.task(), turn);
    if (!made || reach_.excludes(*made)) {
      return {.passed = true, .skipped = true};
    }
    const Case& tried = *made;
    if (reach_.isLimited()) {
      const Outcome brief = judge_.quick(tried, judge_.program().briefSeconds());
      if (brief.passed() || brief.hitLimit()) {
        return {.origin = tried.origin, .passed = reach_.record(tried, brief), .skipped = brief.hitLimit()};
      }
    }
    const bool double_check =
        turn.given != nullptr || runner::isDoubleChecked(turn.index / settings_.limits.shard.count);
    Outcome outcome = judge_.decide(tried, double_check ? WarmPass::kDoubleChecked : WarmPass::kTrusted);
    if (coverage_) {
      coverage_->record(tried.input);
    }
    reach_.record(tried, outcome);
    unchecked_ += outcome.has_answer ? 0 : 1;
    return {.origin = tried.origin, .passed = record(turn.index, tried, std::move(outcome))};
  }

  /// Returns whether the search goes on.
  bool record(std::uint64_t index, const Case& tried, Outcome outcome) {
    if (outcome.passed()) {
      return true;
    }
    if (outcome.hitLimit()) {
      over_limit_.offer(index, {tried, std::move(outcome)});
      return true;
    }
    const bool put_off = !judge_.task().is_sure_to_shrink(tried);
    (put_off ? put_off_ : failures_).offer(index, {tried, std::move(outcome)});
    return put_off;
  }

  /// One at a time and fresh, since these are the runs whose time and memory are shown.
  void runWorstCases() {
    settings_.on_stage(tr("worst-case inputs"));
    searchWorstCases(judge_.task(), {}, [&](std::uint64_t index, const Case& worst) {
      Outcome outcome = judge_.fresh(worst);
      addUsage(judge_, outcome, result_);
      return record(index, worst, std::move(outcome)) && !over_limit_.get();
    });
    if (!result_.worst_case && !judge_.task().worst_cases.empty() && !runner::interrupted()) {
      result_.notes.emplace_back(
          tr("All worst-case inputs were left out, so time and memory at full size are not known."));
    }
  }

  const Judge& judge_;
  const Settings& settings_;
  Result& result_;
  FirstFailure<Failure> failures_;
  FirstFailure<Failure> put_off_;
  FirstFailure<Failure> over_limit_;
  Reach reach_;
  std::atomic<std::uint64_t> unchecked_ = 0;
  std::optional<Coverage> coverage_;
};

}  // namespace

Findings searchForFailure(const Judge& judge, const Settings& settings, Result& result) {
  return ProgramSearch(judge, settings, result).run();
}

std::optional<Failure> searchForLimit(const Judge& judge, const Settings& settings, Result& result) {
  std::optional<Failure> found;
  if (runsWorstCases(settings)) {
    searchWorstCases(judge.task(), {.seconds = kSecondsForLimit}, [&](std::uint64_t, const Case& worst) {
      Outcome outcome = judge.fresh(worst);
      if (outcome.ended_well || outcome.hitLimit()) {
        addUsage(judge, outcome, result);
      }
      if (outcome.hitLimit()) {
        found = {worst, std::move(outcome)};
      }
      return !found;
    });
  }
  return found;
}

std::optional<Failure> searchUnderSanitizers(const Judge& judge, Settings settings, Result& result) {
  FirstFailure<Failure> finding;
  // A run that was cut off, or died without a finding, shows nothing.
  std::atomic<std::uint64_t> ended = 0;
  const auto attempt = [&](Turn turn) {
    const std::optional<Case> tried = caseOfTurn(judge.task(), turn);
    if (!tried) {
      return Tried{.passed = true, .skipped = true};
    }
    Outcome outcome = judge.fresh(*tried);
    const bool is_clean = outcome.fault.verdict != runner::Verdict::kUndefinedBehavior;
    ended += is_clean && !outcome.ended_well ? 0 : 1;
    if (!is_clean) {
      finding.offer(turn.index, {*tried, std::move(outcome)});
    }
    return Tried{.origin = tried->origin, .passed = is_clean};
  };
  SearchLimits& limits = settings.limits;
  limits.cases = std::min(limits.cases.value_or(UINT64_MAX), kSanitizedCases * limits.shard.count);
  limits.seconds = kSanitizedSeconds;
  settings.on_search = nullptr;
  Result sanitized;
  searchCases(settings, attempt, sanitized);
  if (!finding.get() && runsWorstCases(settings)) {
    searchWorstCases(judge.task(), {.seconds = kSanitizedSeconds, .jobs = limits.jobs},
                     [&](std::uint64_t index, const Case& worst) {
                       return attempt({index, &worst}).passed;
                     });
  }
  result.sanitized_cases = ended;
  return finding.get();
}

}  // namespace sharklab::stress
