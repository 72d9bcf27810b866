#include "task/case_plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

#include "generators/draw.hpp"

namespace sharklab::task {
namespace {

using generators::InputSpace;
using generators::kFullSize;
using generators::Rng;
using generators::Strategy;

/// Common faults show on these, and a small failure is quick to shrink.
constexpr std::uint64_t kWarmUpCases = 24;
/// Up to here the cases come in rounds, enough of them to sweep every size.
constexpr std::uint64_t kOpeningCases = 480;
enum class Slot { kBounds, kSmall, kEvenSweep, kLarge, kAnySize, kOddSweep, kFull };
constexpr std::array kRound{Slot::kBounds,  Slot::kSmall, Slot::kEvenSweep, Slot::kLarge,
                            Slot::kAnySize, Slot::kSmall, Slot::kOddSweep,  Slot::kFull};

Case caseOf(const Strategy& strategy, Rng& rng, int size) {
  return {generators::generate(strategy, rng.next(), size), strategy.name};
}

enum class Among { kSized, kLarge, kAll };

/// Goes round the strategies, each as often as its weight says.
const Strategy& inTurn(const InputSpace& inputs, Among among, std::uint64_t turn) {
  const auto weight_of = [among](const Strategy& strategy) -> std::uint64_t {
    return among == Among::kAll || strategy.large == (among == Among::kLarge) ? strategy.weight : 0;
  };
  std::uint64_t total = 0;
  for (const Strategy& strategy : inputs.strategies) {
    total += weight_of(strategy);
  }
  turn %= std::max<std::uint64_t>(total, 1);
  for (const Strategy& strategy : inputs.strategies) {
    if (turn < weight_of(strategy)) {
      return strategy;
    }
    turn -= weight_of(strategy);
  }
  return inputs.strategies.front();
}

int smallSize(Rng& rng) {
  return rng.in({0, rng.pick(std::array{2, 6, 12, 24})});
}

/// Of a thousand cases, `large` are at full size or at bounds and four times as many are of any size.
Case steadyCase(const InputSpace& inputs, Rng& rng, int large) {
  const int lot = rng.below(1000);
  const Strategy& strategy = inTurn(inputs, lot < large ? Among::kAll : Among::kSized, rng.next());
  if (lot < large) {
    return caseOf(strategy, rng, kFullSize);
  }
  const int size = lot < 5 * large ? rng.in({0, kFullSize}) : smallSize(rng);
  return caseOf(strategy, rng, size);
}

Case openingCase(const InputSpace& inputs, Rng& rng, std::uint64_t index) {
  const std::vector<Strategy>& strategies = inputs.strategies;
  if (index < strategies.size()) {
    // From the back: the shapes, which are mostly short, come before the maximum inputs.
    return caseOf(strategies[strategies.size() - 1 - index], rng, kFullSize);
  }
  const std::uint64_t round = (index - strategies.size()) / kRound.size();
  const Slot slot = kRound[(index - strategies.size()) % kRound.size()];
  if (slot == Slot::kLarge || slot == Slot::kFull) {
    return caseOf(inTurn(inputs, slot == Slot::kLarge ? Among::kLarge : Among::kAll, round), rng, kFullSize);
  }
  if (slot == Slot::kEvenSweep || slot == Slot::kOddSweep) {
    const int size = generators::shuffledSize(2 * round + (slot == Slot::kOddSweep ? 1 : 0));
    return caseOf(*inputs.findStrategy("every-size"), rng, size);
  }
  if (slot == Slot::kBounds && round < inputs.bounds_count) {
    return {inputs.bounds(round), "bounds"};
  }
  const int size = slot == Slot::kAnySize ? rng.in({0, kFullSize}) : smallSize(rng);
  return caseOf(inTurn(inputs, Among::kSized, rng.next()), rng, size);
}

Case openingOrSteadyCase(const InputSpace& inputs, Rng rng, std::uint64_t index) {
  if (index < kWarmUpCases) {
    const int size = rng.in({0, 6});
    return caseOf(inTurn(inputs, Among::kSized, index), rng, size);
  }
  return index < kOpeningCases ? openingCase(inputs, rng, index - kWarmUpCases) : steadyCase(inputs, rng, 12);
}

std::uint64_t countSized(const InputSpace& inputs) {
  return std::ranges::count(inputs.strategies, false, &Strategy::large);
}

/// Goes round the strategies that heed the size, whatever their weights, one size up in each round.
Case leastCase(const InputSpace& inputs, Rng& rng, std::uint64_t index, std::uint64_t count) {
  auto sized = inputs.strategies | std::views::filter(std::not_fn(&Strategy::large));
  return caseOf(*std::ranges::next(sized.begin(), index % count), rng, static_cast<int>(index / count));
}

}  // namespace

Case crossCheckCase(const generators::InputSpace& inputs, std::span<const Case> samples, std::uint64_t seed,
                    std::uint64_t index) {
  if (index < samples.size()) {
    return samples[index];
  }
  Rng rng(generators::seedOfCase(seed, index));
  index -= samples.size();
  const std::uint64_t sized = countSized(inputs);
  const std::uint64_t least_cases = kLeastCasesOfStrategy * sized;
  if (index < least_cases) {
    return leastCase(inputs, rng, index, sized);
  }
  index -= least_cases;
  if (index < inputs.exhaustive_count) {
    return {inputs.exhaustive(index), "exhaustive"};
  }
  index -= inputs.exhaustive_count;
  if (index < kSmallCrossCheckCases) {
    const int size = smallSize(rng);
    return caseOf(inTurn(inputs, Among::kSized, index), rng, size);
  }
  index -= kSmallCrossCheckCases;
  if (index < inputs.strategies.size()) {
    return caseOf(inputs.strategies[index], rng, kFullSize);
  }
  index -= inputs.strategies.size();
  return index < inputs.bounds_count ? Case{inputs.bounds(index), "bounds"} : steadyCase(inputs, rng, 2);
}

std::vector<std::uint64_t> requiredCrossCheckCases(const generators::InputSpace& inputs,
                                                   std::span<const Case> samples) {
  std::vector<std::uint64_t> required(samples.size() + kLeastCasesOfStrategy * countSized(inputs));
  std::iota(required.begin(), required.end(), 0);
  std::uint64_t at_full_size = required.size() + inputs.exhaustive_count + kSmallCrossCheckCases;
  for (const Strategy& strategy : inputs.strategies) {
    if (strategy.large) {
      required.push_back(at_full_size);
    }
    ++at_full_size;
  }
  return required;
}

Case programCase(const generators::InputSpace& inputs, std::span<const Case> samples, std::uint64_t seed,
                 std::uint64_t index) {
  return index < samples.size()
             ? samples[index]
             : openingOrSteadyCase(inputs, Rng(generators::seedOfCase(seed, index)), index - samples.size());
}

Case strategyCase(const Strategy& strategy, std::uint64_t seed, std::uint64_t index) {
  const auto size = static_cast<int>(index % (kFullSize + 1));
  return {generators::generate(strategy, generators::seedOfCase(seed, index), size), strategy.name};
}

Case fullSizeCase(const Strategy& strategy, std::uint64_t seed) {
  return {generators::generate(strategy, seed, kFullSize), strategy.name};
}

std::vector<LazyCase> worstCases(const InputSpace& inputs, std::uint64_t seed) {
  std::vector<LazyCase> cases;
  Rng rng(seed);
  for (const Strategy& strategy : inputs.strategies) {
    if (strategy.slow) {
      cases.emplace_back([&strategy, its_seed = rng.next()] { return fullSizeCase(strategy, its_seed); });
    }
  }
  return cases;
}

}  // namespace sharklab::task
