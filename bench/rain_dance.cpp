#include "bench/rain_dance.hpp"

#include "bench/make_problem.hpp"
#include "bench/rain_dance/drift_study.hpp"
#include "bench/rain_dance/textbook.hpp"
#include "generators/rain_dance.hpp"
#include "naive/rain_dance.hpp"
#include "solvers/rain_dance.hpp"

namespace sharklab::rain_dance {
namespace {

using generators::Rng;

std::string uniformField(Rng& rng, int side) {
  Input input{Grid::filled(side, 0), std::vector<Move>(kMoves.max)};
  for (int& water : input.water.cells) {
    water = rng.in(kWater);
  }
  for (Move& move : input.moves) {
    move.direction = rng.in(kDirection);
    move.distance = rng.in(kDistance);
  }
  return input.write();
}

}  // namespace

bench::Problem benchProblem() {
  bench::Problem problem =
      bench::makeProblem<Input>(naive::solve, textbook::solve, solver::solve, inputSpace());
  problem.headlines = {{"random", 80, [](Rng& rng) { return uniformField(rng, kSide.max); }}};
  problem.sweep = {
      "An N×N field of random water, and 100 random moves.", {2, 4, 8, 12, 18, 26, 36, 50}, uniformField};
  problem.study = [](const bench::Problem&) { return driftStudy(); };
  return problem;
}

}  // namespace sharklab::rain_dance
