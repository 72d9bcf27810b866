// What the frames of every problem let a program be followed by.
#include <map>
#include <set>

#include "stress/frames.hpp"
#include "tests/stress/subjects.hpp"
#include "tests/support/known_cases.hpp"

namespace sharklab::stress {
namespace {

using FollowedValues = std::vector<std::int64_t>;
constexpr std::int64_t kAny = Followed::kAnything;

class FollowedTest : public EachProblem {
 protected:
  /// Calls `check` with the frames of the samples and of small generated inputs.
  void forEachRun(const std::function<void(const std::vector<Frame>&)>& check) const {
    std::vector<std::string> inputs;
    inputs.reserve(problem.info->samples.size());
    for (const auto& sample : problem.info->samples) {
      inputs.push_back(sample.input);
    }
    for (const generators::Strategy& strategy : problem.inputs.strategies) {
      for (int size = 0; size < 12 && !strategy.large; size += 3) {
        inputs.push_back(generators::generate(strategy, size, size));
      }
    }
    for (const std::string& input : inputs) {
      SCOPED_TRACE(input);
      Trace trace = traceOf(problem, input, problem.reference_rules);
      if (trace.is_cut) {
        trace.frames.pop_back();  // It only says so.
      }
      check(trace.frames);
      if (HasFailure()) {
        return;
      }
    }
  }
};

std::set<std::string_view> followedNames(const Frame& frame) {
  std::set<std::string_view> names;
  for (const Followed& followed : frame.followed) {
    names.insert(followed.name);
  }
  return names;
}

/// Whether `followed` is of the same kind as its namesake at the start.
bool keepsItsShape(const Followed& followed, const Frame& start) {
  const auto first = std::ranges::find(start.followed, followed.name, &Followed::name);
  return first != start.followed.end() && first->shape == followed.shape && first->rows == followed.rows &&
         (first->columns == followed.columns || followed.shape == Followed::Shape::kList);
}

TEST_P(FollowedTest, EveryValueKeepsTheShapeThatItHasAtTheStart) {
  forEachRun([](const std::vector<Frame>& frames) {
    for (const Frame& frame : frames) {
      ASSERT_EQ(followedNames(frame).size(), frame.followed.size()) << frame.caption;
      for (const Followed& followed : frame.followed) {
        ASSERT_TRUE(keepsItsShape(followed, frames[0])) << followed.name;
        ASSERT_EQ(std::ssize(followed.values), followed.rows * followed.columns) << followed.name;
        if (followed.shape == Followed::Shape::kBoard) {
          ASSERT_TRUE(followed.rows <= frame.rows && followed.columns <= frame.columns) << followed.name;
        }
      }
    }
  });
}

TEST_P(FollowedTest, TheFramesOfAPhaseHaveTheSameNames) {
  std::map<std::string_view, std::set<std::string_view>> names_in;
  forEachRun([&](const std::vector<Frame>& frames) {
    ASSERT_EQ(frames[0].phase, "");
    for (const Frame& frame : frames) {
      if (!frame.phase.empty()) {
        const std::set<std::string_view> names = followedNames(frame);
        ASSERT_FALSE(names.empty()) << frame.phase;
        ASSERT_EQ(names_in.try_emplace(frame.phase, names).first->second, names) << frame.phase;
      }
    }
  });
  const std::set<std::string_view> searches{"12100", "13460", "14502", "15683", "19236"};
  EXPECT_EQ(names_in.empty(), searches.contains(problem.info->id));
}

TEST_P(FollowedTest, ARunThatGetsAnywhereHasAPhase) {
  forEachRun([](const std::vector<Frame>& frames) {
    if (frames.back().followed.empty() ||
        std::ranges::any_of(frames, [](const Frame& frame) { return !frame.phase.empty(); })) {
      return;
    }
    // A die whose every command is ignored, say, has steps but no phase.
    ASSERT_TRUE(std::ranges::equal(frames.front().followed, frames.back().followed, {}, &Followed::values,
                                   &Followed::values));
  });
}

TEST_P(FollowedTest, ARunThatStopsBeingFollowedStopsForGood) {
  forEachRun([](const std::vector<Frame>& frames) {
    ASSERT_TRUE(
        std::ranges::is_partitioned(frames, [](const Frame& frame) { return !frame.followed.empty(); }));
  });
}

INSTANTIATE_FOR_EACH_PROBLEM(FollowedTest);

/// The values of `name` in each frame of `phase`.
std::vector<FollowedValues> followedIn(std::string_view id, const std::string& input, std::string_view phase,
                                       std::string_view name) {
  const BuiltInProblem problem = problemNumbered(id);
  const Trace trace = traceOf(problem, testing::lines(input), problem.reference_rules);
  std::vector<FollowedValues> history;
  for (const Frame& frame : trace.frames) {
    for (const Followed& followed : frame.followed) {
      if (frame.phase == phase && followed.name == name) {
        history.push_back(followed.values);
      }
    }
  }
  return history;
}

using FollowedHistory = std::vector<FollowedValues>;

TEST(Followed, TheWaterIsShownAfterEachPartOfAMoveEvenWithoutClouds) {
  const std::string input = "2 2/0 0/0 5/1 1/1 1";
  EXPECT_EQ(followedIn("21610", input, "", "the water"), (FollowedHistory{{0, 0, 0, 5}}));
  EXPECT_EQ(followedIn("21610", input, "rain", "the water"), (FollowedHistory{{1, 1, 1, 6}, {2, 2, 2, 7}}));
  EXPECT_EQ(followedIn("21610", input, "copy", "the water"), (FollowedHistory{{2, 2, 2, 7}, {2, 2, 2, 7}}));
  EXPECT_EQ(followedIn("21610", input, "clouds", "the water"), (FollowedHistory{{2, 2, 2, 7}, {0, 0, 0, 5}}));
  EXPECT_EQ(followedIn("21610", input, "clouds", "the clouds"),
            (FollowedHistory{{0, 0, 0, 0}, {1, 1, 1, 1}}));
}

TEST(Followed, TheSharksMoveAfterTheLastCatchToo) {
  const std::string input = "2 2 2/1 1 0 1 4/2 1 1 1 7";
  const std::int64_t none = Followed::code(0);
  EXPECT_EQ(followedIn("17143", input, "catch", "the total caught"), (FollowedHistory{{4}, {4}}));
  EXPECT_EQ(followedIn("17143", input, "move", "the sharks' sizes"),
            (FollowedHistory{{7, none, none, none}, {none, none, 7, none}}));
}

TEST(Followed, ASpeedThatMayBeReducedAndADirectionAtAWallAreLeftOpen) {
  const std::string input = "2 3 2/1 2 3 3 1/2 1 4 3 2";
  EXPECT_EQ(followedIn("17143", input, "", "the sharks' speeds"),
            (FollowedHistory{{kAny, 3, kAny, kAny, kAny, kAny}}));
  EXPECT_EQ(followedIn("17143", input, "", "the sharks' directions"),
            (FollowedHistory{{kAny, Followed::code(2), kAny, kAny, kAny, kAny}}));
}

TEST(Followed, TheCellsThatMayHoldTheSharksNineAreLeftOpen) {
  const std::string input = "2/9 1/3 1";
  EXPECT_EQ(followedIn("16236", input, "meal", "the sea"),
            (FollowedHistory{{kAny, kAny, 3, 1}, {kAny, 0, 3, kAny}}));
  EXPECT_EQ(followedIn("16236", input, "meal", "the shark's size"), (FollowedHistory{{2}, {3}}));
}

TEST(Followed, ARoundWithoutAMergeStillPassesThatPhase) {
  EXPECT_EQ(followedIn("20056", "4 2 3/1 1 5 2 2/2 1 5 2 2", "merging", "the number of fireballs").size(),
            3U);
}

TEST(Followed, ALoneFireballIsNotSinceAProgramMayStopThere) {
  EXPECT_EQ(followedIn("20056", "4 1 3/1 1 5 2 2", "move", "the number of fireballs").size(), 0U);
}

TEST(Followed, TheTaxiHasPaidForTheApproachAtThePickup) {
  const std::string input = "2 1 9/0 0/0 0/1 1/2 2 2 1";
  EXPECT_EQ(followedIn("19238", input, "pickup", "the fuel"), (FollowedHistory{{7}}));
  EXPECT_EQ(followedIn("19238", input, "delivery", "the fuel"), (FollowedHistory{{8}}));
}

}  // namespace
}  // namespace sharklab::stress
