#include "stress/follow/follow.hpp"

#include <fmt/ranges.h>

#include "runner/adapt/adapt.hpp"
#include "stress/follow/departure.hpp"
#include "stress/suspects/suspects.hpp"
#include "stress/suspects/time_spent.hpp"
#include "support/error.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

constexpr double kShareToMatch = 0.75;
constexpr double kSecondsToSampleHang = 0.4;
constexpr double kSecondsToSampleSlowRun = 1.5;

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

Stacks stacksOf(const Judge& judge, runner::Tracer& tracer, const Case& tried, double seconds) {
  return tracer.trace(judge.fedInput(tried), runner::Watch::kStack, seconds).recording.stacks;
}

void addDeparture(Following following, Clues& clues, OwnRun& own) {
  own.states = std::move(following.states);
  own.departure = std::move(following.departure);
  if (own.departure && own.departure->line != 0) {
    clues.certain.insert(clues.certain.begin(),
                         {own.departure->line, "",
                          own.departure->wrote ? tr("it wrote the wrong value")
                                               : tr("it usually changes this value, but did not this time")});
  }
  if (own.departure) {
    clues.moment = following.moment;
    clues.last_right = following.last_right;
    clues.steps = std::move(following.steps);
  }
}

}  // namespace

OwnRun untracedRun(const runner::Program& program, const Outcome& failure, const runner::Fault& finding) {
  OwnRun own{.file_name = program.path().filename(),
             .prints = {failure.prints.output, runner::inUsersTerms(failure.prints.errors, program.path())}};
  if (const runner::Syntax syntax = program.language().syntax; syntax != runner::Syntax::kNone) {
    runner::Notes unheeded;
    const runner::Source source = runner::readSource(readFile(program.path()), syntax, unheeded);
    const std::vector<std::string_view> lines = splitLines(source.text());
    own.source.assign(lines.begin(), lines.end());
  }
  const bool is_finding = failure.fault.verdict == Verdict::kUndefinedBehavior;
  const int found_at = is_finding ? failure.fault.line : finding.line;
  const int crashed_at = is_finding || failure.fault.line == found_at ? 0 : failure.fault.line;
  own.suspects = withTheirText({{found_at, "", tr("the sanitizers stop the program here")},
                                {crashed_at, "", tr("the program crashes here")}},
                               own.source);
  return own;
}

void follow(const Judge& judge, runner::Tracer& tracer, const Failure& shrunk, double seconds, OwnRun& own) {
  const SourceOutline outline(
      runner::Source(fmt::format("{}", fmt::join(own.source, "\n")), judge.program().language().syntax));
  const bool is_small = !isLarge(shrunk.failing.input);
  OwnRun followed = own;
  Clues clues{own.suspects};
  std::vector<Observed> runs;
  if (is_small || !shrunk.outcome.hitLimit()) {
    runs = observeAround(judge, tracer, shrunk, seconds);
    const runner::Recording& recording = runs.front().recording;
    clues.moment = recording.end();
    if (clues.certain.empty() && shrunk.outcome.fault.kind.starts_with("SIG") && runs.front().crashed &&
        !recording.is_cut && recording.end() > 0) {
      clues.certain.push_back(
          {recording.visits.back().line, "", tr("it is the last line that runs before the crash")});
    }
  }
  if (shrunk.outcome.hitLimit()) {
    const Stacks stacks =
        stacksOf(judge, tracer, shrunk.failing, is_small ? kSecondsToSampleHang : kSecondsToSampleSlowRun);
    if (stacks.empty() && shrunk.outcome.fault.verdict == Verdict::kTimeLimit) {
      throw Error(
          tr("the tracer could not interrupt the program, which may be stuck in one call of a library"));
    }
    std::optional<TimeSpent> spent =
        is_small ? endlessLoopOf(stacks, runs.front().recording, outline) : std::nullopt;
    if (!spent && shrunk.outcome.fault.verdict == Verdict::kTimeLimit) {
      spent = busiestLinesOf(stacks, outline);
    }
    if (spent) {
      followed.time_spent = spent->sentences;
      clues.certain.insert(clues.certain.end(), spent->lines.begin(), spent->lines.end());
    }
  }
  if (!runs.empty() && runs.front().failed) {
    Following following = followState(runs, kShareToMatch * seconds);
    if (const int line =
            following.last_pass ? exitLineOf(runs.front().recording, *following.last_pass, outline) : 0) {
      clues.certain.push_back({line, "", tr("it ends the loop before step {}", following.departure->step)});
    }
    addDeparture(std::move(following), clues, followed);
  }
  followed.suspects = withTheirText(suspectsOf(clues, outline, runs), own.source);
  own = std::move(followed);
}

}  // namespace sharklab::stress
