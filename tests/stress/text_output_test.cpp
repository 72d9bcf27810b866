// A made-up problem with no checkpoints, whose output is any number of lines: print the even numbers up to N.
#include <gtest/gtest.h>

#include "stress/diagnosis/diagnosis.hpp"
#include "stress/make_problem.hpp"
#include "stress/replay/replay_text.hpp"
#include "support/text.hpp"

namespace sharklab::stress::evens {
namespace {

struct Input {
  int last = 0;

  static const ProblemInfo& info() {
    static const ProblemInfo evens{.id = "1", .samples = {{"1\n", ""}, {"5\n", "2\n4"}}};
    return evens;
  }
  static Input read(std::string_view text) { return {std::stoi(std::string(text))}; }
  [[nodiscard]] std::string write() const { return std::to_string(last) + '\n'; }
};

constexpr auto kEvents = std::to_array<Event>({{"no-output", "nothing is printed"}});
constexpr std::array<Quantity, 0> kQuantities;

struct Rules : SimulationWith<kEvents, kQuantities> {
  static constexpr std::string_view kLegend = "the number, and whether it is printed";

  virtual bool isPrinted(int number) const { return number % 2 == 0; }

  std::string run(const Input& input) {
    std::string output;
    for (int number = 1; number <= input.last; ++number) {
      output += isPrinted(number) ? std::to_string(number) + '\n' : "";
      if (wantsFrames()) {
        Frame frame(1, 2, "The next number.");
        frame.tiles = {{std::to_string(number)}, {isPrinted(number) ? "yes" : ""}};
        show(std::move(frame));
      }
    }
    note("no-output", output.empty());
    return output;
  }
};

void listMistakes(Catalogue& all) {
  struct Skips : Rules {
    int skipped = 0;
    bool isPrinted(int number) const override { return number != skipped && Rules::isPrinted(number); }
  };
  all.add("skips-one", "Skips a number.", "Print all.", "2",
          variants(&Skips::skipped, {{"2", 2}, {"20000", 20'000}}));

  struct CrashesAtOnce : Rules {
    bool isPrinted(int number) const override {
      crashIf(number == 1);
      return false;
    }
  };
  all.add<CrashesAtOnce>("crashes", "Crashes.", "Do not.", "1");
}

std::string solve(const Input& input) {
  return Rules().run(input);
}

BuiltInProblem problemWith(std::string (*solver)(const Input&)) {
  const generators::Strategy any{.name = "any", .make = [](generators::Rng& rng, int) {
                                   return Input{rng.in({1, 60})}.write();
                                 }};
  BuiltInProblem problem = makeProblem<Input, std::string>({solve}, {solver}, {.strategies = {any}});
  addRules<Input, Rules>(problem, listMistakes);
  problem.inputs.neighbours = [](const std::string&, std::size_t) { return std::vector<std::string>(); };
  return problem;
}

TEST(TextOutput, HasAnyNumberOfLinesAndNoLastLineBreak) {
  const BuiltInProblem problem = problemWith(solve);
  EXPECT_EQ(problem.solve("1"), "");
  EXPECT_EQ(problem.solve_naively("5"), "2\n4");
  EXPECT_TRUE(problem.measure("1").events[0]);
  EXPECT_FALSE(problem.measure("2").events[0]);
}

TEST(TextOutput, IsCrossCheckedWithoutCheckpoints) {
  const BuiltInProblem problem = problemWith([](const Input& input) { return solve({input.last - 1}); });
  EXPECT_FALSE(problem.cross_check("5"));
  EXPECT_EQ(problem.cross_check("4").value().expected, "2\n4");
  EXPECT_EQ(problem.cross_check("4").value().actual, "2");
}

TEST(TextOutput, IsDiagnosedWhateverBlanksTheProgramPrints) {
  const BuiltInProblem problem = problemWith(solve);
  const Variation skips_two{problem.findMistake("skips-one")};
  const Probe probe{[&](const std::string& input) {
    return replaceAll(*problem.runMistaken(input, skips_two), "\n", " \r\n");
  }};
  const Diagnosis diagnosis = diagnose(problem, "2\n", probe);
  ASSERT_EQ(diagnosis.matches.size(), 1U);
  EXPECT_EQ(diagnosis.matches[0].variation.variant->label, "2");
}

TEST(TextOutput, IsReplayedOnARectangleOfWords) {
  const BuiltInProblem problem = problemWith(solve);
  const Variation skips_two{problem.findMistake("skips-one")};
  EXPECT_EQ(outcomeOf(makeReplay(problem, "4", skips_two)),
            "The right answer is 2/4. The mistake gives 4. The first difference is in frame 1.");
  const Replay replay = makeReplay(problem, "2", skips_two);
  EXPECT_EQ(outcomeOf(replay),
            "The right answer is 2. The mistake gives (empty). The first difference is in frame 1.");
  EXPECT_EQ(stepLines(replay, 1, {}).back(), "   2    [yes]      2    [.]");
}

TEST(Trace, AMistakeThatCrashesBeforeItsFirstFramePartsAtOnce) {
  const BuiltInProblem problem = problemWith(solve);
  const Replay replay = makeReplay(problem, "3", Variation{problem.findMistake("crashes")});
  EXPECT_EQ(replay.parting, 0U);
  EXPECT_EQ(replay.mistaken.frames[0].caption, "The program crashes here.");
}

TEST(Trace, ALongRunIsCutAndNoPartingIsMadeUp) {
  const BuiltInProblem problem = problemWith(solve);
  const Mistake& skips = *problem.findMistake("skips-one");
  const Replay replay = makeReplay(problem, "30000", Variation{&skips, &skips.variants[1]});
  EXPECT_EQ(replay.stepCount(), Trace::kMostFrames + 1);
  EXPECT_TRUE(replay.right.output->ends_with("\n30000"));
  EXPECT_FALSE(replay.parting);
  EXPECT_TRUE(outcomeOf(replay).ends_with("There is no difference in the frames shown."));
}

}  // namespace
}  // namespace sharklab::stress::evens
