#include "stress/session/follow.hpp"

#include <fmt/ranges.h>

#include "runner/adapt/adapt.hpp"
#include "stress/follow/departure.hpp"
#include "stress/suspects/causes.hpp"
#include "stress/suspects/suspects.hpp"
#include "stress/suspects/time_spent.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

constexpr double kShareToMatch = 0.75;
/// Times the seconds for tracing. The start of a run on a large input may be spent on other things than the
/// rest.
constexpr double kMostToSampleLargeInput = 5;
/// Of the time. On a small input, the loop that keeps the run from ending takes nearly all of it.
constexpr double kLeastShareOnSmallInput = 0.9;
constexpr double kLeastShareOnLargeInput = 0.5;

std::vector<SuspectLine> withTheirText(std::vector<SuspectLine> suspects,
                                       const std::vector<std::string>& source) {
  std::erase_if(suspects, [&](const SuspectLine& suspect) {
    return suspect.line < 1 || suspect.line > std::ssize(source);
  });
  for (SuspectLine& suspect : suspects) {
    suspect.text = trimmed(source[suspect.line - 1]);
  }
  return suspects;
}

TimeSpent sampleRun(const Judge& judge, runner::Tracer& tracer, const Case& tried, double trace_seconds,
                    const SourceOutline& outline) {
  const bool is_large = sizeCouldExplainLimit(tried.input);
  const double seconds = std::min(judge.executor().limits().cpu_seconds,
                                  (is_large ? kMostToSampleLargeInput : 1) * trace_seconds);
  const runner::Traced traced = tracer.trace(judge.fedInput(tried), runner::Watch::kStack, seconds);
  return timeSpentIn(traced.recording.stacks, std::min(traced.run.cpu_seconds, seconds),
                     is_large ? kLeastShareOnLargeInput : kLeastShareOnSmallInput, outline);
}

void addDeparture(Following following, Clues& clues, Inspection& inspection) {
  inspection.states = std::move(following.states);
  inspection.departure = std::move(following.departure);
  if (inspection.departure && inspection.departure->line != 0) {
    clues.certain.insert(clues.certain.begin(),
                         {inspection.departure->line, "", tr("it wrote the wrong value")});
    clues.wrote_wrong_value = true;
  }
  if (inspection.departure) {
    clues.moment = following.moment;
    clues.last_right = following.last_right;
    clues.steps = std::move(following.steps);
  }
}

}  // namespace

Inspection untracedRun(const runner::Program& program, const Trial& failure, const runner::Fault& finding) {
  Inspection inspection{
      .file_name = program.path().filename(),
      .prints = {failure.prints.output, runner::inUsersTerms(failure.prints.errors, program.path())}};
  if (const runner::Syntax syntax = program.language().syntax; syntax != runner::Syntax::kNone) {
    Notes unheeded;
    const runner::Source source = runner::readSource(readFile(program.path()), syntax, unheeded);
    const std::vector<std::string_view> lines = splitLines(source.text());
    inspection.source.assign(lines.begin(), lines.end());
  }
  const bool is_finding = failure.fault.verdict == Verdict::kUndefinedBehavior;
  const int found_at = is_finding ? failure.fault.line : finding.line;
  const int crashed_at = is_finding || failure.fault.line == found_at ? 0 : failure.fault.line;
  inspection.suspects = withTheirText({{found_at, "", tr("the sanitizers stop the program here")},
                                       {crashed_at, "", tr("the program crashes here")}},
                                      inspection.source);
  return inspection;
}

void follow(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Failure& shrunk,
            double seconds, Inspection& inspection) {
  const SourceOutline outline(
      runner::Source(fmt::format("{}", fmt::join(inspection.source, "\n")), tracer.syntax()));
  const bool is_small = !sizeCouldExplainLimit(shrunk.failing.input);
  Inspection followed = inspection;
  Clues clues{inspection.suspects};
  std::vector<Observed> runs;
  if (is_small || !shrunk.trial.hitLimit()) {
    runs = observeAround(judge, rules, tracer, shrunk, seconds);
    const runner::Recording& recording = runs.front().recording;
    if (clues.certain.empty() && shrunk.trial.fault.kind.starts_with("SIG") && runs.front().crashed &&
        !recording.is_cut && recording.end() > 0) {
      clues.certain.push_back(
          {recording.visits.back().line, "", tr("it is the last line that runs before the crash")});
    }
  }
  if (shrunk.trial.fault.verdict == Verdict::kTimeLimit || (is_small && shrunk.trial.hitLimit())) {
    const TimeSpent spent = sampleRun(judge, tracer, shrunk.failing, seconds, outline);
    followed.time_spent = spent.sentences;
    clues.certain.insert(clues.certain.end(), spent.lines.begin(), spent.lines.end());
  }
  if (!runs.empty() && runs.front().failed) {
    Following following = followState(runs, kShareToMatch * seconds);
    if (const auto exit = following.last_pass
                              ? lastTestOfLoop(runs.front().recording, *following.last_pass, outline)
                              : std::nullopt) {
      clues.certain.push_back(*exit);
    }
    addDeparture(std::move(following), clues, followed);
  }
  followed.suspects = withTheirText(suspectsOf(clues, outline, runs), inspection.source);
  inspection = std::move(followed);
}

}  // namespace sharklab::stress
