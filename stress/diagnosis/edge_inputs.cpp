#include "stress/diagnosis/edge_inputs.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "stress/shrink/shrinker.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostNearMisses = 8;

/// Fewer for a larger input, so that the search takes about as long on any.
std::size_t trialsFor(const std::string& input) {
  return std::min<std::size_t>(2000, 500'000 / generators::countNumbers(input));
}

std::int64_t loadOf(const BuiltInProblem& problem, std::string_view input) {
  const Facts facts = problem.measure(input);
  return std::accumulate(facts.peaks.begin(), facts.peaks.end(), std::int64_t{0});
}

struct Visited {
  std::string input;
  Facts facts;
  bool shows = false;
  bool is_expanded = false;
};

/// The first of those that show the mistake with the least of this quantity. Requires that one shows it.
Visited& lowestShowing(std::vector<Visited>& visited, std::size_t quantity) {
  return *std::ranges::min_element(visited, {}, [quantity](const Visited& one) {
    return std::pair(!one.shows, one.facts.peaks[quantity]);
  });
}

/// Tries the neighbours of each input that holds a record low, until none is new or the trials are spent.
std::vector<Visited> walkDown(const BuiltInProblem& problem, Variation variation,
                              const std::string& failing_input, const std::function<bool()>& should_stop) {
  const std::size_t trials = trialsFor(failing_input);
  std::vector<Visited> visited{
      {.input = failing_input, .facts = problem.measure(failing_input), .shows = true}};
  for (std::size_t quantity = 0;
       quantity < problem.quantities.size() && visited.size() < trials && !should_stop();) {
    Visited& lowest = lowestShowing(visited, quantity);
    if (std::exchange(lowest.is_expanded, true)) {
      ++quantity;
      continue;
    }
    for (const std::string& change : problem.inputs.neighbours(lowest.input, trials / 4)) {
      visited.push_back({change, problem.measure(change), problem.shows(variation, change)});
    }
  }
  return visited;
}

}  // namespace

std::string mildestFailure(const BuiltInProblem& problem, Variation variation,
                           const std::string& failing_input, const std::function<bool()>& should_stop) {
  // From the back: the input is already shrunk, so the finest passes are those that can still help.
  std::vector passes(problem.inputs.shrink_passes.rbegin(), problem.inputs.shrink_passes.rend());
  std::erase_if(passes, [](const generators::ShrinkPass& pass) { return pass.last_resort; });
  const auto is_milder = [&](std::string_view candidate, std::string_view than) {
    return loadOf(problem, candidate) < loadOf(problem, than);
  };
  std::size_t trials_left = trialsFor(failing_input);
  return shrink(
             failing_input, passes, [&](const std::string& input) { return problem.shows(variation, input); },
             [&] { return trials_left-- == 0 || should_stop(); }, is_milder)
      .input;
}

std::vector<std::string> inputsAtThresholds(const BuiltInProblem& problem, Variation variation,
                                            const std::string& failing_input,
                                            const std::function<bool()>& should_stop) {
  std::vector<Visited> visited = walkDown(problem, variation, failing_input, should_stop);
  std::vector<std::string> inputs;
  for (std::size_t quantity = 0; quantity < problem.quantities.size(); ++quantity) {
    const Visited& lowest = lowestShowing(visited, quantity);
    inputs.push_back(lowest.input);
    const auto next_below =
        std::ranges::find(visited, lowest.facts.peaks[quantity] - 1,
                          [quantity](const Visited& one) { return one.facts.peaks[quantity]; });
    if (next_below != visited.end()) {
      inputs.push_back(next_below->input);
    }
  }
  return inputs;
}

std::vector<std::string> nearMisses(const BuiltInProblem& problem, Variation variation,
                                    const std::string& failing_input) {
  const auto events = problem.measure(failing_input).events;
  std::vector<std::string> misses;
  for (const std::string& change : problem.inputs.neighbours(failing_input, trialsFor(failing_input) / 10)) {
    if (misses.size() < kMostNearMisses && !problem.shows(variation, change) &&
        (problem.measure(change).events & events) == events) {
      misses.push_back(change);
    }
  }
  return misses;
}

}  // namespace sharklab::stress
