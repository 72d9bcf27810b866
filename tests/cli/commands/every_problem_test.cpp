// Each command on problems that are not built in.

#include "tests/cli/command_test.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class EveryProblem : public CommandTest {
 protected:
  EveryProblem() {
    const std::string problem = "ac/testcase/boj/7/";
    for (const std::string& place : {problem + "correct.py", std::string("ref.py")}) {
      folder.write(place, "print(2 * int(input()))\n");
    }
    for (const std::string& place : {problem + "generator.py", std::string("gen.py")}) {
      folder.write(place, "import random\nprint(random.randint(21, 22))\n");
    }
    folder.write(problem + "singlegen_large.py", "print(99)\n");
    folder.write(problem + "validator.cpp",
                 "#include <cstdio>\nint main() { int n = 0; return std::scanf(\"%d\", &n) != 1 || n < 1 || "
                 "n > 99; }\n");
    folder.write(problem + "metadata.yaml", "title: Twice\ntimeLimitMs: 1500\n");
    folder.write("f", "N:21..22\n");
    EXPECT_EQ(folder.sharklab({"checkout", "ac"}).status, 0);
  }

  using Arguments = std::vector<std::string>;
  static Arguments with(const char* command, const Arguments& problem, const Arguments& more) {
    Arguments all{command};
    all.insert(all.end(), problem.begin(), problem.end());
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }

  const std::vector<Arguments> kinds{{"7"},
                                     {"--package", "ac/testcase/boj/7"},
                                     {"--format", "f", "--ref", "ref.py"},
                                     {"--gen", "gen.py", "--ref", "ref.py"}};
};

TEST_F(EveryProblem, GenWritesInputsWithTheirAnswers) {
  for (const Arguments& problem : kinds) {
    ASSERT_EQ(folder.bash("rm -rf made").status, 0);
    expectOutput(with("gen", problem, {"--count", "1", "--out", "made"}), "with its answer");
    const std::vector<std::string> names = folder.list("made");
    ASSERT_EQ(names.size(), 2U);
    EXPECT_EQ(std::stoi(folder.read("made/" + names[1])), 2 * std::stoi(folder.read("made/" + names[0])));
  }
}

TEST_F(EveryProblem, GenPrintsOnlyWhatTheValidatorAccepts) {
  folder.write("even.py", "assert int(input()) == 22\n");
  for (const char* seed : {"1", "2", "3", "4"}) {
    expectOutput({"gen", "--format", "f", "--validator", "even.py", "--seed", seed}, "22\n");
  }
}

TEST_F(EveryProblem, SolveAsksTheReference) {
  expectOutput({"solve", "7"}, "42\n", "21\n");
  expectOutput({"solve", "--ref", "ref.py", folder.write("in", "22\n")}, "44\n");
  expectRefusal({"solve", "7"}, "the validator rejects it", "100\n");
  expectRefusal({"solve", "--format", "f"}, "give --ref", "21\n");
}

TEST_F(EveryProblem, ValidateAsksTheValidator) {
  expectOutput({"validate", "7"}, "valid", "99\n");
  EXPECT_EQ(folder.sharklab({"validate", "7"}, "100\n").status, 1);
}

TEST_F(EveryProblem, ListShowsThePartsAndTheStrategies) {
  expectOutput({"list", "7"}, "boj/7 Twice: 512 MB, 1.5 s");
  expectOutput({"list", "7"}, "singlegen_large.py");
  expectOutput({"list", "--format", "f"}, "maximum");
}

TEST_F(EveryProblem, BenchTimesAFoldersWorstCasesAndChecksTheirAnswers) {
  folder.write("wrong.py", "print(2 * int(input()) % 100)\n");
  const Finished run = folder.sharklab({"bench", "7", "ref.py", "wrong.py", "--quick"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_CONTAINS(run.out, "wrong answer on singlegen_large.py/1");
  expectOutput({"bench", "--gen", "gen.py", "--ref", "ref.py", "wrong.py", "--quick"}, "wrong.py");
}

TEST_F(EveryProblem, AFormatAllowsATestCountAndShowsStateThatIsNotReset) {
  folder.write("f", "N:2..99\n");
  folder.write("swea.py",
               "total = 0\nfor test in range(int(input())):\n    total += 2 * int(input())\n"
               "    print(f'#{test + 1}', total)\n");
  const StressReport report =
      runStress(folder, {"--format", "f", "--ref", "ref.py", "swea.py", "--cases", "20"});
  EXPECT_EQ(report.input, "2\n2\n2\n") << report.errors;
  EXPECT_CONTAINS(report.notes, "Each of these tests passes alone");
}

TEST_F(EveryProblem, AWrongProgramIsCheckedForSlownessToo) {
  folder.write("slow.py", "while int(input()) == 99:\n    while True:\n        pass\nprint(0)\n");
  const StressReport report = runStress(folder, {"7", "slow.py", "--time-limit", "0.5"});
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_CONTAINS(report.notes, "It is also too slow");
}

}  // namespace
}  // namespace sharklab::testing
