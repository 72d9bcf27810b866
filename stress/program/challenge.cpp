#include "stress/program/challenge.hpp"

#include <fmt/core.h>

#include "problems/error.hpp"
#include "runner/comparison.hpp"
#include "stress/case_plan.hpp"

namespace sharklab::stress {

Challenge builtInChallenge(const Problem& problem, std::uint64_t seed) {
  Challenge challenge{
      .name = std::string(problem.info->id),
      .storage_key = std::string(problem.info->id),
      .built_in = &problem,
      .case_at = [&problem, seed](std::uint64_t index) { return programCase(problem, seed, index); },
      .worst_cases = [&problem, seed] { return worstCases(problem, seed); },
      .accept = problem.canonical,
      .plan_shrinking = [&problem](const Case&) { return ShrinkPlan{{problem.inputs.shrink_passes}}; },
      .expected = [&problem](const std::string& input) { return std::to_string(problem.solve(input)); },
      .confirm =
          [&problem](const std::string& input, const std::string& expected) {
            if (const std::string naive = std::to_string(problem.solve_naively(input)); naive != expected) {
              throw Error(
                  fmt::format("a fault in sharklab, not in your program: its solver says {} and its "
                              "reference {} on this input:\n{}",
                              expected, naive, input));
            }
          },
      .disputes =
          [&problem](const std::string& input, const std::string& expected) {
            return runner::firstDifference(expected, std::to_string(problem.solve(input)));
          },
      .difference = [](const std::string&, std::string_view expected,
                       std::string_view actual) { return runner::firstDifference(expected, actual); },
  };
  for (const Sample& sample : problem.info->samples) {
    challenge.samples.push_back({std::string(sample.input), "sample"});
  }
  return challenge;
}

void restrictToStrategy(Challenge& challenge, const generators::Strategy& strategy, std::uint64_t seed) {
  challenge.worst_cases = Challenge().worst_cases;
  challenge.case_at = [&strategy, seed](std::uint64_t index) {
    const auto size = static_cast<int>(index % (generators::kFullSize + 1));
    return Case{generators::generate(strategy, generators::seedOfCase(seed, index), size), strategy.name};
  };
}

}  // namespace sharklab::stress
