// 23290: a study of counts in place of individuals.
#include "problems/duplication.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "bench/problem.hpp"
#include "solvers/duplication.hpp"
#include "support/messages.hpp"

namespace sharklab::duplication {
namespace {

using generators::Rng;

/// Valid for up to 16 rounds, even if every fish survives.
Input randomFish(Rng& rng, int rounds) {
  const auto any_cell = [&] {
    const int index = rng.below(kSide * kSide);
    return Cell{index / kSide, index % kSide};
  };
  Input input{rounds, std::vector<Fish>(kFirstFish.max), any_cell()};
  for (Fish& fish : input.fish) {
    fish.cell = any_cell();
    fish.direction = rng.in(kDirection);
  }
  return input;
}

bench::Lineup lineupAt(const bench::Problem& problem, int rounds) {
  constexpr int kInputs = 32;
  Rng rng(rounds);
  std::vector<std::string> inputs;
  double fish = 0;
  for (int count = 0; count < kInputs; ++count) {
    const Input input = randomFish(rng, rounds);
    fish += static_cast<double>(solver::solve(input));
    inputs.push_back(input.write());
  }
  bench::Lineup lineup = bench::lineupOf(problem, "counts/" + std::to_string(rounds), inputs);
  lineup.x = std::round(fish / kInputs);
  lineup.contenders.front().label = phrase("a list of fish");
  lineup.contenders.back().label = phrase("128 counters");
  return lineup;
}

bench::Study countsStudy(const bench::Problem& problem) {
  bench::Study study{
      .title = phrase("Counts in place of fish"),
      .description =
          phrase("Ten random fish multiply for 1 to 16 rounds. A list costs for each fish in each round, and "
                 "counters by cell and direction cost only for each round."),
      .x_name = phrase("population"),
      .x_unit = phrase("fish at the end"),
      .per = phrase("input")};
  for (const int rounds : {1, 4, 7, 10, 13, 16}) {
    study.lineups.push_back(lineupAt(problem, rounds));
  }
  return study;
}

}  // namespace

void addBenchmarks(bench::Problem& problem) {
  problem.studies = {countsStudy};
}

}  // namespace sharklab::duplication
