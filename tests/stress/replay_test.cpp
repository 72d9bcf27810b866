#include "stress/replay/replay.hpp"

#include <fmt/ranges.h>

#include "stress/replay/replay_page.hpp"
#include "stress/replay/replay_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "tests/stress/subjects.hpp"
#include "tests/support/known_cases.hpp"

namespace sharklab::stress {
namespace {

using testing::lines;
using Lines = std::vector<std::string>;
using ReplayTest = EachProblem;

bool shows(const Lines& text, std::string_view part) {
  return std::ranges::any_of(text, [&](const std::string& line) { return contains(line, part); });
}

TEST_P(ReplayTest, EveryMistakePartsFromTheRightRunOnItsWitness) {
  for (const Mistake& mistake : problem.mistakes) {
    const Replay replay = makeReplay(problem, problem.witnessOf(mistake), Variation{&mistake});
    EXPECT_TRUE(replay.parting) << mistake.id;
    EXPECT_EQ(replay.mistaken.frames.size(), replay.stepCount()) << mistake.id;
    EXPECT_LE(shortReplay(replay).size(), 13U) << mistake.id;
  }
}

TEST_P(ReplayTest, CaptionsDifferWhereverTheRunsAreSeenTo) {
  for (const Mistake& mistake : problem.mistakes) {
    const std::string input = problem.witnessOf(mistake);
    const Replay replay = makeReplay(problem, input, variantThatShows(problem, input, mistake));
    for (std::size_t step = 0; step < replay.stepCount(); ++step) {
      const bool grids_differ = !haveSameLabels(replay.right.frames[step], replay.mistaken.frames[step]);
      if (step == replay.parting || (grids_differ && replay.runsDifferAt(step))) {
        ASSERT_NE(replay.captionOf(replay.right, step), replay.captionOf(replay.mistaken, step))
            << mistake.id << ", step " << step;
      }
    }
  }
}

/// Captions are compared, so a translation that dropped a distinction would move the first difference.
TEST_P(ReplayTest, TheFirstDifferenceIsTheSameInKorean) {
  for (const Mistake& mistake : problem.mistakes) {
    const auto parting_in = [&](std::string_view code) {
      setLanguage(code);
      return makeReplay(problem, problem.witnessOf(mistake), Variation{&mistake}).parting;
    };
    const std::optional<std::size_t> in_korean = parting_in("ko");
    EXPECT_EQ(parting_in("en"), in_korean) << mistake.id;
  }
}

TEST_P(ReplayTest, EverySingleChangeGivesAnotherValidInput) {
  for (const generators::Strategy& strategy : problem.inputs.strategies) {
    const std::string input = generators::generate(strategy, 1, 3);
    for (const std::string& change : problem.inputs.neighbours(input, strategy.large ? 3 : 200)) {
      ASSERT_EQ(problem.canonical(change), change);
      ASSERT_NE(change, input);
    }
  }
}

TEST_P(ReplayTest, AMaximumInputStaysUsable) {
  const Replay replay =
      makeReplay(problem, generators::generate(*problem.inputs.findStrategy("maximum"), 1), std::nullopt);
  EXPECT_LT(replayPage(replay).size(), 3'000'000U);
  const Lines step = stepLines(replay, 1, {});
  EXPECT_LE(step.size(), 23U);
  for (const std::string& line : step) {
    EXPECT_LE(line.size(), 100U) << line;
  }
}

INSTANTIATE_FOR_EACH_PROBLEM(ReplayTest);

TEST(Replay, DrawsTheSharksPathRoundAnObstacle) {
  const Replay replay = makeReplay(problemNumbered("16236"), lines("3/0 0 0/0 2 0/9 3 1"), std::nullopt);
  EXPECT_EQ(stepLines(replay, 1, {}), (Lines{"Frame 1. The shark swims 4 s, eats the 1 at (3,3). Time: 4.",
                                             "  .  .  .", "  *  2* *", "  *  3  2@"}));
}

TEST(Replay, MarksTheFirstStepThatDiffers) {
  const BuiltInProblem problem = problemNumbered("21610");
  const Replay replay =
      makeReplay(problem, lines("2 1/0 0/0 0/7 1"), Variation{problem.findMistake("diagonals-wrap")});
  EXPECT_EQ(outcomeOf(replay),
            "The right answer is 8. The mistake gives 20. The first difference is in frame 2.");
  EXPECT_EQ(stepLines(replay, 2, {}),
            (Lines{"Frame 2: THE FIRST DIFFERENCE", "  right:    Move 1: wet diagonals add 4. Water: 8.",
                   "  mistaken: Move 1: wet diagonals add 16. Water: 20.", "  right         mistaken",
                   "  [2*] [2*]     [5*] [5*]", "  [2*] [2*]     [5*] [5*]"}));
}

TEST(Replay, CaptionsThatWouldBeEqualNameACellThatDiffers) {
  const BuiltInProblem problem = problemNumbered("3190");
  const Mistake& mistake = *problem.findMistake("apple-stays");
  const Replay replay = makeReplay(problem, problem.witnessOf(mistake), Variation{&mistake});
  const Lines text = stepLines(replay, replay.parting.value(), {});
  EXPECT_TRUE(text[1].ends_with("Length: 2. Cell (1,2) is empty.")) << text[1];
  EXPECT_TRUE(text[2].ends_with("Length: 2. Cell (1,2) shows A.")) << text[2];
  EXPECT_EQ(Lines(text.begin() + 4, text.end()),
            (Lines{"   .  [.]  o       .  [A]  o", "   .   A   2<      .   A   2<",
                   "   .   .   .       .   .   ."}));
}

TEST(Replay, ADifferenceThatNoLongerMattersIsNotMarked) {
  const BuiltInProblem problem = problemNumbered("17143");
  const Replay replay =
      makeReplay(problem, lines("3 2 1/1 1 0 1 5"), Variation{problem.findMistake("caught-shark-returns")});
  const std::size_t last = replay.stepCount() - 1;
  EXPECT_EQ(replay.parting, 1U);
  EXPECT_TRUE(replay.captionOf(replay.mistaken, 1).ends_with("Total: 5. A shark is still in that cell."));
  EXPECT_TRUE(shows(stepLines(replay, last - 1, {}), "[5^0]"));
  EXPECT_TRUE(shows(stepLines(replay, last, {}), "5^0"));
  EXPECT_FALSE(shows(stepLines(replay, last, {}), "["));
}

TEST(Replay, AMoveWithoutCloudsPartsWhereTheWaterDiffers) {
  const BuiltInProblem problem = problemNumbered("21610");
  const Replay replay = makeReplay(problem, lines("2 2/0 0/0 0/1 1/1 1"),
                                   Variation{problem.findMistake("stops-without-clouds")});
  EXPECT_EQ(stepLines(replay, replay.parting.value(), {}).back(), "  [0~] [0~]     [2]  [2]");
}

TEST(Replay, ACrashPartsTheRunsAtTheStepThatItPrevents) {
  const BuiltInProblem problem = problemNumbered("17143");
  const Replay replay =
      makeReplay(problem, lines("2 2 0"), Variation{problem.findMistake("reads-past-empty-list")});
  EXPECT_EQ(outcomeOf(replay),
            "The right answer is 0. The mistake gives no answer. The first difference is in frame 1.");
}

TEST(Replay, ShowsASharksSizeDirectionAndSpeed) {
  const Replay replay =
      makeReplay(problemNumbered("17143"), lines("2 3 2/1 2 7 3 10/2 1 100 1 4"), std::nullopt);
  EXPECT_EQ(stepLines(replay, 0, {}),
            (Lines{"Frame 0. The start, with 2 sharks.", "   .     10>7    .", "   4^100  .      ."}));
}

TEST(Replay, TwoDirectionsAtAWallAreNoParting) {
  const BuiltInProblem problem = problemNumbered("17143");
  const Replay replay =
      makeReplay(problem, lines("2 2 1/1 2 2 2 1"), Variation{problem.findMistake("one-way-period")});
  EXPECT_NE(replay.right.frames[2].tiles, replay.mistaken.frames[2].tiles);
  EXPECT_FALSE(replay.parting);
}

/// A 20×20 sea that is empty but for these cells, which are counted from 1.
std::string seaWith(const std::vector<std::pair<Cell, int>>& cells) {
  std::vector<int> sea(400);
  for (const auto& [cell, value] : cells) {
    sea[(cell.row - 1) * 20 + cell.column - 1] = value;
  }
  return fmt::format("20 {}", fmt::join(sea, " "));
}

TEST(ReplayText, AGridIsNotDrawnTwiceInARow) {
  const Replay replay = makeReplay(problemNumbered("17143"), lines("2 2 0"), std::nullopt);
  EXPECT_EQ(stepLines(replay, 2, {}, 1),
            (Lines{"Frame 2. No shark is left to move.", "  (the same grid as above)"}));
}

TEST(Replay, TheLastChangeIsNotToAnEmptyGrid) {
  EXPECT_EQ(lastChange(makeReplay(problemNumbered("17143"), lines("2 9 1/2 2 0 1 5"), std::nullopt)), 3U);
}

TEST(ReplayText, ALargeGridIsCutToWhereSomethingIs) {
  const Replay replay = makeReplay(problemNumbered("17143"), lines("100 100 1/90 70 0 1 5"), std::nullopt);
  EXPECT_TRUE(shows(stepLines(replay, 1, {}), "5^0")) << "the angler is far from the only shark";
}

TEST(ReplayText, BothSharksAreShownHoweverFarApart) {
  const BuiltInProblem problem = problemNumbered("16236");
  const Mistake* reversed = problem.findMistake("reversed-ties");
  const Replay replay = makeReplay(problem, seaWith({{{10, 10}, 9}, {{1, 10}, 1}, {{19, 10}, 1}}),
                                   Variation{reversed, &reversed->variants.at(1)});
  const Lines text = shortReplay(replay);
  const auto has_shark = [](const std::string& line) { return contains(line, "|") && contains(line, "2@"); };
  EXPECT_EQ(std::ranges::count_if(text, has_shark), 3) << "before, right and mistaken";
  EXPECT_TRUE(shows(text, "only a part of the 20×20 cells"));
}

TEST(ReplayText, WideLettersTakeTwoColumns) {
  const Frame frame(1, 2, "", [](Cell cell) { return Tile{cell.column == 0 ? "벽" : "7"}; });
  Lines text;
  appendPanels(text, {{"올바른 실행", &frame}, {"b", &frame}}, {});
  EXPECT_EQ(text, (Lines{"  올바른 실행    b", "  벽   7         벽   7"}));
}

TEST(ReplayText, ALongOutputIsCutBetweenCharacters) {
  EXPECT_EQ(inOneLine("a" + repeated("가", 30)), "a" + repeated("가", 20) + "...");
}

/// Rain Dance on a 2×2 grid, by a program that gets one cell wrong in step 2.
class InspectionReplay : public ::testing::Test {
 protected:
  InspectionReplay() {
    replay.inspection = {.file_name = "main.py",
                         .source = {"n = 2", "if n:", "  a[r][c] += wet", "print(total)"},
                         .suspects = {{3, "a[r][c] += wet", "it wrote `a`"}, {2, "if n:", "it is skipped"}},
                         .prints = {"11\n", "debug\n"},
                         .fault = {.verdict = runner::Verdict::kWrongAnswer, .detail = "the detail"},
                         .answer = "11\n"};
    depart({"a[r][c]", "the water", Followed::Shape::kBoard, 2, 2, 0, {2, 2, 2, 2}, {2, 2, 5, 2}}, 2);
  }

  void depart(const VariableState& state, std::size_t index) {
    replay.inspection->states = {{2, {state}}};
    replay.inspection->departure = {
        .step = 2, .state = state, .index = index, .line = 3, .sentence = "Your `a[1][0]` is 5."};
  }

  [[nodiscard]] bool pageHas(std::string_view text) const { return contains(replayPage(replay), text); }

  BuiltInProblem problem = problemNumbered("21610");
  Replay replay =
      makeReplay(problem, lines("2 1/0 0/0 0/7 1"), Variation{problem.findMistake("diagonals-wrap")});
};

TEST_F(InspectionReplay, ABoardStandsBesideTheRightValuesWithItsOwnIndices) {
  EXPECT_EQ(shortReplay(replay), (Lines{"Frame 2 of the right run. Move 1: wet diagonals add 4. Water: 8.",
                                        "  should be       your a[r][c]", "       0   1           0   1",
                                        "  0 |  2   2      0 |  2   2", "  1 | [2]  2      1 | [5]  2"}));
}

TEST_F(InspectionReplay, ALargeBoardIsCutRoundTheReportedCell) {
  VariableState state{"a[r][c]", "the water", Followed::Shape::kBoard, 100, 100, 1};
  state.expected = state.actual = std::vector<std::int64_t>(10'000);
  state.actual[0] = 1;
  state.actual[79 * 100 + 59] = -7;
  depart(state, 79 * 100 + 59);
  const Lines text = shortReplay(replay);
  EXPECT_EQ(text.size(), 11U);
  EXPECT_TRUE(text[6].starts_with("   80 | ") && contains(text[6], "[-7]")) << text[6];
  EXPECT_LE(std::ranges::max(text, {}, &std::string::size).size(), 100U);
}

TEST_F(InspectionReplay, AListHasNoRowNumber) {
  depart({"die[i]", "the die", Followed::Shape::kList, 1, 3, 1, {4, 5, 6}, {4, 5, 0}}, 2);
  EXPECT_EQ(shortReplay(replay).back(), "   4   5  [6]      4   5  [0]");
}

TEST_F(InspectionReplay, AMissingElementHasNoValue) {
  depart({"die[i]", "the die", Followed::Shape::kList, 1, 3, 1, {4, 0, 6}, {4, 0, 0}, {1, 2}}, 2);
  EXPECT_EQ(shortReplay(replay).back(), "   4   .  [6]      4   .  [.]");
  EXPECT_TRUE(pageHas(R"(data-actual="4  " data-expected="4  6")"));
}

TEST_F(InspectionReplay, ANumberComesWithTheRightGrid) {
  depart({.variable = "total", .meaning = "the total", .expected = {8}, .actual = {11}}, 0);
  const Lines text = shortReplay(replay);
  EXPECT_EQ(Lines(text.begin() + 2, text.end()), (Lines{"  2* 2*", "  2* 2*"}));
}

TEST_F(InspectionReplay, ThePageOpensAtTheDepartureAndShowsItInPlaceOfTheMistake) {
  EXPECT_TRUE(pageHas(R"(max="3" value="2")"));
  EXPECT_TRUE(pageHas("Your <code>a[1][0]</code> is 5."));
  EXPECT_TRUE(pageHas(R"(data-actual="2 2 5 2" data-expected="2 2 2 2")"));
  EXPECT_TRUE(pageHas(R"(value="3" class="departure")"));
  EXPECT_TRUE(pageHas(R"(value="2" class="suspect")"));
  EXPECT_TRUE(pageHas("it wrote <code>a</code>"));
  EXPECT_TRUE(pageHas("<samp>debug\n</samp>"));
  EXPECT_TRUE(pageHas("diagonals-wrap"));
  EXPECT_FALSE(pageHas(R"(id="mistaken")"));
}

TEST_F(InspectionReplay, AMistakeThatShowsBeforeTheDepartureComesFirst) {
  replay.inspection->departure->step = 3;
  EXPECT_TRUE(pageHas(R"(max="3" value="2")"));
  EXPECT_TRUE(pageHas(R"(id="mistaken")"));
  EXPECT_TRUE(pageHas("First wrong value: frame 3"));
  EXPECT_TRUE(shortReplay(replay).front().starts_with("The mistake first shows in frame 2"));
}

TEST_F(InspectionReplay, ThePageStatesTheVerdict) {
  EXPECT_TRUE(pageHas("main.py: <strong>wrong answer</strong>"));
  EXPECT_TRUE(pageHas(R"(Right answer <samp class="expected">8</samp>)"));
  EXPECT_TRUE(pageHas(R"(Your answer <samp class="actual">11</samp>)"));
  EXPECT_FALSE(pageHas("the detail"));
  replay.inspection->answer = "8\r\n11\r\n";
  EXPECT_TRUE(pageHas(">8/11</samp>"));
  EXPECT_TRUE(pageHas("the detail"));

  replay.inspection->fault.verdict = runner::Verdict::kTimeLimit;
  replay.inspection->answer.clear();
  EXPECT_TRUE(pageHas("<strong>time limit exceeded</strong>"));
  EXPECT_TRUE(pageHas("the detail"));
  EXPECT_FALSE(pageHas("Your answer"));
}

TEST_F(InspectionReplay, FactsComeBeforeTheWrongValueInTheirOrder) {
  replay.inspection->facts = {{"a", "It is `a < b` first."}, {"b", "It is second."}};
  const std::string page = replayPage(replay);
  EXPECT_LT(page.find("It is <code>a &lt; b</code> first."), page.find("It is second."));
  EXPECT_LT(page.find("It is second."), page.find("Your <code>a[1][0]</code>"));
}

TEST_F(InspectionReplay, WithoutADepartureThePageOpensAtTheMistake) {
  replay.inspection->departure.reset();
  replay.parting = 1;
  EXPECT_TRUE(pageHas(R"(max="3" value="1")"));
  EXPECT_TRUE(pageHas(R"(id="mistaken")"));
  EXPECT_FALSE(pageHas(R"(id="departure")"));
  EXPECT_FALSE(pageHas(R"(class="departure")"));
}

TEST_F(InspectionReplay, WithNeitherThePageClaimsNoDifference) {
  replay = makeReplay(problem, replay.input, std::nullopt);
  EXPECT_TRUE(pageHas(R"(max="3" value="0")"));
  replay.inspection = {.time_spent = "It never leaves `bfs`. A stray ` stays."};
  EXPECT_TRUE(pageHas(R"(max="3" value="3")"));
  EXPECT_TRUE(pageHas("No frame was found"));
  EXPECT_EQ(shortReplay(replay), Lines{});
  EXPECT_TRUE(pageHas("It never leaves <code>bfs</code>. A stray ` stays."));
  EXPECT_FALSE(pageHas(R"(id="own")"));
  EXPECT_FALSE(pageHas(R"(id="source")"));
}

TEST_F(InspectionReplay, WithOnlyRightValuesThePageOpensAtTheLastOfThem) {
  replay.variation.reset();
  replay.parting.reset();
  replay.inspection->departure.reset();
  EXPECT_TRUE(pageHas(R"(max="3" value="2")"));
}

TEST_F(InspectionReplay, ADepartureBeyondTheStepsKeptIsOnlyTold) {
  replay.inspection->departure->step = 4;
  EXPECT_TRUE(pageHas(R"(max="3" value="2")"));
  EXPECT_FALSE(pageHas("First wrong value"));
  EXPECT_TRUE(pageHas("Your <code>a[1][0]</code> is 5."));
}

TEST_F(InspectionReplay, ThePageFollowsTheLanguage) {
  setLanguage("ko");
  const std::string page = replayPage(replay);
  setLanguage("en");
  for (const char* text : {R"(<html lang="ko">)", "<title>21610 마법사 상어와 비바라기: 리플레이</title>",
                           R"(data-pause="일시 정지")", ">3번째 줄</a>"}) {
    EXPECT_TRUE(contains(page, text)) << text;
  }
}

TEST_F(InspectionReplay, TheUsersTextStaysText) {
  const std::string text = "</script><!-- \"상어\" '{{title}}' &lt;\x1B\xFF";
  const std::string escaped =
      "&lt;/script&gt;&lt;!-- &quot;상어&quot; &apos;{{title}}&apos; &amp;lt;\\x1B\\xFF";
  Inspection& inspection = *replay.inspection;
  inspection.facts = {{"id", "sentence"}};
  inspection.fault.verdict = runner::Verdict::kRuntimeError;
  for (std::string* field :
       {&inspection.file_name, &inspection.source.back(), &inspection.states[2].front().variable,
        &inspection.departure->sentence, &inspection.suspects.front().why, &inspection.time_spent,
        &inspection.prints.output, &inspection.prints.errors, &inspection.facts.front().sentence,
        &inspection.suspects.front().text, &inspection.fault.detail, &inspection.answer}) {
    const std::string before = std::exchange(*field, text);
    EXPECT_TRUE(pageHas(escaped)) << before;
    EXPECT_FALSE(pageHas("<!--")) << before;
    *field = before;
  }
}

}  // namespace
}  // namespace sharklab::stress
