#include "stress/evidence/small_runs.hpp"

#include <algorithm>

#include "stress/judge/steady_trial.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr double kRunsPerColdRun = 4;
constexpr double kRunsPerBriefSecond = 300;  ///< What a run that does not end costs.
constexpr std::size_t kSmallCaseBytes = 200;
constexpr std::size_t kSmallCaseDigits = 3;

/// A short input can take long through one large value.
std::size_t digitsOfLargestIn(std::string_view input) {
  constexpr std::size_t kMostDigitsOfNumber = 19;
  std::size_t most = 0;
  for (const std::string_view word : splitWords(input)) {
    const bool is_number = word.size() <= kMostDigitsOfNumber && !word.starts_with('0') &&
                           word.find_first_not_of("0123456789") == std::string_view::npos;
    most = std::max(most, is_number ? word.size() : 0);
  }
  return most;
}

}  // namespace

SmallRuns::SmallRuns(const Judge& judge, const Failure& shrunk)
    : judge_(judge),
      failure_(shrunk.trial),
      most_bytes_(std::max(kSmallCaseBytes, 2 * shrunk.failing.input.size())),
      most_digits_(std::max(kSmallCaseDigits, digitsOfLargestIn(shrunk.failing.input) + 1)) {}

double SmallRuns::share() const {
  return judge_.executor().runsWarm() ? 1 : 1 / kRunsPerColdRun;
}

bool SmallRuns::isOutsize(std::string_view input) const {
  return input.size() > most_bytes_ || digitsOfLargestIn(input) > most_digits_;
}

Trial SmallRuns::trialOf(const Case& tried) const {
  const runner::Executor& program = judge_.executor();
  const double usual = failure_.hitLimit() ? 0 : failure_.cpu_seconds;
  return steadyTrial(judge_, tried,
                     std::min(std::max(program.briefSeconds(), 4 * usual), program.limits().cpu_seconds));
}

bool SmallRuns::passes(const Trial& trial) const {
  return trial.passed() && trial.ended_well && !lacksAnswer(trial);
}

bool SmallRuns::failsAlike(std::string_view input, const Trial& trial) const {
  return trial.failsLike(failure_) && !(trial.hitLimit() && sizeCouldExplainLimit(input)) &&
         !lacksAnswer(trial);
}

bool SmallRuns::tookLong(const Trial& trial) const {
  // The reference has likely run out of time, if it gives no answer.
  return trial.hitLimit() || (lacksAnswer(trial) && judge_.task().oracle->givesAnswers());
}

double SmallRuns::costOf(const Trial& trial) const {
  return 1 + (tookLong(trial) ? kRunsPerBriefSecond * judge_.executor().briefSeconds() : 0);
}

}  // namespace sharklab::stress
