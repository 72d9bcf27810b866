#include "stress/cross_check.hpp"

#include <fmt/core.h>

#include "runner/interrupt.hpp"
#include "runner/stopwatch.hpp"
#include "runner/text.hpp"
#include "stress/case_plan.hpp"
#include "stress/findings.hpp"
#include "stress/shrinker.hpp"

namespace sharklab::stress {
namespace {

Counterexample minimize(const Problem& problem, const Case& failing, double budget_seconds) {
  const runner::Stopwatch clock;
  const Shrunk shrunk = shrink(
      failing.input, problem.inputs.shrink_passes,
      [&](const std::string& input) { return problem.cross_check(input).has_value(); },
      [&] { return runner::interrupted() || clock.seconds() > budget_seconds; });
  const std::optional<Mismatch> mismatch = problem.cross_check(shrunk.input);
  return {.input = shrunk.input,
          .expected = std::to_string(problem.solve_naively(shrunk.input)),
          .actual = std::to_string(problem.solve(shrunk.input)),
          .detail = mismatch ? fmt::format("they part at {}; reference: {}; solver: {}", mismatch->where,
                                           mismatch->expected, mismatch->actual)
                             : "the solver does not give the same result every time",
          .origin = failing.origin,
          .words_before_shrinking = runner::splitWords(failing.input).size(),
          .shrink_trials = shrunk.trials,
          .flaky = !mismatch};
}

}  // namespace

Result crossCheckSolver(const Problem& problem, const Campaign& campaign) {
  Findings<Case> findings;
  const auto agrees = [&](std::uint64_t index, const Case& tried) {
    findings.count(tried.origin);
    const bool agreed = !problem.cross_check(tried.input);
    if (!agreed) {
      findings.offer(index, tried);
    }
    return agreed;
  };
  Result result{.problem = std::string(problem.info->id), .seed = campaign.seed};
  const auto add = [&](const Searched& searched) {
    result.cases += searched.cases;
    result.search_seconds += searched.seconds;
  };
  add(search({.cases = campaign.first_cases.size()},
             [&](std::uint64_t index) { return agrees(index, campaign.first_cases[index]); }));
  if (!findings.first() && !campaign.only_first_cases) {
    add(search(
        campaign.limits,
        [&](std::uint64_t index) { return agrees(index, crossCheckCase(problem, campaign.seed, index)); },
        campaign.on_search));
  }
  result.cases_by_origin = findings.casesByOrigin();
  if (findings.first()) {
    campaign.on_stage("shrinking");
    result.verdict = runner::Verdict::kWrongAnswer;
    result.counterexample = minimize(problem, *findings.first(), campaign.shrink_seconds);
  }
  result.interrupted = runner::interrupted();
  return result;
}

}  // namespace sharklab::stress
