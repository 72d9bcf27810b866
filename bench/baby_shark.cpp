#include "bench/baby_shark.hpp"

#include <algorithm>

#include "bench/baby_shark/textbook.hpp"
#include "bench/make_problem.hpp"
#include "generators/baby_shark.hpp"
#include "naive/baby_shark.hpp"
#include "solvers/baby_shark.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::Rng;

template <class DrawCell>
std::string seaOf(Rng& rng, int side, DrawCell draw) {
  Input input{Grid::filled(side, kEmpty)};
  std::ranges::generate(input.sea.cells, draw);
  input.sea.cells[rng.below(input.sea.cells.size())] = kShark;
  return input.write();
}

std::string dense(Rng& rng, int side) {
  return seaOf(rng, side, [&] { return rng.chance(50) ? 1 : rng.in(kFishSize); });
}

std::string sparse(Rng& rng) {
  return seaOf(rng, kSide.max, [&] { return rng.chance(20) ? rng.in(kFishSize) : kEmpty; });
}

std::string smallFish(Rng& rng, int count) {
  Input input{Grid::filled(kSide.max, kEmpty)};
  std::fill_n(input.sea.cells.begin(), count, 1);
  input.sea.cells.back() = kShark;
  rng.shuffle(input.sea.cells);
  return input.write();
}

bench::Study preySearch(const bench::Problem& problem) {
  bench::Study study{.title = "Prey search",
                     .description =
                         "A 20×20 sea with fish of size 1 in random cells. A full search costs the same for "
                         "every meal; the other two stop sooner as the fish get closer together.",
                     .x_name = "fish",
                     .x_unit = "count",
                     .per = "input"};
  for (const int count : {2, 5, 12, 25, 50, 100, 200}) {
    const auto inputs =
        bench::makePool([count](Rng& rng) { return smallFish(rng, count); }, bench::kStudyPoolBytes);
    bench::Trial& trial =
        study.trials.emplace_back(trialOf(problem, "prey-search/" + std::to_string(count), inputs));
    trial.x = count;
    trial.contenders[0].label = "full BFS";
    trial.contenders[1].label = "early exit with prey counts";
    trial.contenders[2].label = "bitboards";
  }
  return study;
}

}  // namespace

bench::Problem benchProblem() {
  bench::Problem problem =
      bench::makeProblem<Input>(naive::solve, textbook::solve, solver::solve, inputSpace());
  problem.headlines = {{"dense", 10, [](Rng& rng) { return dense(rng, kSide.max); }}, {"sparse", 7, sparse}};
  problem.sweep = {"A full N×N sea, over half of it fish of size 1.", {2, 3, 5, 8, 10, 13, 16, 20}, dense};
  problem.study = preySearch;
  return problem;
}

}  // namespace sharklab::baby_shark
