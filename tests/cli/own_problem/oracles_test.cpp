// What stands in for a reference: a checker, files of answers, or other programs.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class NoReference : public ::testing::Test {
 protected:
  NoReference() {
    folder.write("f", "N:1..99\n");
    program("right.py", "2 * n");
    program("wrong.py", "2 * n + (n > 6)");
  }
  void program(const std::string& name, const std::string& answer) const {
    folder.write(name, "n = int(input())\nprint(" + answer + ")\n");
  }
  [[nodiscard]] StressReport run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--cases", "40"});
    return runStress(folder, arguments);
  }

  Folder folder;
};

TEST_F(NoReference, ACheckerOfEitherConventionJudgesAlone) {
  for (const std::string judging : {"sys.exit(open(sys.argv[2]).read().split() != wanted)\n",
                                    "sys.exit(42 if sys.stdin.read().split() == wanted else 43)\n"}) {
    folder.write("check.py", "import sys\nwanted = [str(2 * int(open(sys.argv[1]).read()))]\n" + judging);
    const StressReport right = run({"--format", "f", "--checker", "check.py", "right.py"});
    EXPECT_EQ(right.verdict, "pass") << right.errors;
    EXPECT_EQ(right.notes, "");
    const StressReport wrong = run({"--format", "f", "--checker", "check.py", "wrong.py"});
    EXPECT_EQ(wrong.verdict, "wrong_answer");
    EXPECT_EQ(wrong.input, "7\n");
  }
}

TEST_F(NoReference, AScoreNeedsAReference) {
  folder.write("check.py",
               "import sys\nassert open(sys.argv[2]).read()[:1].isdigit()\n"
               "print('points 5', file=sys.stderr)\nsys.exit(7)\n");
  EXPECT_CONTAINS(run({"--format", "f", "--checker", "check.py", "right.py"}).errors, "gives a score");
}

TEST_F(NoReference, TestsAloneAreFoundUnderEachJudgesNames) {
  for (const auto& [input, answer] : {std::pair{"a/deep/1.in", "a/deep/1.ans"},
                                      {"a/sample_input.txt", "a/sample_output.txt"},
                                      {"b/01", "b/01.a"},
                                      {"b/input/input00.txt", "b/output/output00.txt"}}) {
    folder.write(input, "7\n");
    folder.write(answer, "14\n");
  }
  const StressReport right = run({"--tests", "a", "--tests", "b", "right.py"});
  EXPECT_EQ(right.verdict, "pass") << right.errors;
  EXPECT_EQ(right.cases, 4);
  EXPECT_EQ(right.notes, "");
  const Finished rerun =
      folder.bash(R"("$SHARKLAB" stress --tests b wrong.py | sed -n 's/^ *rerun//p' | bash)");
  EXPECT_EQ(rerun.status, 1) << rerun.err;
  EXPECT_CONTAINS(rerun.out, "expected  14");
}

TEST_F(NoReference, CasesSavedForOtherProblemsAreNoTests) {
  for (const std::string name : {"1", "sharklab-out/other", "kept/other"}) {
    folder.write(name + ".in", "7\n");
    folder.write(name + ".out", name == "1" ? "14\n" : "15\n");
  }
  const StressReport report = run({"--tests", ".", "--out", "kept", "right.py"});
  EXPECT_EQ(report.verdict, "pass") << report.errors;
  EXPECT_EQ(report.cases, 1);
}

TEST_F(NoReference, TwoProgramsThatDifferDisagree) {
  const StressReport report = run({"--format", "f", "wrong.py", "right.py"});
  EXPECT_EQ(report.status, 1);
  EXPECT_EQ(report.verdict, "disagreement");
  EXPECT_EQ(report.input, "7\n");
  EXPECT_EQ(report.detail, "no output has a majority. That of right.py is:\n14");
  EXPECT_EQ(folder.list("sharklab-out").size(), 1U) << "no answer is made up";
}

TEST_F(NoReference, TheMajorityIsNamedAndNotAccused) {
  program("same.py", "n + n");
  folder.write("gen.py", "import random\nprint(random.randint(1, 99))\n");
  EXPECT_EQ(run({"--gen", "gen.py", "wrong.py", "right.py", "same.py"}).detail,
            "the majority (right.py, same.py) prints:\n14");
  const StressReport right = run({"--gen", "gen.py", "right.py", "same.py", "wrong.py"});
  EXPECT_EQ(right.verdict, "pass");
  EXPECT_CONTAINS(right.notes, "only compared with each other");
}

TEST_F(NoReference, WhatNoOtherProgramAnswersCountsAsUnchecked) {
  program("broken.py", "1 // 0");
  const Finished run = folder.sharklab({"stress", "--format", "f", "right.py", "broken.py", "--cases", "9"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_CONTAINS(run.out, "checked   0 of their answers");
  EXPECT_CONTAINS(run.out, "broken.py on your problem: runtime_error");
}

}  // namespace
}  // namespace sharklab::testing
