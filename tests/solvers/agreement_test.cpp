// The solvers against the references on inputs that are chosen for their SIMD code. properties.cpp.in draws
// the rest.
#include "tests/solvers/agreement.hpp"

#include <hwy/targets.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <numeric>

#include "solvers/baby_shark.hpp"
#include "solvers/fishing_king.hpp"
#include "solvers/rain_dance.hpp"
#include "solvers/simd_target.hpp"
#include "stress/built_in.hpp"
#include "tests/support/known_cases.hpp"

namespace sharklab::testing {
namespace {

using generators::Rng;

// Overloads, so that a test can be written once for all three problems.
using baby_shark::solver::solve;
using fishing_king::solver::solve;
using rain_dance::solver::solve;

template <class Input>
::testing::AssertionResult agreesOnEveryTarget(const Input& input) {
  static const stress::BuiltInProblem problem = stress::problemOf(Input::info());
  return testing::agreesOnEveryTarget(problem, input.write());
}

template <class Input>
void expectKnownAnswers() {
  for (const KnownCase& known : knownCases(Input::info())) {
    const Input input = Input::read(known.input);
    EXPECT_EQ(std::to_string(solve(input)), known.output) << known.input;
    EXPECT_EQ(std::to_string(solve(input, {})), known.output) << "with an empty observer: " << known.input;
    EXPECT_TRUE(agreesOnEveryTarget(input));
  }
}

TEST(Solvers, GiveTheKnownAnswers) {
  expectKnownAnswers<baby_shark::Input>();
  expectKnownAnswers<fishing_king::Input>();
  expectKnownAnswers<rain_dance::Input>();
}

TEST(SolverEqualsNaive, FailsWithAShrunkInputForAFaultySolver) {
  stress::BuiltInProblem faulty = stress::problemOf(fishing_king::Input::info());
  faulty.cross_check = [naive = faulty.solve_naively](std::string_view text) {
    fishing_king::Input input = fishing_king::Input::read(text);
    std::erase_if(input.sharks, [](const fishing_king::Shark& shark) { return shark.speed >= 300; });
    return stress::mismatchOf(naive(text), std::to_string(solve(input)));
  };
  rc::detail::TestListenerAdapter silent;
  const rc::detail::TestResult result = rc::detail::checkTestable(
      [&] { assertSolverEqualsNaive(faulty); }, rc::detail::TestMetadata(), rc::detail::TestParams(), silent);
  ASSERT_TRUE(result.is<rc::detail::FailureResult>());
  const std::string& message = result.get<rc::detail::FailureResult>().description;
  constexpr std::string_view kLabel = "Input:\n";
  const auto smallest = fishing_king::Input::read(message.substr(message.find(kLabel) + kLabel.size()));
  EXPECT_EQ(smallest.rows * smallest.columns, 4) << message;
  ASSERT_EQ(smallest.sharks.size(), 1U) << message;
  EXPECT_LT(smallest.sharks[0].speed, 310) << message;
}

TEST(BabySharkSolver, AgreesAtEverySideAndDensity) {
  Rng rng(1);
  for (int side = baby_shark::kSide.min; side <= baby_shark::kSide.max; ++side) {
    for (int percent = 5; percent <= 100; percent += 5) {
      baby_shark::Input input{Board<>::square(side, baby_shark::kEmpty)};
      for (int& cell : input.sea.cells) {
        cell =
            !rng.chance(percent) ? baby_shark::kEmpty : (rng.chance(30) ? 1 : rng.in(baby_shark::kFishSize));
      }
      input.sea.cells[rng.below(input.sea.cells.size())] = baby_shark::kShark;
      ASSERT_TRUE(agreesOnEveryTarget(input));
    }
  }
}

TEST(FishingKingSolver, AgreesOnFullGridsOfManyShapes) {
  Rng rng(2);
  std::vector<int> sizes(fishing_king::kSize.max);
  std::iota(sizes.begin(), sizes.end(), 1);
  for (const int rows : {2, 3, 17, 100}) {
    for (const int columns : {2, 3, 16, 45, 100}) {
      rng.shuffle(sizes);
      fishing_king::Input input{rows, columns, {}};
      for (int index = 0; index < rows * columns; ++index) {
        const int speed = rng.in({0, 2 * std::max(rows, columns)});
        const auto direction = static_cast<fishing_king::Direction>(rng.in(fishing_king::kDirection));
        input.sharks.push_back({{index / columns, index % columns}, speed, direction, sizes[index]});
      }
      ASSERT_TRUE(agreesOnEveryTarget(input));
    }
  }
}

TEST(RainDanceSolver, AgreesAtEverySide) {
  Rng rng(3);
  for (int side = rain_dance::kSide.min; side <= rain_dance::kSide.max; ++side) {
    for (const int most_water : {1, 3, rain_dance::kWater.max}) {
      rain_dance::Input input{Board<>::square(side, 0), std::vector<rain_dance::Move>(side <= 10 ? 100 : 12)};
      for (int& cell : input.water.cells) {
        cell = rng.in({0, most_water});
      }
      for (rain_dance::Move& move : input.moves) {
        move.direction = rng.in(rain_dance::kDirection);
        move.distance = rng.in(rain_dance::kDistance);
      }
      ASSERT_TRUE(agreesOnEveryTarget(input));
    }
  }
}

TEST(RainDanceSolver, CarriesIntoTheHighestPlane) {
  for (const int side : {8, 12}) {
    // Every move is undone by the next, so the block that the first move reaches is rained on each time.
    rain_dance::Input input{Board<>::square(side, rain_dance::kWater.max), {{4, 3}}};
    for (int trip = 0; trip < rain_dance::kMoves.max / 2 - 1; ++trip) {
      input.moves.push_back({1 + trip % 8, 2 + trip % 3});
      input.moves.push_back({1 + (trip + 4) % 8, 2 + trip % 3});
    }
    int most_water = 0;
    solve(input,
          [&](const auto& step) { most_water = std::max(most_water, std::ranges::max(step.water.cells)); });
    EXPECT_GE(most_water, 512);
    EXPECT_TRUE(agreesOnEveryTarget(input));
  }
}

TEST(SimdTargets, AreThoseThatHighwayDetects) {
  std::vector<solvers::SimdTarget> expected{solvers::SimdTarget::kBaseline};
  for (const auto& [bit, target] : {std::pair{HWY_SSE4, solvers::SimdTarget::kSse4},
                                    {HWY_AVX2, solvers::SimdTarget::kAvx2},
                                    {HWY_AVX3, solvers::SimdTarget::kAvx512}}) {
    if ((hwy::SupportedTargets() & HWY_TARGETS & bit) != 0) {
      expected.push_back(target);
    }
  }
  EXPECT_EQ(solvers::supportedTargets(), expected);
  {
    const solvers::ScopedTarget scope(solvers::SimdTarget::kBaseline);
    EXPECT_EQ(solvers::activeTarget(), solvers::SimdTarget::kBaseline);
  }
  EXPECT_EQ(solvers::activeTarget(), expected.back());
}

}  // namespace
}  // namespace sharklab::testing
