// 16235: the textbook baseline, and a study of counts in place of individuals.
#include "problems/tree_investment.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "bench/problem.hpp"
#include "generators/built_in.hpp"
#include "support/messages.hpp"

namespace sharklab::tree_investment {
namespace {

using generators::Rng;

// The textbook baseline. Each cell's ages are a queue in one array, oldest first, so nothing is ever sorted:
// seedlings join at the back, and the starved leave from the front. Parents are counted as they feed, and a
// cell takes all its seedlings at once.
namespace textbook {

constexpr int kWidth = kSide.max + 2;

struct Plot {
  /// Spring and summer. Returns the number of parents.
  int feed() {
    int left = food;
    int parents = 0;
    int* const oldest = ages.data() + dead;
    int* fed = ages.data() + ages.size();
    for (; fed != oldest && fed[-1] <= left; --fed) {
      left -= fed[-1];
      parents += ++fed[-1] % kBreedingPeriod == 0 ? 1 : 0;
    }
    for (const int* starved = oldest; starved != fed; ++starved) {
      left += *starved / 2;
    }
    food = left;
    dead = fed - ages.data();
    return parents;
  }

  void plant(int seedlings) {
    if (ages.size() + seedlings > ages.capacity()) {
      ages.erase(ages.begin(), ages.begin() + dead);
      dead = 0;
    }
    ages.resize(ages.size() + seedlings, 1);
  }

  int food = kFirstFood;
  std::vector<int> ages;
  std::ptrdiff_t dead = 0;  ///< How many at the front of `ages` are no longer trees.
};

Answer solve(const Input& input) {
  const auto indexOf = [](Cell cell) { return (cell.row + 1) * kWidth + cell.column + 1; };
  Board<Plot> plots = input.supply.alike<Plot>();
  for (const Tree& tree : input.trees) {
    plots[tree.cell].ages.push_back(tree.age);
  }
  std::array<int, kWidth * kWidth> parents{};
  for (int year = 0; year < input.years; ++year) {
    for (const Cell cell : plots.everyCell()) {
      parents[indexOf(cell)] = plots[cell].feed();
    }
    for (const Cell cell : plots.everyCell()) {
      int seedlings = 0;
      for (const int step : {-kWidth - 1, -kWidth, -kWidth + 1, -1, 1, kWidth - 1, kWidth, kWidth + 1}) {
        seedlings += parents[indexOf(cell) + step];
      }
      if (seedlings > 0) {
        plots[cell].plant(seedlings);
      }
      plots[cell].food += input.supply[cell];
    }
  }
  Answer trees = 0;
  for (const Plot& plot : plots.cells) {
    trees += std::ssize(plot.ages) - plot.dead;
  }
  return trees;
}

}  // namespace textbook

bench::Lineup lineupAt(const bench::Problem& problem, int supply) {
  constexpr int kInputs = 8;
  constexpr int kStudyYears = 100;
  Rng rng(supply);
  std::vector<std::string> inputs;
  for (int count = 0; count < kInputs; ++count) {
    Input input{kStudyYears, Board<>::filled(kSide.max, kSide.max, supply), {}};
    for (const Cell cell : input.supply.everyCell()) {
      input.trees.push_back({cell, rng.in({1, kFirstFood})});
    }
    inputs.push_back(input.write());
  }
  bench::Lineup lineup = bench::lineupOf(problem, "counts/" + std::to_string(supply), inputs);
  lineup.x = supply;
  lineup.contenders[0].label = phrase("a sorted list of trees");
  lineup.contenders[1].label = phrase("a queue of trees");
  lineup.contenders[2].label = phrase("counts by age");
  return lineup;
}

bench::Study countsStudy(const bench::Problem& problem) {
  bench::Study study{
      .title = phrase("Counts in place of trees"),
      .description = phrase(
          "A full 10×10 forest grows for 100 years, and the more food it gets, the more trees it holds. A "
          "list or a queue costs for each tree, and counts only for each age."),
      .x_name = phrase("supply"),
      .x_unit = phrase("food a year"),
      .per = phrase("input")};
  for (const int supply : {3, 6, 12, 25, 50, 100}) {
    study.lineups.push_back(lineupAt(problem, supply));
  }
  return study;
}

}  // namespace

void addBenchmarks(bench::Problem& problem) {
  problem.textbook = bench::solutionOf<Input>([](const Input& input) { return textbook::solve(input); });
  // The textbook's answers are checked on the whole pool, so it is kept smaller than usual.
  const generators::Maker worst_case =
      generators::inputSpaceOf(Input::info()).findStrategy("worst-case")->make;
  problem.workloads = {{.name = std::string(bench::kLargeWorkload),
                        .make = [worst_case](Rng& rng) { return worst_case(rng, generators::kFullSize); },
                        .pool = {bench::kHeadlinePoolBytes, 32}}};
  problem.studies = {countsStudy};
}

}  // namespace sharklab::tree_investment
