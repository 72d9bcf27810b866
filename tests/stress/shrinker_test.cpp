#include "stress/shrink/shrinker.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "generators/built_in.hpp"
#include "generators/rapidcheck_gen.hpp"
#include "generators/shrink/edits.hpp"
#include "problems/fishing_king.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::stress {
namespace {

using generators::Candidates;
using generators::isSimpler;
using generators::ShrinkPass;

/// Offers the number less `step`, and the number plus one, which is never simpler.
ShrinkPass subtracting(int step) {
  const auto candidates = [step](const std::string& input) {
    return Candidates{
        2, [step, number = std::stoi(input)](std::size_t index) {
          return std::optional(std::to_string(index == 0 ? number + 1 : std::max(0, number - step)));
        }};
  };
  return {"subtract", candidates};
}

ShrinkPass asLastResort(ShrinkPass pass) {
  pass.last_resort = true;
  return pass;
}

TEST(Simpler, ComparesWordsThenCharactersThenSumsThenText) {
  EXPECT_TRUE(isSimpler("1000\n", "1 1\n"));
  EXPECT_TRUE(isSimpler("9 9\n", "10 0\n"));
  EXPECT_TRUE(isSimpler("2 0\n", "1 2\n"));
  EXPECT_TRUE(isSimpler("1 2\n", "2 1\n"));
  EXPECT_FALSE(isSimpler("1 2\n", "1 2\n"));
}

TEST(Shrinker, TriesOnlySimplerInputsAndEachOnce) {
  std::set<std::string> tried;
  std::string best = "100";
  const Shrunk shrunk =
      shrink(best, std::vector{subtracting(10), subtracting(1)}, [&](const std::string& input) {
        EXPECT_TRUE(isSimpler(input, best) && tried.insert(input).second) << input;
        best = std::stoi(input) >= 37 ? input : best;
        return best == input;
      });
  EXPECT_EQ(shrunk.input, "37");
  EXPECT_EQ(shrunk.trials, tried.size());
  EXPECT_TRUE(shrunk.finished);
}

TEST(Shrinker, UsesALastResortOnlyToLeaveALocalMinimum) {
  std::vector<int> tried;
  shrink("20", std::vector{subtracting(1), asLastResort(subtracting(5))}, [&](const std::string& input) {
    tried.push_back(std::stoi(input));
    return tried.back() != 18 && tried.back() >= 13;
  });
  EXPECT_EQ(tried, (std::vector{19, 18, 14, 13, 12, 8}));
}

TEST(Shrinker, KeepsTheBestSoFarWhenStopped) {
  int trials = 0;
  const Shrunk shrunk = shrink(
      "100", std::vector{subtracting(1)}, [&](const std::string&) { return ++trials > 0; },
      [&] { return trials == 3; });
  EXPECT_EQ(shrunk.input, "97");
  EXPECT_FALSE(shrunk.finished);
}

TEST(Shrinker, PassesExceptionsOn) {
  const auto always = [](const std::string&) { return true; };
  const auto throwing = [](const std::string&) -> bool { throw std::runtime_error("trial"); };
  EXPECT_THROW(shrink("not a number", std::vector{subtracting(1)}, always), std::invalid_argument);
  EXPECT_THROW(shrink("5", std::vector{subtracting(1)}, throwing), std::runtime_error);
}

TEST(Shrinker, GoesByTheOrderThatItIsGiven) {
  const auto is_higher = [](std::string_view candidate, std::string_view than) { return candidate > than; };
  const auto below_eight = [](const std::string& input) { return std::stoi(input) < 8; };
  EXPECT_EQ(shrink("3", std::vector{subtracting(1)}, below_eight, {}, is_higher).input, "7");
}

RC_GTEST_PROP(Shrinker, EndsAtTheLeastFailingNumber, ()) {
  const int least = *rc::gen::inRange(0, 300);
  const int start = least + *rc::gen::inRange(0, 300);
  const std::vector passes{subtracting(*rc::gen::inRange(2, 50)), subtracting(1)};
  const auto fails = [least](const std::string& input) { return std::stoi(input) >= least; };
  RC_ASSERT(shrink(std::to_string(start), passes, fails).input == std::to_string(least));
}

TEST(Shrinker, AGeneratorShrinksAlikeOnEveryWalk) {
  const generators::InputSpace space{
      .strategies = {{.name = "size",
                      .make = [](generators::Rng&, int size) { return std::to_string(size); }}},
      .shrink_passes = {subtracting(10), subtracting(1)}};
  const rc::Shrinkable<std::string> tree = genOf(space)(rc::Random(1), 80);
  const auto fails = [](const std::string& input) { return std::stoi(input) >= 37; };
  for (int walk = 0; walk < 2; ++walk) {
    EXPECT_EQ(rc::shrinkable::findLocalMin(tree, fails).first, "37");
  }
}

TEST(Shrinker, KeepsAnExactSizeAndZeroesTheRest) {
  generators::Rng rng(1);
  rain_dance::Input input = rain_dance::Input::read("2 3\n0 0\n0 0\n5 17\n2 40\n8 3\n");
  input.water = Board<>::square(38, 0);
  std::ranges::generate(input.water.cells, [&] { return rng.in(rain_dance::kWater); });
  const auto has_that_size = [](const std::string& text) { return text.starts_with("38 "); };
  const Shrunk shrunk =
      shrink(input.write(), generators::inputSpaceOf(input.info()).shrink_passes, has_that_size);
  EXPECT_EQ(shrunk.input, (rain_dance::Input{Board<>::square(38, 0), {{1, 1}}}.write()));
}

TEST(Shrinker, KeepsAHundredSharksAndStopsThemAll) {
  fishing_king::Input input{20, 20, {}};
  for (int index = 0; index < 400; ++index) {
    input.sharks.push_back({{index / 20, index % 20}, 500 + index, fishing_king::kLeft, 9000 - 7 * index});
  }
  const auto has_hundred = [](const std::string& text) { return std::ranges::count(text, '\n') > 100; };
  const auto least = fishing_king::Input::read(
      shrink(input.write(), generators::inputSpaceOf(input.info()).shrink_passes, has_hundred).input);
  EXPECT_EQ(least.sharks.size(), 100U);
  for (const fishing_king::Shark& shark : least.sharks) {
    EXPECT_EQ(shark.speed, 0);
    EXPECT_EQ(shark.direction, fishing_king::kUp);
  }
}

TEST(ShrinkValues, AreLowerBoldestFirstAndEndBesideTheValue) {
  EXPECT_EQ(generators::lowerValues(2, 2), std::vector<std::int64_t>{});
  EXPECT_EQ(generators::lowerValues(40, 0), (std::vector<std::int64_t>{0, 1, 2, 20, 30, 35, 38, 39}));
}

}  // namespace
}  // namespace sharklab::stress
