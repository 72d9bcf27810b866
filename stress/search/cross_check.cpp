#include "stress/search/cross_check.hpp"

#include "runner/process/interrupt.hpp"
#include "stress/search/case_plan.hpp"
#include "stress/search/case_search.hpp"
#include "stress/search/first_failure.hpp"
#include "stress/search/property.hpp"
#include "stress/shrink/shrinker.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

Counterexample shrinkMismatch(const Problem& problem, const Property& agrees, const Case& failing,
                              double budget_seconds) {
  const Stopwatch clock;
  const Shrunk shrunk = shrink(
      failing.input, problem.inputs.shrink_passes, [&](const std::string& input) { return !agrees(input); },
      [&] { return runner::interrupted() || clock.seconds() > budget_seconds; });
  const std::optional<Mismatch> mismatch = problem.cross_check(shrunk.input);
  return {.input = shrunk.input,
          .expected = problem.solve_naively(shrunk.input) + '\n',
          .actual = problem.solve(shrunk.input) + '\n',
          .detail = mismatch ? tr("the first difference is at {}; reference: {}; solver: {}", mismatch->where,
                                  mismatch->expected, mismatch->actual)
                             : tr("the solver does not give the same result every time"),
          .origin = failing.origin,
          .words_before_shrinking = splitWords(failing.input).size(),
          .shrink_trials = shrunk.trials,
          .flaky = !mismatch};
}

}  // namespace

Result crossCheckSolver(const Problem& problem, Settings settings) {
  const Property solver_equals_naive = [&](const std::string& input) { return !problem.cross_check(input); };
  FirstFailure<Case> failure;
  // RapidCheck runs once for each case, so that threads and shards can share the cases out. Its shrinking
  // waits until the first failure is known.
  const auto attempt = [&](Turn turn) {
    Case drawn;
    const rc::Gen<std::string> inputs = [&](rc::Random random, int /*size*/) {
      drawn = turn.given != nullptr ? *turn.given : crossCheckCase(problem, random.next(), turn.index);
      return rc::shrinkable::lambda([&] { return drawn.input; });
    };
    const bool passed = !falsify(solver_equals_naive, inputs, settings.seed);
    if (!passed) {
      failure.offer(turn.index, drawn);
    }
    return Tried{.origin = std::move(drawn.origin), .passed = passed};
  };
  Result result{.problem = std::string(problem.info->id), .seed = settings.seed};
  settings.limits.required = requiredCrossCheckCases(problem);
  searchCases(settings, attempt, result);
  if (failure.get()) {
    settings.on_stage(tr("shrinking"));
    result.verdict = runner::Verdict::kWrongAnswer;
    result.counterexample =
        shrinkMismatch(problem, solver_equals_naive, *failure.get(), settings.shrink_seconds);
  }
  result.interrupted = runner::interrupted();
  return result;
}

}  // namespace sharklab::stress
