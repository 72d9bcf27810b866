#include "stress/program/habits.hpp"

#include <algorithm>
#include <set>

#include "runner/text.hpp"

namespace sharklab::stress {
namespace {

Outcome briefly(const Judge& judge, const Case& sample) {
  return judge.quick(sample, judge.program().briefSeconds());
}

/// A program that reads nothing may print one right answer by chance, but not two different ones.
bool readsStandardInput(runner::Program& program, const Challenge& challenge) {
  const Judge lenient(challenge, program, {.last_line = true});
  std::set<std::string> right_answers;
  for (const Case& sample : challenge.samples) {
    if (const Outcome outcome = briefly(lenient, sample); outcome.passed()) {
      right_answers.insert(outcome.expected);
    }
  }
  return right_answers.size() > 1;
}

}  // namespace

std::unique_ptr<runner::Program> buildForChallenge(const std::filesystem::path& path,
                                                   runner::ProgramOptions options,
                                                   const Challenge& challenge) {
  auto fed = std::make_unique<runner::Program>(path, options);
  if (!fed->redirectedFiles() || challenge.samples.empty()) {
    return fed;
  }
  options.feeds_local_files = false;
  auto as_saved = std::make_unique<runner::Program>(path, options);
  return readsStandardInput(*as_saved, challenge) ? std::move(as_saved) : std::move(fed);
}

bool readsTestCount(const Judge& judge, const Failure& failure) {
  const auto passes_samples = [&](bool test_count) {
    const Judge lenient(judge.challenge(), judge.program(), {.last_line = true, .test_count = test_count});
    return std::ranges::all_of(judge.challenge().samples,
                               [&](const Case& sample) { return briefly(lenient, sample).passed(); });
  };
  return !failure.outcome.only_extra_lines && !passes_samples(false) && passes_samples(true);
}

bool printsExtraLines(const Judge& judge, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  const bool may_be_prints =
      outcome.fault.verdict == runner::Verdict::kOutputLimit || runner::splitLines(outcome.actual).size() > 1;
  return outcome.only_extra_lines ||
         (may_be_prints && std::ranges::any_of(judge.challenge().samples, [&](const Case& sample) {
            return briefly(judge, sample).only_extra_lines;
          }));
}

}  // namespace sharklab::stress
