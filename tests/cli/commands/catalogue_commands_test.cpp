// list, gen, replay and measure.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/cli/command_test.hpp"

namespace sharklab::testing {
namespace {

using CatalogueCommands = CommandTest;

TEST_F(CatalogueCommands, ListShowsProblemsStrategiesAndMistakes) {
  expectOutput({"list"}, "낚시왕");
  expectOutput({"list", "17143"}, "pile-up");
  expectOutput({"list", "17143"}, "Example:  2 2 1/1 2 1 3 1 gives 1, not 0");
}

TEST_F(CatalogueCommands, GenWritesWhatItPrintsWithTheAnswerBesideIt) {
  expectOutput({"gen", "21610", "--strategy", "tiny", "--seed", "4", "--count", "3", "--out", "cases"},
               "Wrote 3 inputs");
  EXPECT_EQ(folder.list("cases").size(), 6U);
  const std::string input = folder.sharklab({"gen", "21610", "--strategy", "tiny", "--seed", "5"}).out;
  EXPECT_EQ(folder.read("cases/21610-0005-tiny.in"), input);
  EXPECT_EQ(folder.read("cases/21610-0005-tiny.out"),
            folder.sharklab({"solve", "21610", "--naive"}, input).out);
}

TEST_F(CatalogueCommands, GenRepeatsItselfButReplacesNothing) {
  const std::vector<std::string> command{"gen", "21610", "--strategy", "tiny", "--out", "."};
  expectOutput(command, "Wrote 1 input ");
  expectOutput(command, "Wrote 1 input ");
  folder.write("21610-0001-tiny.in", "my own");
  expectRefusal(command, "holds something else");
  EXPECT_EQ(folder.read("21610-0001-tiny.in"), "my own");
}

TEST_F(CatalogueCommands, GenNamesWhatIsWrongWithItsArguments) {
  expectRefusal({"gen", "16236", "--strategy", "mase"}, "Did you mean maze?");
  expectRefusal({"gen", "16236", "--size", "101"}, "from 0 to 100");
  expectRefusal({"gen", "16236", "--count", "0"}, "from 1 to");
}

TEST_F(CatalogueCommands, ReplayReadsAFileAsItWasSaved) {
  expectOutput({"replay", "17143", "--mistake", "one-way-period"}, "Frame 2: THE FIRST DIFFERENCE",
               "\xEF\xBB\xBF"
               "2 2 1\r\n1\t2 1 3 1");
  expectOutput({"replay", "17143", "--mistake", "no-eating"}, "makes no difference", "2 2 1\n1 2 1 3 1\n");
  expectOutput({"replay", "16236", "--mistake", "no-visited-set", "--example"}, "never ends");
}

TEST_F(CatalogueCommands, ReplayCutsALongRunAndShowsTheRestOnRequest) {
  std::string input = "20 9";
  for (int fish = 0; fish < 399; ++fish) {
    input += " 1";
  }
  const std::string cut = folder.sharklab({"replay", "16236"}, input).out;
  EXPECT_LT(std::ranges::count(cut, '\n'), 150);
  EXPECT_NE(cut.find("--steps 3-397"), std::string::npos);
  expectOutput({"replay", "16236", "--steps", "200-201"}, "Frame 201.", input);
  expectRefusal({"replay", "16236", "--steps", "401"}, "frames 0 to 400", input);
  expectRefusal({"replay", "16236", "--steps", "1-x"}, "must be like", input);
}

TEST_F(CatalogueCommands, ReplayNamesWhatIsWrongWithItsArguments) {
  const std::string file = folder.write("case.in", "2 2 0\n");
  expectRefusal({"replay", "17143", file, "--mistake", "oneway-period"}, "Did you mean one-way-period?");
  expectRefusal({"replay", "17143", "--example"}, "needs --mistake");
  expectRefusal({"replay", "16236", file}, "case.in");
  expectRefusal({"replay", "17143", file, "--html", "case.in"}, "case.in exists and holds something else");
  EXPECT_EQ(folder.read("case.in"), "2 2 0\n");
}

TEST_F(CatalogueCommands, MeasureGivesAllProblemsARowEach) {
  const Finished run = folder.sharklab({"measure", "--seeds", "1", "--cases", "1"});
  EXPECT_EQ(run.status, 1);
  EXPECT_CONTAINS(run.out, "\n17143    fishing-king ");
  EXPECT_LACKS(run.out, "one-way-period");
}

TEST_F(CatalogueCommands, AProblemWithNoExtraTimeGivesPythonThePlainLimit) {
  expectOutput({"list", "19236"}, "1 s, no extra time");
  folder.write("slow.py", "import time\nwhile time.process_time() < 1.5:\n    pass\nprint(-7)\n");
  // Both have a limit of 1 s.
  for (const auto& [problem, verdict] :
       {std::pair{"19236", "slow.py: time limit exceeded"}, {"20055", "wrong answer on sample"}}) {
    EXPECT_CONTAINS(folder.sharklab({"bench", problem, "slow.py", "--quick"}).out, verdict);
  }
}

TEST_F(CatalogueCommands, MeasureFailsWhenAMistakeIsMissed) {
  const Finished run = folder.sharklab({"measure", "17143", "--seeds", "2", "--cases", "1"});
  EXPECT_EQ(run.status, 1);
  EXPECT_NE(run.out.find(" 0/2"), std::string::npos) << run.out;
  expectOutput({"measure", "17143", "--seeds", "1", "--cases", "1", "--witnesses"},
               "one-way-period 2 2 1/1 2 1 3 1\n");
}

}  // namespace
}  // namespace sharklab::testing
