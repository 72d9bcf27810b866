#include "stress/problem.hpp"

#include <algorithm>

#include "solvers/simd_target.hpp"
#include "stress/make_problem.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "task/spec.hpp"

namespace sharklab::stress {

std::optional<Mismatch> mismatchOf(std::string expected, std::string actual) {
  if (expected == actual) {
    return std::nullopt;
  }
  return Mismatch{tr("the answer"), std::move(expected), std::move(actual)};
}

std::optional<Mismatch> onEveryTarget(const std::function<std::optional<Mismatch>()>& compare) {
  static const std::vector<solvers::SimdTarget> best_first = [] {
    std::vector<solvers::SimdTarget> targets = solvers::supportedTargets();
    std::ranges::reverse(targets);
    return targets;
  }();
  for (const solvers::SimdTarget target : best_first) {
    const solvers::ScopedTarget scope(target);
    std::optional<Mismatch> mismatch = compare();
    if (!scope.wasUsed()) {
      return mismatch;
    }
    if (mismatch) {
      mismatch->where = fmt::format("{} ({})", mismatch->where, nameOf(target));
      return mismatch;
    }
  }
  return std::nullopt;
}

const Mistake* BuiltInProblem::findMistake(std::string_view id) const {
  const auto found = std::ranges::find(mistakes, id, &Mistake::id);
  return found == mistakes.end() ? nullptr : &*found;
}

std::string BuiltInProblem::witnessOf(const Mistake& mistake) const {
  return mistake.witness.empty() ? "" : canonical(replaceAll(mistake.witness, "/", "\n"));
}

std::vector<Variation> BuiltInProblem::variations() const {
  std::vector<Variation> all;
  for (const Mistake& mistake : mistakes) {
    for (const Variant& form : mistake.variants) {
      all.push_back({&mistake, &form});
    }
  }
  return all;
}

std::optional<std::string> BuiltInProblem::runMistaken(std::string_view input, Variation variation) const {
  try {
    return run(*variation.variant->rules(), input);
  } catch (const Breakdown&) {
    return std::nullopt;
  }
}

bool BuiltInProblem::shows(Variation variation, std::string_view input) const {
  return runMistaken(input, variation) != solve(input);
}

Facts BuiltInProblem::measure(std::string_view input) const {
  Facts facts;
  const std::unique_ptr<Simulation> rules = quick_rules();
  rules->observer.facts = &facts;
  run(*rules, input);
  return facts;
}

std::vector<Case> samplesOf(const BuiltInProblem& problem) {
  std::vector<Case> cases;
  cases.reserve(problem.info->samples.size());
  for (const auto& sample : problem.info->samples) {
    cases.push_back({sample.input, "sample"});
  }
  return cases;
}

TaskSpec specOf(const BuiltInProblem& problem) {
  const ProblemInfo* const info = problem.info;
  return {.id = {.name = std::string(info->id),
                 .heading = fmt::format("{} {}", info->id, info->shownTitle()),
                 .storage_key = std::string(info->id)},
          .judge_rules =
              [info](const std::filesystem::path&, runner::ProgramOptions& options) {
                options.problem_limits = {info->time_limit_seconds, info->memory_limit_mb};
                options.no_extra_time = info->no_extra_time;
                options.is_baekjoon = true;
              },
          .description =
              InputDescription{.space = problem.inputs, .canonical = problem.canonical, .is_trusted = true},
          .samples = samplesOf(problem),
          .solvers = Solvers{problem.solve, problem.solve_naively}};
}

}  // namespace sharklab::stress
