#include <gtest/gtest.h>

#include <set>

#include "generators/baby_shark.hpp"
#include "generators/fishing_king.hpp"
#include "generators/rain_dance.hpp"
#include "problems/baby_shark.hpp"
#include "problems/fishing_king.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::generators {
namespace {

struct Subject {
  std::string name;
  InputSpace (*space)();
  std::string (*rewrite)(const std::string&);  ///< Throws on an invalid input.
  std::uint64_t pinned_hash;
};

template <class Input>
std::string rewrite(const std::string& text) {
  return Input::read(text).write();
}

class InputSpaceTest : public testing::TestWithParam<Subject> {
 protected:
  InputSpace space = GetParam().space();
};

TEST_P(InputSpaceTest, HasTheCommonStrategiesAndNoNameTwice) {
  for (const char* name : {"tiny", "uniform", "boundary", "maximum", "worst-case", "every-size"}) {
    EXPECT_NE(space.findStrategy(name), nullptr) << name;
  }
  EXPECT_EQ(space.findStrategy("no such strategy"), nullptr);
  for (const Strategy& strategy : space.strategies) {
    EXPECT_EQ(space.findStrategy(strategy.name), &strategy);
  }
}

TEST_P(InputSpaceTest, EveryGeneratedInputIsValid) {
  for (const Strategy& strategy : space.strategies) {
    for (int seed = 0; seed < (strategy.large ? 40 : 400); ++seed) {
      const std::string input = generate(strategy, seed, seed <= kFullSize ? seed : seed % 8);
      ASSERT_EQ(GetParam().rewrite(input), input) << strategy.name << ", seed " << seed;
    }
  }
}

TEST_P(InputSpaceTest, TheExhaustiveInputsAreValidAndAllDiffer) {
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < space.exhaustive_count; ++index) {
    const std::string input = space.exhaustive(index);
    ASSERT_EQ(GetParam().rewrite(input), input);
    seen.insert(input);
  }
  EXPECT_EQ(seen.size(), space.exhaustive_count);
}

TEST_P(InputSpaceTest, TheInputsAtTheBoundsAreValid) {
  ASSERT_GE(space.bounds_count, 24U);
  for (std::uint64_t index = 0; index < space.bounds_count; ++index) {
    ASSERT_EQ(GetParam().rewrite(space.bounds(index)), space.bounds(index));
  }
}

TEST_P(InputSpaceTest, EveryShrinkCandidateIsValid) {
  Rng rng(1);
  for (const ShrinkPass& pass : space.shrink_passes) {
    int checked = 0;
    for (const Strategy& strategy : space.strategies) {
      for (const int size : {0, 1, 4, 15, kFullSize}) {
        if (strategy.large && size < kFullSize) {
          continue;
        }
        const Candidates candidates = pass.candidates(generate(strategy, rng.next(), size));
        for (int draw = 0; candidates.count > 0 && draw < (size == kFullSize ? 2 : 20); ++draw) {
          if (const auto candidate = candidates.at(rng.below(candidates.count))) {
            ASSERT_EQ(GetParam().rewrite(*candidate), *candidate) << pass.name;
            ++checked;
          }
        }
      }
    }
    EXPECT_GT(checked, 0) << pass.name;
  }
}

// The hashes change with the strategies, and must then be the same under g++ and clang++.
TEST_P(InputSpaceTest, ASeedGivesTheSameInputWithEveryCompiler) {
  std::uint64_t hash = 0;
  for (const Strategy& strategy : space.strategies) {
    for (int size = 0; size <= kFullSize; size += 5) {
      for (const char byte : generate(strategy, size, size)) {
        hash = hash * 1'000'003 + byte;
      }
    }
  }
  EXPECT_EQ(hash, GetParam().pinned_hash);
}

INSTANTIATE_TEST_SUITE_P(Problems, InputSpaceTest,
                         testing::Values(Subject{"BabyShark", baby_shark::inputSpace,
                                                 rewrite<baby_shark::Input>, 7149871199325565403U},
                                         Subject{"FishingKing", fishing_king::inputSpace,
                                                 rewrite<fishing_king::Input>, 2556708600043104842U},
                                         Subject{"RainDance", rain_dance::inputSpace,
                                                 rewrite<rain_dance::Input>, 10589983951138618996U}),
                         [](const auto& subject) { return subject.param.name; });

}  // namespace
}  // namespace sharklab::generators
