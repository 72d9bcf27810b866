// Blanks in outputs: where they count, and that they reach checkers, files and the screen as printed.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class OutputLayout : public ::testing::Test {
 protected:
  OutputLayout() {
    folder.write("f", "N:1..9\n");
    printRows("ref.py", "' ' * (n - row) + '*' * row");
  }
  void printRows(const std::string& name, const std::string& row, const std::string& first = "") const {
    folder.write(name, first + "n = int(input())\nfor row in range(1, n + 1):\n    print(" + row + ")\n");
  }
  [[nodiscard]] StressReport run(const std::string& row, std::vector<std::string> options = {},
                                 const std::string& first = "") const {
    printRows("a.py", row, first);
    options.insert(options.end(), {"--format", "f", "--ref", "ref.py", "a.py", "--cases", "20"});
    return runStress(folder, options);
  }

  Folder folder;
};

TEST_F(OutputLayout, TheBlanksOfADrawingCount) {
  EXPECT_EQ(run("('*' * row).rjust(n) + '  '").verdict, "pass");
  const StressReport flush_left = run("'*' * row");
  EXPECT_EQ(flush_left.verdict, "wrong_answer");
  EXPECT_EQ(flush_left.input, "2\n");
  EXPECT_EQ(flush_left.expected, " *\n**");
  EXPECT_EQ(flush_left.detail, "line 1: expected \" *\", got \"*\"; only the blanks differ");
  EXPECT_EQ(folder.read(std::filesystem::path(flush_left.file).replace_extension(".out")), " *\n**\n");
  EXPECT_CONTAINS(folder.sharklab({"stress", "--format", "f", "--ref", "ref.py", "a.py", "--no-trace"}).out,
                  "  expected   *\n            **\n  actual    *\n");
}

TEST_F(OutputLayout, SoDoThoseInsideOneAndThoseThatAProgramAddsToOne) {
  printRows("ref.py", "'#' * 4 if row in (1, n) else '#  #'");
  EXPECT_EQ(run("'#' * 4 if row in (1, n) else '# #'").input, "3\n");
  printRows("ref.py", "'*' * row");
  EXPECT_EQ(run("('*' * row).rjust(n)").input, "2\n");
}

TEST_F(OutputLayout, SoDoItsLineBreaksAndTheIndentsOfAShapeOfLetters) {
  printRows("ref.py", "'* ' * row");
  EXPECT_EQ(run("'* ' * (n + 1 - row)").input, "2\n");
  printRows("ref.py", "'ABCDEFGHI'[:row].rjust(n)");
  EXPECT_EQ(run("'ABCDEFGHI'[:row]").input, "3\n");
}

TEST_F(OutputLayout, ElsewhereWordsAreCompared) {
  for (const auto& [careless, plain] : {std::pair{"f'{row * 9:3} {-row:3}'", "row * 9, -row"},
                                        {"'OX'[row % 2]", "' ' * (row > 1) + 'OX'[row % 2]"},
                                        {"' ' * (row > 1) + '짝수'", "'짝수'"},
                                        {"'==' if row % 2 else '<'", "' ==' if row % 2 else ' <'"},
                                        {"' # .'", "'# .'"}}) {
    printRows("ref.py", careless);
    EXPECT_EQ(run(plain).verdict, "pass") << careless;
  }
}

TEST_F(OutputLayout, ACheckerGetsTheBytesAsPrinted) {
  folder.write("exact.py",
               "import sys\nn, output, answer = (open(name).read() for name in sys.argv[1:])\n"
               "wanted = ''.join(('*' * row).rjust(int(n)) + '\\n' for row in range(1, int(n) + 1))\n"
               "sys.exit(output != wanted or answer != wanted)\n");
  const std::vector<std::string> exact{"--checker", "exact.py"};
  const std::string right = "('*' * row).rjust(n)";
  const StressReport passed = run(right, exact);
  EXPECT_EQ(passed.verdict, "pass") << passed.errors;
  const StressReport empty_line = run(right, exact, "print()\n");
  EXPECT_EQ(empty_line.verdict, "wrong_answer");
  EXPECT_EQ(empty_line.actual, "\n*");
  EXPECT_EQ(empty_line.notes, "");
  EXPECT_EQ(run(right + ", end='\\n' * (row < n)", exact).verdict, "wrong_answer");
}

TEST_F(OutputLayout, AnAnswerMayBeLargerThanTheUsualOutputLimit) {
  folder.write("big.py", "input()\nprint('7' * 80_000_000)\n");
  const StressReport report = runStress(
      folder, {"--ref", "big.py", "big.py", "--input", folder.write("in", "1\n"), "--time-limit", "60"});
  EXPECT_EQ(report.verdict, "pass") << report.errors;
}

TEST_F(OutputLayout, AnInputMayHaveSeventyMegabytes) {
  folder.write("length.py", "print(len(input()))\n");
  ASSERT_EQ(folder.bash("head -c 70000000 /dev/zero | tr '\\0' 7 > in; truncate -s 513M huge").status, 0);
  const auto run_on = [&](const char* file) {
    return runStress(folder, {"--ref", "length.py", "length.py", "--input", file, "--time-limit", "60"});
  };
  EXPECT_EQ(run_on("in").verdict, "pass");
  EXPECT_CONTAINS(run_on("huge").errors, "larger than 512 MiB");
}

}  // namespace
}  // namespace sharklab::testing
