// How the inputs of the user's own generator shrink.

#include <iterator>
#include <numeric>
#include <sstream>

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

const std::string kReadAll = "import sys\nlines = [line.split() for line in sys.stdin]\n";

/// A problem whose answer is always 0, and a program that is wrong where `condition` holds.
StressReport shrink(const std::string& generator, const std::string& condition,
                    std::vector<std::string> options = {}, const std::string& validator = "",
                    const std::string& generator_name = "gen.py") {
  const Folder folder;
  options.insert(options.end(), {"--cases", "20000", "--gen", folder.write(generator_name, generator),
                                 "--ref", folder.write("ref.py", kReadAll + "print(0)\n"),
                                 folder.write("a.py", kReadAll + "print(int(bool(" + condition + ")))\n")});
  if (!validator.empty()) {
    options.insert(options.end(), {"--validator", folder.write("valid.py", kReadAll + validator)});
  }
  return runStress(folder, options);
}

StressReport stressExample(const std::string& name, const std::string& reference, const std::string& program,
                           const char* seed) {
  return runStress(Folder(), {"--gen", example(name + "/gen.py"), "--ref", example(name + "/" + reference),
                              example(name + "/" + program), "--cases", "20000", "--seed", seed});
}

TEST(CustomProblem, TheExamplesShrinkToTheirMinima) {
  for (const char* seed : {"1", "2"}) {
    EXPECT_EQ(stressExample("increasing_subsequence", "brute.cpp", "wrong.py", seed).input, "2\n1 1\n");
    EXPECT_EQ(stressExample("shortest_path", "brute.py", "wrong.cpp", seed).input, "2 2\n1 2 2\n1 2 1\n");
  }
}

TEST(CustomProblem, DrawsFromARandomInstanceShrinkTowardsZero) {
  EXPECT_PRED2(
      isRearranged,
      shrink("import random\nr = random.Random()\ndef pick(a, b):\n    return r.randint(a, b)\n"
             "n = pick(1, 50)\nprint(n, pick(1, 10**30))\nprint(*[pick(-99, 99) for _ in range(n)])\n",
             "len(lines[1]) > 1 and min(map(int, lines[1])) < -6")
          .input,
      "2 1\n-7 0\n");
}

TEST(CustomProblem, AnOverflowShrinksToTheFewestTermsAndItsExactBound) {
  const StressReport report = shrink(
      "from random import *\nn = randint(1, 99)\nprint(n)\nprint(*[randint(-10**5, 10**5) for _ in "
      "range(n)])\n",
      "sum(map(int, lines[1])) >= 2**18");
  std::istringstream numbers(report.input);
  EXPECT_TRUE(report.input.starts_with("3\n")) << report.input;
  EXPECT_EQ(std::accumulate(std::istream_iterator<int>(numbers), {}, 0), 3 + (1 << 18)) << report.input;
}

TEST(CustomProblem, APermutationIsRenumberedAsItShrinks) {
  const Folder folder;
  EXPECT_EQ(
      runStress(folder,
                {"--ref", folder.write("ref.py", kReadAll + "print(0)\n"), "--validator",
                 folder.write(
                     "valid.py",
                     "n = int(input())\nassert sorted(map(int, input().split())) == list(range(1, n + 1))\n"),
                 folder.write("a.py", kReadAll + "print(int(lines[1] != sorted(lines[1])))\n"), "--input",
                 folder.write("mine", "7\n4 7 2 1 6 3 5\n")})
          .input,
      "2\n2 1\n");
}

TEST(CustomProblem, AGridLosesRowsAndColumns) {
  EXPECT_EQ(
      shrink("from random import *\nr, c = randint(1, 12), randint(1, 12)\nprint(r, c)\n"
             "for _ in range(r):\n    print(''.join('#' if random() > .8 else '.' for _ in range(c)))\n",
             "any('#.#' in row for row, in lines[1:])")
          .input,
      "1 3\n#.#\n");
}

TEST(CustomProblem, OneTestCaseIsLeftOfMany) {
  EXPECT_EQ(
      shrink("import random\nt = random.randint(1, 9)\nprint(t)\nfor _ in range(t):\n"
             "    n = random.randint(1, 20)\n    print(n)\n    print(*random.choices(range(100), k=n))\n",
             "any('77' in line for line in lines)")
          .input,
      "1\n1\n77\n");
}

TEST(CustomProblem, ARejectionLoopCannotHangTheShrinking) {
  EXPECT_PRED2(isRearranged,
               shrink("import random\nn = random.randint(1, 30)\nseen = []\nwhile len(seen) < n:\n"
                      "    x = random.randrange(50)\n    seen += [x] if x not in seen else []\n"
                      "while random.randint(0, 1) + random.randint(0, 1) != 1:\n    pass\nprint(n, *seen)\n",
                      "len(lines[0]) > 3")
                   .input,
               "3 0 1 2\n");
}

TEST(CustomProblem, AGeneratorThatNeverSeedsOrSeedsFromTheClockIsReproducible) {
  for (const std::string seeding :
       {"", "random.seed(time.time())\n", "random.seed(time.time_ns() % 99991)\n"}) {
    const auto run = [&](const char* seed) {
      return shrink("import random, time\n" + seeding + "print(random.randrange(10**9))\n", "True",
                    {"--seed", seed, "--shrink-time", "1e-9"})
          .input;
    };
    EXPECT_EQ(run("5"), run("5"));
    EXPECT_NE(run("5"), run("6"));
  }
}

const std::string kGeneratorC =
    "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) { srand(atoi(argv[1]));\n"
    "int r = 3 + rand() % 3, c = 3 + rand() % 3; printf(\"%d %d\\n\", r, c);\n"
    "for (int i = 1; i <= r * c; ++i) printf(\"%d%c\", rand() % 1000, i % c ? ' ' : '\\n'); }\n";
const std::string kHasLargeCell = "any(int(cell) > 500 for row in lines[1:] for cell in row)";

TEST(CustomProblem, DrawsFromRandShrink) {
  const StressReport report = shrink(kGeneratorC, kHasLargeCell, {}, "", "gen.c");
  EXPECT_PRED2(isRearranged, report.input, "3 3\n501 0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(report.notes, "");
}

TEST(CustomProblem, DrawsFromTheStandardLibraryShrinkWhateverSeedsThem) {
  const std::string generator =
      "#include <cstdio>\n#include <random>\nstd::mt19937_64 engine(std::random_device{}());\n"
      "int pick(int low, int high) { return std::uniform_int_distribution<int>(low, high)(engine); }\n"
      "int main() { int n = pick(1, 50); std::printf(\"%d %d\\n\", n, int(engine() % 10));\n"
      "while (n--) std::printf(\"%d \", pick(-99, 99)); }\n";
  EXPECT_PRED2(
      isRearranged,
      shrink(generator, "len(lines[1]) > 1 and min(map(int, lines[1])) < -6", {}, "", "gen.cpp").input,
      "2 0\n-7 0\n");
  const auto first = [&](const char* seed) {
    return shrink(generator, "True", {"--seed", seed, "--shrink-time", "1e-9"}, "", "gen.cpp").input;
  };
  EXPECT_EQ(first("5"), first("5"));
  EXPECT_NE(first("5"), first("6"));
}

TEST(CustomProblem, AFunctionThatOnlyLooksLikeTestlibsIsLeftAlone) {
  EXPECT_EQ(shrink("#include <cstdio>\n#include <cstdlib>\nclass random_t {};\n"
                   "int next(int n) { return n - 1; }\nint main(int, char** argv) { srand(atoi(argv[1]));\n"
                   "std::printf(\"%d %d\\n\", next(9), rand() % 100); }\n",
                   "True", {}, "", "gen.cpp")
                .input,
            "8 0\n");
}

TEST(CustomProblem, TheDrawsOfAGeneratorThatGoesBackToItsSeedAreLeftAlone) {
  const std::string twice_in_c =
      "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) { srand(atoi(argv[1]));\n"
      "printf(\"%d \", rand() % 9); srand(atoi(argv[1])); printf(\"%d\", rand() % 9); }\n";
  EXPECT_EQ(shrink(twice_in_c, "int(lines[0][0]) > 5", {}, "", "gen.c").input, "6 6");
  const std::string twice_in_python =
      "import random, sys\nrandom.seed(sys.argv[1])\nfirst = random.randrange(9)\n"
      "random.seed(sys.argv[1])\nprint(first, random.randrange(9))\n";
  EXPECT_EQ(shrink(twice_in_python, "int(lines[0][0]) > 5").input, "6 6\n");
}

TEST(CustomProblem, OtherGeneratorsKeepTheSmallestOverFurtherSeeds) {
  const StressReport report = shrink(
      "public class Gen { public static void main(String[] words) {\n"
      "System.out.println(Long.parseLong(words[0]) % Integer.parseInt(words[1])); } }\n",
      "int(lines[0][0]) > 4", {"--gen-args", "20"}, "", "Gen.java");
  EXPECT_EQ(report.input, "5\n");
  EXPECT_CONTAINS(report.notes, "only by trying further seeds");
  EXPECT_CONTAINS(shrink("import os\nprint(os.getpid())\n", "True", {"--shrink-time", "0.2"}).notes,
                  "could not be recorded");
}

TEST(CustomProblem, AValidatorLetsTheTextShrink) {
  const std::string validator =
      "(r, c), *rows = [list(map(int, line)) for line in lines]\n"
      "assert r == len(rows) > 0 and all(len(row) == c > 0 for row in rows)\n";
  EXPECT_EQ(shrink(kGeneratorC, kHasLargeCell, {}, validator, "gen.c").input, "1 1\n501\n");

  const Folder folder;
  EXPECT_EQ(
      runStress(folder, {"--ref", example("shortest_path/brute.py"), "--validator",
                         example("shortest_path/validator.py"), example("shortest_path/wrong.cpp"), "--input",
                         folder.write("mine", "9 5\r\n4 5 6\r\n1 9 80\r\n3 1 7\r\n1 9 33\r\n8 2 2")})
          .input,
      "2 2\n1 2 2\n1 2 1\n");
}

TEST(CustomProblem, RedrawingLeavesALocalMinimum) {
  const Folder folder;
  folder.write("gen.py",
               "import random\nn = random.randint(1, 9)\n"
               "print(n, *[random.randint(0, 999) for _ in range(n)])\n");
  folder.write("ref.py", kReadAll + "print(0)\n");
  // Any two numbers fail. One alone seldom does, and never after the two have been lowered.
  folder.write("a.py", "n, first, *_ = map(int, input().split())\nprint(int(n > 1 or first % 50 == 23))\n");
  const StressReport report =
      runStress(folder, {"a.py", "--gen", "gen.py", "--ref", "ref.py", "--cases", "1000"});
  EXPECT_TRUE(report.input.starts_with("1 ")) << report.input;
}

TEST(CustomProblem, ABuiltInProblemSuppliesReferenceAndValidator) {
  const Folder folder;
  folder.write("a.py", exampleWith("fishing_king/right.py", "speed % period", "speed % (length - 1)"));
  const StressReport report =
      runStress(folder, {"17143", "a.py", "--gen", example("fishing_king/gen.py"), "--cases", "1000"});
  EXPECT_EQ(report.origin, "generator");
  EXPECT_TRUE(report.input.starts_with("2 2 1\n")) << report.input;
  const StressReport invalid =
      runStress(folder, {"17143", "a.py", "--out", "new", "--gen", folder.write("gen.py", "print(1, 2, 0)")});
  EXPECT_EQ(invalid.status, 2);
  EXPECT_CONTAINS(invalid.errors, "printed an invalid input: line 1: R is 1");
}

TEST(CustomProblem, ABuiltInProblemsWorstCasesRunBesideAGenerator) {
  const Folder folder;
  folder.write("gen.py", "import random\nprint(2, random.randint(2, 9), 0)\n");
  folder.write("a.py", "assert input().split()[2] == '0'\nprint(0)\n");
  const StressReport report = runStress(folder, {"17143", "a.py", "--gen", "gen.py", "--cases", "10"});
  EXPECT_EQ(report.verdict, "runtime_error");
  EXPECT_EQ(report.cases, 10);
}

}  // namespace
}  // namespace sharklab::testing
