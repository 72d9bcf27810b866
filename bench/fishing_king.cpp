#include "bench/fishing_king.hpp"

#include <numeric>

#include "bench/fishing_king/motion_study.hpp"
#include "bench/fishing_king/textbook.hpp"
#include "bench/make_problem.hpp"
#include "generators/fishing_king.hpp"
#include "naive/fishing_king.hpp"
#include "solvers/fishing_king.hpp"

namespace sharklab::fishing_king {
namespace {

using generators::Rng;

Input fullGrid(Rng& rng, int side) {
  std::vector<int> sizes(static_cast<std::size_t>(side) * side);
  std::iota(sizes.begin(), sizes.end(), kSize.min);
  rng.shuffle(sizes);
  Input input{side, side, {}};
  for (int index = 0; index < side * side; ++index) {
    const int speed = rng.in(kSpeed);
    const auto direction = static_cast<Direction>(rng.in(kDirection));
    input.sharks.push_back({{index / side, index % side}, speed, direction, sizes[index]});
  }
  rng.shuffle(input.sharks);
  return input;
}

std::string randomSharks(Rng& rng, int side) {
  return fullGrid(rng, side).write();
}

/// 891 is four and a half periods, so every column turns upside down each second and no two sharks meet.
std::string noCollision(Rng& rng) {
  Input input = fullGrid(rng, kSide.max);
  for (Shark& shark : input.sharks) {
    shark.speed = 891;
    shark.direction = kDown;
  }
  return input.write();
}

}  // namespace

bench::Problem benchProblem() {
  bench::Problem problem =
      bench::makeProblem<Input>(naive::solve, textbook::solve, solver::solve, inputSpace());
  problem.headlines = {{"random", 10, [](Rng& rng) { return randomSharks(rng, kSide.max); }},
                       {"no-collision", 3, noCollision}};
  problem.sweep = {"A full N×N grid of sharks with random speeds and directions.",
                   {2, 4, 8, 16, 30, 50, 70, 100},
                   randomSharks};
  problem.study = [](const bench::Problem&) { return motionStudy(); };
  return problem;
}

}  // namespace sharklab::fishing_king
