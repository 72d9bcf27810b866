#include "bench/timing/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sharklab::bench {

Ratio pairedRatio(Values times, Values others, std::size_t comparisons) {
  std::vector<double> logarithms(times.size());
  std::ranges::transform(times, others, logarithms.begin(),
                         [](double time, double other) { return std::log(time / other); });
  const double centre = mean(logarithms);
  const double error = standardDeviation(logarithms) / std::sqrt(logarithms.size());
  const double confidence = 1 - (1 - kConfidence) / static_cast<double>(comparisons);
  const double margin = studentFactor(logarithms.size() - 1, confidence) * error + kBiasBetweenCopies;
  return {std::exp(centre), std::exp(centre - margin), std::exp(centre + margin)};
}

std::vector<Rank> placesOf(const std::vector<Values>& times_by_program) {
  std::vector<std::size_t> order(times_by_program.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t one) { return geometricMean(times_by_program[one]); });
  const auto ratioOf = [&](std::size_t one, std::size_t other) {
    return pairedRatio(times_by_program[one], times_by_program[other], order.size() - 1);
  };

  std::vector<Rank> places(order.size(), {.rank = 1, .is_fastest = true});
  std::size_t leader = order.empty() ? 0 : order.front();
  for (std::size_t position = 1; position < order.size(); ++position) {
    const std::size_t program = order[position];
    places[program] = {.rank = position + 1, .ratio = ratioOf(program, order.front())};
    if (ratioOf(program, leader).isTie()) {
      places[program].rank = places[leader].rank;
      places[program].tied = places[leader].tied = true;
    } else {
      leader = program;
    }
  }
  return places;
}

}  // namespace sharklab::bench
