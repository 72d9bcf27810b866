// Without a validator, a generator's input must not shrink to one that its author would call invalid.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

/// Both programs get the input as `lines` of numbers. The wrong one prints 1 where `failure` holds, and
/// wherever `guarantee` does not, as a right program might.
StressReport shrinkUnder(const std::string& generator, const std::string& guarantee,
                         const std::string& failure) {
  const Folder folder;
  const std::string reading = "import sys\nlines = [list(map(int, line.split())) for line in sys.stdin]\n";
  StressReport report = runStress(
      folder, {"--gen", folder.write("gen.py", "from random import *\n" + generator), "--ref",
               folder.write("ref.py", reading + "print(0)\n"),
               folder.write("a.py", reading + "print(int(not (" + guarantee + ") or " + failure + "))\n"),
               "--cases", "2000"});
  EXPECT_EQ(report.verdict, "wrong_answer") << report.errors;
  folder.write("valid.py", reading + "assert " + guarantee + "\n");
  EXPECT_EQ(folder.bash("python3 valid.py < " + report.file).status, 0) << report.input;
  return report;
}

TEST(ValidShrinking, ValuesThatChanceKeptDistinctStaySo) {
  const StressReport report =
      shrinkUnder("n = randint(2, 8)\nprint(n)\nprint(*[randint(1, 10**18) for _ in range(n)])\n",
                  "len(set(lines[1])) == len(lines[1])", "sorted(lines[1]) != sorted(lines[1], key=str)");
  EXPECT_PRED2(isRearranged, report.input, "2\n2 10\n");
}

TEST(ValidShrinking, RepeatsInOnePartAllowNoneInAnother) {
  const StressReport report = shrinkUnder(
      "n, q = randint(1, 8), randint(1, 8)\nprint(n, q)\nprint(*[randint(1, 10**18) for _ in range(n)])\n"
      "for _ in range(q):\n    print(*sorted([randint(1, n), randint(1, n)]))\n",
      "len(set(lines[1])) == len(lines[1])", "len(lines[1]) > 1");
  EXPECT_PRED2(isRearranged, report.input, "2 1\n1 2\n1 1\n");
}

TEST(ValidShrinking, ValuesStayDistinctAmongCountsThatRepeat) {
  const StressReport report = shrinkUnder(
      "t = randint(1, 5)\nprint(t)\nfor _ in range(t):\n    n = randint(2, 6)\n    print(n)\n"
      "    for _ in range(n):\n        print(randint(1, 10**18))\n",
      "lines[2] != lines[3]", "lines[2] < lines[3]");
  EXPECT_EQ(report.input, "1\n2\n1\n2\n");
}

TEST(ValidShrinking, PointsStayDistinctAndValuesStayOffZero) {
  const StressReport report = shrinkUnder(
      "n = randint(1, 8)\nprint(n)\nfor _ in range(n):\n    print(randint(1, 3), randint(-10**15, 10**15))\n",
      "len(set(map(tuple, lines[1:]))) == len(lines) - 1 and all(y for _, y in lines[1:])", "len(lines) > 2");
  EXPECT_TRUE(report.input.starts_with("2\n")) << report.input;
}

TEST(ValidShrinking, AValueThatWasAlwaysTheLargerStaysSo) {
  EXPECT_EQ(shrinkUnder("print(randint(1, 10**15), randint(1, 9))\n", "lines[0][0] > lines[0][1]",
                        "lines[0][1] > 4")
                .input,
            "6 5\n");
}

TEST(ValidShrinking, ADenseGraphStaysConnectedAndAGridKeepsItsSymbols) {
  shrinkUnder("print(3, 25)\nfor _ in range(25):\n    print(*sample(range(1, 4), 2))\n",
              "len({end for edge in lines[1:] for end in edge}) == 3", "True");
  shrinkUnder("print(6, 6)\nfor _ in range(6):\n    print(*choices([0, 1], k=6))\n",
              "any(1 in row for row in lines[1:])", "True");
}

}  // namespace
}  // namespace sharklab::testing
