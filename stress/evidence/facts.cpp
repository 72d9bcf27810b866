#include "stress/evidence/facts.hpp"

#include "stress/evidence/answers.hpp"
#include "stress/evidence/input_traits.hpp"
#include "stress/evidence/rule.hpp"
#include "stress/evidence/run_traits.hpp"
#include "support/error.hpp"

namespace sharklab::stress {
namespace {

/// Where only a larger input fails, its size is the rule.
constexpr std::size_t kMostBytesForRule = 2000;

std::optional<Fact> ruleInvolved(const Judge& judge, const Sample& sample, const SampleOptions& options) {
  const Task& task = judge.task();
  const Case& shrunk = sample.front().tried;
  RuleSearch search(judge, sample, options);
  try {
    Traits traits = options.rules != nullptr ? eventTraits(*options.rules) : Traits();
    std::ranges::move(inputTraits(*task.inputs, shrunk), std::back_inserter(traits));
    std::ranges::move(answerTraits(*task.oracle, shrunk), std::back_inserter(traits));
    const std::optional<Fact> plain = search.among(traits);
    // The reference's lines come last, since they take another build, and say less to its reader.
    return plain ? plain : search.among(branchTraits(*task.oracle, sample));
  } catch (const Error&) {
    return std::nullopt;  // A reference that cannot be run or traced is no fault of the program.
  }
}

}  // namespace

std::vector<Fact> factsAbout(const Judge& judge, const Sample& sample, const SampleOptions& options) {
  const Oracle& oracle = *judge.task().oracle;
  std::vector<std::int64_t> constants = oracle.constants();
  std::ranges::copy(judge.executor().constants(), std::back_inserter(constants));
  const bool has_other_answers = oracle.checksOutputs() && !oracle.hasOneAnswer();
  std::vector<Fact> facts;
  if (const auto shown = has_other_answers ? std::nullopt : whatAnswersShow(sample, constants)) {
    facts.push_back(*shown);
  }
  if (const auto rule = sample.front().tried.input.size() > kMostBytesForRule
                            ? std::nullopt
                            : ruleInvolved(judge, sample, options)) {
    facts.push_back(*rule);
  }
  return facts;
}

}  // namespace sharklab::stress
