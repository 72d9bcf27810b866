// Habits from testing at home and from other judges, on changed copies of a right program.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

/// After the samples, which are smaller, every sea is 20×20.
const std::vector<std::string> kOnLargestSeas{"--strategy", "maximum"};

TEST(Habits, DebugPrints) {
  const StressReport report = stressPrinting("print('sea', sea); print(seconds)");
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_CONTAINS(report.notes, "The last line is right");
  EXPECT_CONTAINS(report.notes, "--last-line");
  EXPECT_EQ(stressPrinting("print('sea', sea); print(seconds)", {"--last-line"}).verdict, "pass");
}

TEST(Habits, DebugPrintsDoNotHideARealFault) {
  const StressReport report = stressPrinting("print('sea', sea); print(seconds + (n == 20))", kOnLargestSeas);
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_TRUE(report.input.starts_with("20\n"));
  EXPECT_EQ(report.expected + " " + report.actual, "0 1");
  EXPECT_CONTAINS(report.notes, "also prints extra lines");
}

TEST(Habits, ALocalFileIsFedOnlyIfTheProgramNeedsIt) {
  const auto run = [](const std::string& start) {
    const Folder folder;
    folder.write("a.py", exampleWith("baby_shark/right.py", "\nmain()", start + "\nmain()"));
    return runStress(folder, {"16236", "a.py", "--cases", "10"});
  };
  const StressReport needs = run("sys.stdin = open('input.txt')");
  EXPECT_EQ(needs.verdict, "pass");
  EXPECT_CONTAINS(needs.notes, "reads the file 'input.txt'");
  const StressReport guarded =
      run("try:\n    sys.stdin = open('input.txt')\n    print('at home')\nexcept OSError:\n    pass");
  EXPECT_EQ(guarded.verdict, "pass");
  EXPECT_EQ(guarded.notes, "");
}

TEST(Habits, TwoProgramsInOneFile) {
  const Folder folder;
  const StressReport report = runStress(
      folder,
      {"16236", folder.write("a.py", exampleWith("baby_shark/right.py", "\nmain()", "\nmain()\nmain()"))});
  EXPECT_EQ(report.verdict, "runtime_error");
  EXPECT_CONTAINS(report.notes, "second program");
}

TEST(Habits, ALeadingTestCount) {
  const Folder folder;
  folder.write("a.py",
               exampleWith("baby_shark/right.py", "\nmain()",
                           "\nfor t in range(int(input())):\n    print(f'#{t + 1}', end=' ')\n    main()"));
  const StressReport report = runStress(folder, {"16236", "a.py", "--cases", "30"});
  EXPECT_EQ(report.verdict, "pass");
  EXPECT_EQ(report.cases, 60) << "one test at a time, then several";
  EXPECT_CONTAINS(report.notes, "first reads a number of test cases");
}

TEST(Habits, ALeadingTestCountInAWrongProgram) {
  const Folder folder;
  std::string source = exampleWith("baby_shark/right.py", "print(seconds)", "print(min(seconds, 9))");
  source.replace(source.rfind("main()"), std::string::npos, "for _ in range(int(input())):\n    main()\n");
  const StressReport report = runStress(folder, {"16236", folder.write("a.py", source), "--cases", "100"});
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.actual, "9");
  EXPECT_CONTAINS(report.notes, "first reads a number of test cases");
}

TEST(Habits, StateThatOutlivesATestIsFoundWithSeveralAtOnce) {
  const Folder folder;
  std::string source = exampleWith("baby_shark/right.py", "print(seconds)",
                                   "total.append(seconds)\n    print(f'#{len(total)}', sum(total))");
  source.replace(source.rfind("main()"), std::string::npos,
                 "total = []\nfor _ in range(int(input())):\n    main()\n");
  const StressReport report = runStress(folder, {"16236", folder.write("a.py", source), "--cases", "30"});
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_PRED2(isRearranged, report.input, "2  2 0 0 1 9  2 0 0 0 9");
  EXPECT_CONTAINS(report.notes, "state that is not reset");
  EXPECT_EQ(runStress(folder, {"16236", "a.py", "--input", report.file}).input, report.input);

  EXPECT_EQ(runStress(folder, {"16236", "a.py", "--input", report.file, "--last-line"}).input, report.input);

  const std::string single = example("baby_shark/right.py");
  EXPECT_EQ(runStress(folder, {"16236", single, "--cases", "10"}).notes, "") << "the saved case is no damage";
  EXPECT_CONTAINS(runStress(folder, {"16236", single, "--input", report.file}).errors, "holds several tests");
}

StressReport stressWithCount(const std::string& start, const std::string& printing) {
  const Folder folder;
  std::string source = exampleWith("baby_shark/right.py", "print(seconds)", printing);
  source.replace(source.rfind("main()"), std::string::npos,
                 start + "\nfor _ in range(int(input())):\n    main()\n");
  return runStress(folder, {"16236", folder.write("a.py", source), "--cases", "60", "--time-limit", "0.5"});
}

TEST(Habits, ATestCountBesideOtherHabits) {
  EXPECT_EQ(stressWithCount("", "print(seconds, end='')").verdict, "pass");
  const StressReport in_file = stressWithCount("sys.stdout = open('output.txt', 'w')", "print(seconds)");
  EXPECT_EQ(in_file.verdict, "pass");
  EXPECT_CONTAINS(in_file.notes, "writes the file");
  const StressReport slow =
      stressWithCount("total = []", "while n == 20: pass\n    total.append(seconds); print(sum(total))");
  EXPECT_EQ(slow.verdict, "wrong_answer");
  EXPECT_CONTAINS(slow.notes, "also too slow");
}

TEST(Habits, ALogIsNotTakenForTheAnswer) {
  EXPECT_EQ(stressPrinting("for line, file in (('sea', open('debug.txt', 'w')), ('sea', open('a.txt', 'w')), "
                           "(seconds, open('output.txt', 'w'))): print(line, file=file, flush=True)")
                .verdict,
            "pass");
}

TEST(Habits, AStrayZeroIsNoEvidence) {
  const StressReport echo = stressPrinting("[print(*line) for line in sea]; print(7)");
  EXPECT_EQ(echo.verdict, "wrong_answer");
  EXPECT_EQ(echo.actual, "7") << "not the 0 that the sea starts with";
  EXPECT_CONTAINS(echo.notes, "also prints extra lines");

  const Folder folder;
  folder.write("a.py",
               "import sys\nrows, columns = map(int, sys.stdin.read().split()[:2])\n"
               "for row in range(rows):\n    print(*[(row + column) % 2 for column in range(columns)])\n");
  const StressReport grid = runStress(folder, {"17143", "a.py", "--cases", "100"});
  EXPECT_EQ(grid.verdict, "wrong_answer");
  EXPECT_EQ(grid.notes, "");
}

TEST(Habits, PrintsAfterTheAnswerOrOnItsLine) {
  // The 0 makes the last line right by chance wherever the answer is 0.
  const StressReport after = stressPrinting("print(seconds); print(0)");
  EXPECT_EQ(after.verdict, "wrong_answer");
  EXPECT_CONTAINS(after.notes, "The first word is right");
  EXPECT_CONTAINS(stressPrinting("print('time:', seconds)").notes, "The last word is right");

  const StressReport behind = stressPrinting("print(seconds + (n == 20)); print('done')", kOnLargestSeas);
  EXPECT_EQ(behind.expected + " " + behind.actual, "0 1");
  EXPECT_CONTAINS(behind.notes, "Only the first word was compared");
}

TEST(Habits, AnAnswerAtTheOtherEndIsNoFaultBehindThePrints) {
  EXPECT_CONTAINS(stressPrinting("print(*[seconds, 'done'][::-1 if n == 20 else 1])", kOnLargestSeas).notes,
                  "The first word is right");
}

TEST(Habits, AFileIsJudgedOnlyIfNothingIsPrinted) {
  const StressReport in_file = stressPrinting("print(seconds, file=open('output.txt', 'w'), flush=True)");
  EXPECT_EQ(in_file.verdict, "pass");
  EXPECT_CONTAINS(in_file.notes, "writes the file 'output.txt'");
  const StressReport logged = stressPrinting("print(sea, file=open('output.txt', 'w')); print(seconds)");
  EXPECT_EQ(logged.verdict, "pass");
  EXPECT_EQ(logged.notes, "");
}

TEST(Habits, DebugPrintsThatAnUnsynchronisedCoutOvertakesAreOnlyPrints) {
  // Only the printing differs from a right program: the answer comes from sharklab's own solver.
  const auto run = [](const std::string& printing) {
    const Folder folder;
    folder.write("a.cpp",
                 "#include <cstdio>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\n"
                 "int answer = 0; std::fscanf(popen(\"$SHARKLAB solve 16236\", \"r\"), \"%d\", &answer);\n"
                 "for (int step = 0; step < 30 * answer + 1; ++step) std::printf(\"%d moves\\n\", step);\n" +
                     printing + "; }\n");
    return runStress(folder, {"16236", "a.cpp", "--cases", "100", "--trace-time", "1", "--fresh"});
  };
  for (const char* printing : {"std::cout << answer << std::endl", "std::cout << answer"}) {
    const StressReport report = run(printing);
    EXPECT_EQ(report.verdict, "wrong_answer");
    EXPECT_CONTAINS(report.notes, "showed no wrong answer");
    EXPECT_LACKS(report.reasons, "popen");
  }
  EXPECT_CONTAINS(run("std::cout << (answer == 1 ? 2 : answer) << std::endl").notes, "still fails");
}

}  // namespace
}  // namespace sharklab::testing
