// Problems that come as folders. The repositories here are small stand-ins, with headers of their own.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

const std::string kStandInTestlib = R"(#include <cstdio>
#include <cstdlib>
class random_t {
 public:
  unsigned long long state = 0;
  int next(int n) { state = state * 6364136223846793005ULL + 1; return (state >> 33) % n; }
  int next(int from, int to) { return from + next(to - from + 1); }
} rnd;
inline int readInt(long long low, long long high) {
  int value = 0;
  if (std::scanf("%d", &value) != 1 || value < low || value > high) { std::puts("out of range"); std::exit(3); }
  return value;
}
inline int readEnd() { return std::scanf("%*s") == EOF ? 0 : 3; }
)";

std::string sumProgram(const std::string& answer) {
  return "n = int(input())\na = list(map(int, input().split()))\nprint(" + answer + ")\n";
}

class TestcaseAc : public ::testing::Test {
 protected:
  TestcaseAc() {
    folder.write("ac/third_party/testlib/testlib.h", kStandInTestlib);
    add("metadata.yaml", "title: \"합: #1\"\ntimeLimitMs: 1500  # a comment\nmemoryLimitMb: 128\n");
    add("correct_a.py", sumProgram("sum(a)"));
    add("generator_random.cpp",
        "#include \"testlib.h\"\nint main(int, char** argv) { rnd.state = std::atoi(argv[1]);\n"
        "int n = rnd.next(1, 50); std::printf(\"%d\\n\", n);\n"
        "while (n--) std::printf(\"%d%c\", rnd.next(1, 99), n ? ' ' : '\\n'); }\n");
    add("validator.cpp",
        "#include <testlib.h>\nint main() { for (int n = readInt(1, 500); n--;) readInt(1, 99);\n"
        "return readEnd(); }\n");
    add("sample_1.in", "2\r\n1 2");
    add("sample_1.out", "3\r\n");
  }
  void add(const std::string& name, const std::string& content) const {
    folder.write(kProblem + name, content);
  }
  void remove(const std::string& name) const { std::filesystem::remove(folder.path() / kProblem / name); }
  [[nodiscard]] StressReport run(const std::string& answer, std::vector<std::string> options = {}) const {
    options.insert(options.end(),
                   {"--package", kProblem, folder.write("a.py", sumProgram(answer)), "--cases", "40"});
    return runStress(folder, options);
  }

  static constexpr const char* kProblem = "ac/testcase/boj/7/";
  Folder folder;
};

TEST_F(TestcaseAc, ARightProgramPassesAndAWrongOneShrinksThroughTheGeneratorsDraws) {
  const StressReport right = run("sum(a)");
  EXPECT_EQ(right.verdict, "pass") << right.errors;
  EXPECT_EQ(right.cases, 41);
  EXPECT_EQ(right.notes, "");
  remove("validator.cpp");
  const StressReport wrong = run("sum(value % 90 for value in a)");
  EXPECT_EQ(wrong.input, "1\n90\n");
  EXPECT_EQ(wrong.origin, "generator_random.cpp");
  EXPECT_CONTAINS(wrong.notes, "The folder has no validator (validator.cpp)");
}

TEST_F(TestcaseAc, SingleGeneratorsAreTheWorstCasesUnderTheFoldersLimits) {
  add("singlegen_large.py", "print(500)\nprint(*[99] * 500)\n");
  const StressReport report = run("sum(a[:60])");
  EXPECT_EQ(report.origin, "singlegen_large.py");
  EXPECT_TRUE(report.input.starts_with("61\n1 1 ")) << report.input;
  const Finished right = folder.sharklab(
      {"stress", "--package", kProblem, std::string(kProblem) + "correct_a.py", "--cases", "1"});
  EXPECT_CONTAINS(right.out, "on boj/7 합: #1: pass");
  EXPECT_CONTAINS(right.out, "of 6.5 s CPU time");
  EXPECT_CONTAINS(right.out, "of 288 MB");
}

TEST_F(TestcaseAc, WhatTheValidatorRejectsIsNeverShown) {
  add("generator_sloppy.py", "import sys\nassert int(sys.argv[1]) % 2\nprint(1)\nprint(100)\n");
  add("singlegen_sloppy.py", "print(1)\nprint(100)\n");
  add("singlegen_broken.py", "def\n");
  add("testcase_1.txt", "1\n100\n");
  const StressReport report = run("sum(value % 100 for value in a)");
  EXPECT_EQ(report.verdict, "pass") << report.errors;
  EXPECT_CONTAINS(report.notes, "testcase_1.txt: the validator rejects it: out of range");
  EXPECT_CONTAINS(report.notes, "since the validator validator.cpp rejects them");
  EXPECT_CONTAINS(report.notes, "since the generator generator_sloppy.py failed");
  EXPECT_CONTAINS(report.notes, "since the generator singlegen_broken.py cannot be built");
}

TEST_F(TestcaseAc, NoProgramIsAccusedWhereTheReferencesFailOrDisagree) {
  add("correct_a.py", sumProgram("sum(a) if n < 30 else 0 if n < 40 else 1 // 0"));
  add("correct_b.py", sumProgram("sum(a)"));
  add("correct_c.py", "import absent\n");
  const StressReport report = run("sum(a) if n < 40 else 1 // 0");
  EXPECT_EQ(report.verdict, "pass") << report.errors;
  EXPECT_CONTAINS(report.notes, "the reference correct_b.py disagrees there too");
  EXPECT_CONTAINS(report.notes, "the reference correct_a.py gave no answer");
  EXPECT_EQ(run("sum(a) - (n > 2)").input, "3\n1 1 1\n");
}

TEST_F(TestcaseAc, TheUsersOwnPartsAreCheckedAsTheyAreWithoutAFolder) {
  remove("sample_1.out");
  EXPECT_CONTAINS(run("sum(a)", {"--ref", folder.write("silent.py", "")}).errors, "printed nothing");
  EXPECT_CONTAINS(run("sum(a)", {"--gen", folder.write("gen.py", "1 // 0\n")}).errors,
                  "failed: ZeroDivisionError");
}

TEST_F(TestcaseAc, ItsCheckerSeesOutputsAsOnItsOwnSite) {
  add("checker.cpp",
      "#include <cstdio>\n#include <cstring>\nint main(int, char** argv) { char text[99] = {};\n"
      "std::fread(text, 1, 98, std::fopen(argv[2], \"r\")); return std::strcmp(text, \"a\\nb\") != 0; }\n");
  add("correct_a.py", "print('a\\nb')\n");
  remove("sample_1.out");
  EXPECT_EQ(run("'a \\nb \\n'").verdict, "pass");
  EXPECT_EQ(run("'a b'").verdict, "wrong_answer");
}

TEST_F(TestcaseAc, WithoutACheckerBlanksCountAsOnItsOwnSite) {
  add("correct_a.py", sumProgram("f' {n}  x\\n\\ny z'"));
  add("sample_1.out", " 2  x\r\n\r\ny z\r\n");
  for (const char* right : {"f' {n}  x  \\r\\n \\ny z\\n\\n'", "f' {n}  x\\n\\ny\\nz'"}) {
    EXPECT_EQ(run(right).verdict, "pass") << right;
  }
  EXPECT_EQ(run("f'{n}  x\\n\\ny z'").detail,
            "line 1: expected \" 1  x\", got \"1  x\"; only the blanks differ");
  EXPECT_EQ(run("f' {n} x\\n\\ny z'").verdict, "wrong_answer");
  EXPECT_EQ(run("f' {n}  x\\ny z'").detail,
            "line 2: expected an empty line, got \"y z\"; only the blanks differ");
}

TEST_F(TestcaseAc, OnlyBaekjoonsProblemsGiveALanguageMoreTimeAndMemory) {
  add("singlegen_large.py", "print(500)\nprint(*[99] * 500)\n");
  ASSERT_EQ(folder.bash("mkdir ac/testcase/koi && mv ac/testcase/boj/7 ac/testcase/koi").status, 0);
  const Finished run = folder.sharklab({"stress", "--package", "ac/testcase/koi/7",
                                        folder.write("a.py", sumProgram("sum(a)")), "--cases", "1"});
  EXPECT_CONTAINS(run.out, "of 1.5 s CPU time");
  EXPECT_CONTAINS(run.out, "of 128 MB");
}

TEST_F(TestcaseAc, ALoneReferenceRunsUnderSanitizersUnlessASampleShowsItsFaultHarmless) {
  remove("correct_a.py");
  const auto summing = [](const std::string& fault) {
    return "#include <stdio.h>\nint main(void) { int n, value, sum = 0; volatile int top = 2147483647;\n"
           "scanf(\"%d\", &n); while (scanf(\"%d\", &value) == 1) sum += value;\n" +
           fault + "\nprintf(\"%d\", sum); }\n";
  };
  add("correct_a.c", summing("if (n > 30) sum += top;"));
  const StressReport right = run("sum(a)");
  EXPECT_EQ(right.verdict, "pass");
  EXPECT_CONTAINS(right.notes, "the reference has undefined behavior there");
  add("correct_a.c", summing("top += n;"));
  EXPECT_EQ(run("sum(a) - (n > 2)").input, "3\n1 1 1\n");
}

TEST_F(TestcaseAc, ItsWorstCasesRunBesideTheUsersGenerator) {
  add("singlegen_large.py", "print(500)\nprint(*[99] * 500)\n");
  folder.write("gen.py", "import random\nprint(1)\nprint(random.randint(1, 99))\n");
  EXPECT_EQ(run("sum(a[:60])", {"--gen", "gen.py"}).origin, "singlegen_large.py");
}

TEST_F(TestcaseAc, WhatCannotBeRunHereIsNamed) {
  add("validator.cpp", "#include <boost/absent.hpp>\n");
  EXPECT_CONTAINS(run("sum(a)").errors, "It needs Boost");
  remove("correct_a.py");
  add("correct_a.cs", "class Program { static void Main() {} }\n");
  EXPECT_CONTAINS(run("sum(a)").errors, "is correct_a.cs, in C#");
}

TEST_F(TestcaseAc, AFolderThatLacksAPartSaysWhich) {
  remove("generator_random.cpp");
  const StressReport fixed = run("sum(a)");
  EXPECT_EQ(fixed.cases, 1);
  EXPECT_CONTAINS(fixed.notes, "The folder has no generator (generator_*)");
  add("metadata.yaml", "isSpecialJudge: true\n");
  EXPECT_CONTAINS(run("sum(a)").errors, "has no checker (checker.cpp)");
  add("metadata.yaml", "title: x\ntimeLimitMs: soon\n");
  EXPECT_CONTAINS(run("sum(a)").errors, "metadata.yaml, line 2");
  remove("metadata.yaml");
  remove("correct_a.py");
  EXPECT_CONTAINS(run("sum(a)").errors, "has no reference (correct_*");
  EXPECT_EQ(run("0", {"--ref", folder.write("ref.py", sumProgram("sum(a)"))}).input, "1\n1\n");
  remove("sample_1.in");
  EXPECT_CONTAINS(run("0", {"--ref", "ref.py"}).errors, "has no generator (generator_*) and no fixed case");
}

TEST_F(TestcaseAc, AProblemWithNoInputHasOneEmptyCase) {
  folder.write("hello/metadata.yaml", "outputOnly: true\n");
  folder.write("hello/correct.py", "print('Hello')\n");
  const StressReport report =
      runStress(folder, {"--package", "hello", folder.write("a.py", "print('Hi')\n")});
  EXPECT_EQ(report.expected, "Hello");
  EXPECT_EQ(report.notes, "");
}

TEST_F(TestcaseAc, ANamedCheckoutGivesProblemsByNumberAfterTheBuiltInOnes) {
  folder.write("a.py", sumProgram("0"));
  folder.write("ac/testcase/boj/17143/correct.py", "");
  EXPECT_CONTAINS(folder.sharklab({"stress", "7", "a.py"}).err, "checkout DIR");
  EXPECT_CONTAINS(folder.sharklab({"checkout", "."}).err, "is not a checkout of testcase-ac");
  ASSERT_EQ(folder.sharklab({"checkout", "ac"}).status, 0);
  const Finished found = folder.sharklab({"stress", "7", "a.py"});
  EXPECT_CONTAINS(found.out, "a.py on boj/7 합: #1: wrong_answer");
  EXPECT_CONTAINS(found.out, " stress 7 a.py --input ");
  EXPECT_CONTAINS(folder.sharklab({"stress", "17143", "a.py", "--shrink-time", "0.1"}).out, "a.py on 17143:");
  EXPECT_CONTAINS(folder.sharklab({"stress", "8", "a.py"}).err, "unknown problem");

  // Its testlib.h serves the user's own generators too.
  folder.write("gen.cpp", folder.read(std::string(kProblem) + "generator_random.cpp"));
  const std::vector<std::string> inspection{"--gen", "gen.cpp", "--ref",
                                            folder.write("ref.py", sumProgram("n")), "a.py"};
  EXPECT_EQ(runStress(folder, inspection).input, "1\n1\n");
  EXPECT_CONTAINS(folder.sharklab({"checkout", "--forget"}).out, "No checkout is named");
  EXPECT_CONTAINS(runStress(folder, inspection).errors, "Put testlib.h beside it");
  EXPECT_EQ(folder.list("ac").size(), 2U);
}

TEST(LibraryChecker, AFolderRunsWithItsParametersAndItsOwnTests) {
  const Folder folder;
  folder.write("lc/common/testlib.h", kStandInTestlib);
  folder.write("lc/sum/info.toml",
               "title = 'Sum'\ntimelimit = 3.0\n[[tests]]\n  name = \"example.in\"\n  number = 1\n"
               "[[tests]]\n  name = \"by_seed.cpp\"\n  number = 2\n[params]\n  MAX_N = 1_000\n");
  folder.write("lc/sum/gen/example_00.in", "1\n5\n");
  // Only its own seeds give the larger inputs.
  folder.write(
      "lc/sum/gen/by_seed.cpp",
      "#include <cstdio>\n#include <cstdlib>\n#include \"../params.h\"\nint main(int, char** argv) {\n"
      "int n = std::atoi(argv[1]) == 1 ? MAX_N : 2; std::printf(\"%d\\n\", n);\n"
      "while (n--) std::printf(\"9%c\", n ? ' ' : '\\n'); }\n");
  folder.write("lc/sum/verifier.cpp",
               "#include \"testlib.h\"\n#include \"params.h\"\n"
               "int main() { for (int n = readInt(1, MAX_N); n--;) readInt(1, 9); return readEnd(); }\n");
  folder.write("lc/sum/sol/correct.cpp",
               "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\", n); }\n");
  const std::vector<std::string> arguments{"--package", "lc/sum",
                                           folder.write("a.py", sumProgram("min(n, 3)")), "--cases", "5"};
  EXPECT_CONTAINS(runStress(folder, arguments).errors, "has no checker");
  folder.write("lc/sum/checker.cpp",
               "#include <cstdio>\nint first(char* name) { return std::fgetc(std::fopen(name, \"r\")); }\n"
               "int main(int, char** argv) { return first(argv[2]) != first(argv[3]); }\n");
  const StressReport report = runStress(folder, arguments);
  EXPECT_EQ(report.input, "4\n1 1 1 1\n") << report.errors;
  EXPECT_EQ(report.origin, "by_seed.cpp");
  EXPECT_EQ(folder.list("lc/sum"),
            (std::vector<std::string>{"checker.cpp", "gen", "info.toml", "sol", "verifier.cpp"}));
  folder.write("lc/sum/info.toml", "title = 'Sum'\n[[tests\n");
  EXPECT_CONTAINS(runStress(folder, arguments).errors, "info.toml, line 2");
}

TEST(LibraryChecker, AGeneratorGetsOnlyTheIndicesOfItsTestsAndDrawsAnew) {
  const Folder folder;
  folder.write("sum/info.toml", "[[tests]]\nname = 'small.cpp'\nnumber = 3\n");
  folder.write(
      "sum/gen/small.cpp",
      "#include <cstdio>\n#include <cstdlib>\nint main(int, char** argv) {\n"
      "int n = std::atoi(argv[1]) + 1; if (n > 3) return 1; std::srand(n); std::printf(\"%d\\n\", n);\n"
      "while (n--) std::printf(\"%d \", std::rand() % 50); }\n");
  folder.write("sum/sol/correct.cpp",
               "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\", n); }\n");
  folder.write(
      "exact.py",
      "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())\n");
  const auto run = [&](const char* answer) {
    return runStress(folder, {"--package", "sum", "--checker", "exact.py",
                              folder.write("a.py", sumProgram(answer)), "--cases", "300"});
  };
  const StressReport right = run("n");
  EXPECT_EQ(right.cases, 300) << right.errors;
  // None of its own three tests holds a 49.
  const StressReport wrong = run("n + (49 in a)");
  EXPECT_EQ(wrong.verdict, "wrong_answer");
  EXPECT_CONTAINS(wrong.input, "49 ");
}

}  // namespace
}  // namespace sharklab::testing
