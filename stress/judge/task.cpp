#include "stress/judge/task.hpp"

#include "runner/comparison.hpp"
#include "stress/search/case_plan.hpp"
#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {

Task builtInTask(const Problem& problem, std::uint64_t seed) {
  Task task{
      .name = std::string(problem.info->id),
      .storage_key = std::string(problem.info->id),
      .built_in = &problem,
      .case_at = [&problem, seed](std::uint64_t index) { return programCase(problem, seed, index); },
      .worst_cases = worstCases(problem.inputs, seed),
      .ordinary_case = ordinaryCase(problem.inputs, seed),
      .accept = problem.canonical,
      .plan_shrinking = [&problem](const Case&) { return ShrinkPlan{{problem.inputs.shrink_passes}}; },
      .expected = [&problem](const std::string& input) { return problem.solve(input) + '\n'; },
      .confirm =
          [&problem](const std::string& input, const std::string& expected) {
            if (const std::string naive = problem.solve_naively(input); naive + '\n' != expected) {
              throw Error(
                  tr("a fault in sharklab, not in your program: its solver says {} and its "
                     "reference {} on this input:\n{}",
                     trimmed(expected), naive, input));
            }
          },
      .disputes =
          [&problem](const std::string& input, const std::string& expected) {
            return runner::firstDifference(expected, problem.solve(input));
          },
  };
  for (const TextSample& sample : problem.info->allSamples()) {
    task.samples.push_back({sample.input, "sample"});
  }
  return task;
}

void restrictToStrategy(Task& task, const generators::Strategy& strategy, std::uint64_t seed) {
  task.worst_cases.clear();
  task.case_at = [&strategy, seed](std::uint64_t index) {
    const auto size = static_cast<int>(index % (generators::kFullSize + 1));
    return Case{generators::generate(strategy, generators::seedOfCase(seed, index), size), strategy.name};
  };
}

}  // namespace sharklab::stress
