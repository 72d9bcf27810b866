#include "stress/evidence/offers.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "task/case_plan.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostOffered = 300;
constexpr std::size_t kMostSingleChanges = 40;
/// So many of the drawn cases are of the lowest sizes.
constexpr std::size_t kFirstSmallCases = 24;

std::optional<Case> ifAccepted(Inputs& inputs, const std::string& input) {
  try {
    return Case{inputs.accept(input)};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Offers offersOf(std::vector<Case> cases) {
  const std::size_t count = cases.size();
  return {count, [cases = std::move(cases)](std::size_t index) { return cases[index]; }};
}

Offers givenCasesOf(const Inputs& inputs) {
  std::vector<const Case*> cases;
  for (const Case& given : inputs.given().first) {
    if (given.expected || inputs.given().are_all) {
      cases.push_back(&given);
    }
  }
  for (const Case& sample : inputs.given().samples) {
    cases.push_back(&sample);
  }
  std::ranges::stable_sort(cases, {}, [](const Case* given) { return given->input.size(); });
  return {cases.size(), [cases](std::size_t index) { return *cases[index]; }};
}

Offers drawnCasesOf(Inputs& inputs) {
  if (inputs.given().are_all || !inputs.makesCases()) {
    return {};
  }
  if (!inputs.hasStrategies()) {
    return {kMostOffered, [&inputs](std::size_t index) { return inputs.caseAt(index); }};
  }
  // The search's own first cases are too plain to tell a program's variables apart, so every strategy has a
  // turn.
  return {kMostOffered, [&inputs](std::size_t index) {
            generators::Rng rng(generators::seedOfCase(1, index));
            const int size = index < kFirstSmallCases ? rng.in({0, 6}) : task::smallSize(rng);
            const generators::Strategy& strategy = task::inTurn(*inputs.space(), task::Among::kSized, index);
            return ifAccepted(inputs, task::caseOf(strategy, rng, size).input);
          }};
}

Offers simplerThan(Inputs& inputs, const Case& shrunk) {
  std::vector<generators::Candidates> passes;
  for (const ShrinkStage& stage : inputs.planShrinking(shrunk).stages) {
    for (const generators::ShrinkPass& pass : stage) {
      if (!pass.last_resort) {
        passes.push_back(pass.candidates(shrunk.input));
      }
    }
  }
  std::vector<std::pair<std::size_t, std::size_t>> order;
  for (std::size_t round = 0; round < kMostOffered; ++round) {
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
      if (round < passes[pass].count) {
        order.emplace_back(pass, round);
      }
    }
  }
  return {std::min(order.size(), kMostOffered), [passes, order](std::size_t index) {
            std::optional<std::string> input = passes[order[index].first].at(order[index].second);
            return input ? std::optional(Case{std::move(*input)}) : std::nullopt;
          }};
}

Offers singleChangesOf(Inputs& inputs, const Case& shrunk) {
  if (inputs.space() == nullptr) {
    return {};
  }
  std::vector<std::string> changes = inputs.space()->neighbours(shrunk.input, kMostSingleChanges);
  // They come field by field, and a start of them should touch all fields.
  std::ranges::sort(changes, {}, std::hash<std::string>());
  return {changes.size(),
          [&inputs, changes](std::size_t index) { return ifAccepted(inputs, changes[index]); }};
}

Offers variationsOf(Inputs& inputs, const std::vector<std::string>& parents) {
  return {inputs.space() == nullptr ? 0 : 2 * kMostOffered, [&inputs, &parents](std::size_t index) {
            generators::Rng rng(generators::seedOfCase(2, index));
            // The later of two, so that a chain of changes leads away from the first.
            const auto one = rng.below(parents.size());
            const auto other = rng.below(parents.size());
            return inputs.vary(parents[std::max(one, other)], {}, rng);
          }};
}

}  // namespace sharklab::stress
