// Every verdict, end to end, on changed copies of the right programs under examples/.

#include <filesystem>

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

/// `change` runs just before the answer, `seconds`, is printed.
StressReport stressPython(const std::string& change, std::vector<std::string> options = {}) {
  return stressPrinting(change + "\n    print(seconds)", std::move(options));
}

StressReport stressCpp(const std::string& change, std::vector<std::string> options = {}) {
  const Folder folder;
  folder.write("a.cpp", exampleWith("baby_shark/right.cpp", "  std::cout", change + "\n  std::cout"));
  options.insert(options.begin(), {"16236", "a.cpp", "--cases", "100"});
  return runStress(folder, options);
}

TEST(Verdicts, APassSaysWhatWasTriedAndThatItIsNoProof) {
  const Finished finished = Folder().sharklab(
      {"stress", "16236", example("baby_shark/right.cpp"), "--seed", "1", "--cases", "200"});
  EXPECT_EQ(finished.status, 0);
  for (const char* part :
       {": pass", "200 cases", " under ASan", "of 2 s CPU time", "of 512 MB", "no proof"}) {
    EXPECT_CONTAINS(finished.out, part);
  }
}

TEST(Verdicts, APassOnLittleSaysSo) {
  const Folder folder;
  const std::string right = example("baby_shark/right.py");
  EXPECT_CONTAINS(folder.sharklab({"stress", "16236", right, "--cases", "4"}).out, "Only 4 cases were tried");
  EXPECT_CONTAINS(folder.sharklab({"stress", "16236", right, "--input", "-"}, "2\n0 0\n0 9\n").out,
                  "run it again without --input");
}

TEST(Verdicts, WrongAnswerIsTheSameWarmOrFreshOnAnyJobs) {
  const auto run = [](const std::vector<std::string>& options) {
    std::vector<std::string> arguments{"21610", example("rain_dance/wrong.cpp"), "--cases", "20000"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return runStress(Folder(), arguments);
  };
  const StressReport warm = run({"--jobs", "4"});
  EXPECT_EQ(warm.status, 1);
  EXPECT_EQ(warm.verdict, "wrong_answer");
  EXPECT_EQ(warm.input, "2 2\n0 0\n0 0\n1 1\n1 1\n");
  EXPECT_EQ(warm.expected + " " + warm.actual, "0 8");
  EXPECT_EQ(warm.diagnosis, "stops-without-clouds");
  const StressReport fresh = run({"--jobs", "1", "--fresh"});
  EXPECT_TRUE(warm.warm && !fresh.warm);
  EXPECT_EQ(fresh.cases, warm.cases);
  EXPECT_EQ(fresh.input, warm.input);
}

TEST(Verdicts, ShrinkingKeepsTheKindOfFailure) {
  const StressReport report = stressPython("seconds = [][0] if n >= 3 else 1 // 0 if seconds else -1");
  EXPECT_EQ(report.verdict, "runtime_error");
  EXPECT_PRED2(isRearranged, report.input, "3 0 0 0 0 0 0 0 0 9");
  EXPECT_EQ(report.detail, "IndexError: list index out of range (a.py, line 37)");
}

TEST(Verdicts, ACrashInCppGetsItsLine) {
  const StressReport report = stressCpp("if (seconds > 0) { *static_cast<volatile int*>(nullptr) = 1; }");
  EXPECT_EQ(report.verdict, "runtime_error");
  EXPECT_CONTAINS(report.detail, "SIGSEGV");
  EXPECT_CONTAINS(report.detail, "(a.cpp, line 63)");
}

TEST(Verdicts, AHangIsShrunk) {
  const StressReport report = stressPython("while seconds: pass", {"--time-limit", "0.4"});
  EXPECT_EQ(report.verdict, "time_limit");
  EXPECT_PRED1(isSmallestWithAMeal, report.input);
}

TEST(Verdicts, ASlowProgramKeepsItsLargeInput) {
  const StressReport report = stressCpp(
      "while (clock() < (n == 20 ? 1 : 0.15) * CLOCKS_PER_SEC) {}",
      {"--time-limit", "0.5", "--shrink-time", "1", "--strategy", "maximum", "--flags=-include ctime"});
  EXPECT_EQ(report.verdict, "time_limit");
  EXPECT_TRUE(report.input.starts_with("20\n"));
  EXPECT_CONTAINS(report.notes, "was slow too, but finished within the limit");
}

TEST(Verdicts, SlownessHidesNoWrongAnswer) {
  const Folder folder;
  folder.write("a.py", exampleWith("baby_shark/right.py", "print(seconds)",
                                   "while n > 12: pass\n    print(seconds + (seconds == 2))"));
  const std::vector<std::string> arguments{"16236", "a.py", "--cases", "500", "--time-limit", "0.5"};
  for (const bool meets_slow_case_first : {false, true}) {
    if (meets_slow_case_first) {
      std::filesystem::remove_all(folder.path() / "sharklab-out");
      folder.write("sharklab-out/16236-slow.in",
                   folder.sharklab({"gen", "16236", "--strategy", "maximum"}).out);
    }
    const StressReport report = runStress(folder, arguments);
    EXPECT_EQ(report.verdict, "wrong_answer");
    EXPECT_EQ(report.expected + " " + report.actual, "2 3");
    EXPECT_CONTAINS(report.notes, "also too slow on an input of 401 values");
  }
}

TEST(Verdicts, SlownessOnAWorstCaseIsPutInProportion) {
  const StressReport report =
      stressPython("while n == 20 and seconds in (399, 400) and sys.implementation.name == 'cpython': pass",
                   {"--time-limit", "1", "--shrink-time", "0.01"});
  EXPECT_EQ(report.verdict, "time_limit");
  EXPECT_CONTAINS(report.notes, "with random values, it takes");
  EXPECT_CONTAINS(report.notes, "(--language pypy) it takes");
}

TEST(Verdicts, AHangOnLargerInputsDoesNotStopTheDiagnosis) {
  const Folder folder;
  std::string source = exampleWith("baby_shark/right.py", "sea[r][c] <= size", "sea[r][c] < size");
  source.replace(source.find("print(seconds)"), 0, "while n > 9: pass\n    ");
  const StressReport report =
      runStress(folder, {"16236", folder.write("a.py", source), "--cases", "500", "--time-limit", "0.5"});
  EXPECT_EQ(report.diagnosis, "blocked-by-equal");
}

TEST(Verdicts, AWrongAnswerFromAnOverrunGetsItsLine) {
  const StressReport report = stressCpp(
      "static int small[3]; volatile int at = n; volatile int past = small[at]; seconds += past * 0 + (n > "
      "2);");
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_CONTAINS(report.detail, "under sanitizers: index 3 out of bounds");
  EXPECT_CONTAINS(report.detail, "(a.cpp, line 63)");
}

TEST(Verdicts, MemoryLimit) {
  const StressReport report =
      stressPython("ballast = b'x' * (min(seconds, 1) * 80 << 20)", {"--memory-limit", "48", "--fresh"});
  EXPECT_EQ(report.verdict, "memory_limit");
  EXPECT_PRED1(isSmallestWithAMeal, report.input);
}

TEST(Verdicts, OutputLimit) {
  const StressReport report = stressPython("while seconds: print('x' * 99999)");
  EXPECT_EQ(report.verdict, "output_limit");
  EXPECT_PRED1(isSmallestWithAMeal, report.input);
}

TEST(Verdicts, UndefinedBehaviorWithRightAnswersButNotALeak) {
  const StressReport report =
      stressCpp("std::vector<int> eaten(1); volatile int past = eaten[seconds > 0]; (void)past;");
  EXPECT_EQ(report.verdict, "undefined_behavior");
  EXPECT_PRED1(isSmallestWithAMeal, report.input);
  EXPECT_EQ(report.actual, report.expected);
  EXPECT_CONTAINS(report.detail, "(a.cpp, line 63)");
  EXPECT_EQ(stressCpp("int* volatile leaked = new int[99]; leaked = nullptr;").verdict, "pass");
}

TEST(Verdicts, UndefinedBehaviorNeverMasksAWrongAnswer) {
  EXPECT_EQ(stressCpp("volatile int big = 2147483647; big = big + 1; seconds += n == 20;",
                      {"--strategy", "maximum"})
                .verdict,
            "wrong_answer");
}

TEST(Verdicts, AFlakyFailureIsReportedAsSuch) {
  // It counts its runs in the size of a file, and is right in every third.
  const StressReport report = stressPython(
      "import os; runs = os.open('../runs', os.O_CREAT | os.O_WRONLY | os.O_APPEND); os.write(runs, b'.'); "
      "seconds += os.fstat(runs).st_size % 3 > 0",
      {"--jobs", "1"});
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_TRUE(report.flaky);
  EXPECT_CONTAINS(report.notes, "flaky");
  EXPECT_EQ(report.diagnosis, "");
}

TEST(Verdicts, AFailureThatOnlyAWarmRunnerShowsIsNotReported) {
  const StressReport report =
      stressPython("import os; seconds += 'SHARKLAB_WARM' in os.environ", {"--strategy", "tiny"});
  EXPECT_EQ(report.verdict, "pass");
  EXPECT_FALSE(report.warm);
  EXPECT_CONTAINS(report.notes, "each case ran in a new process");
}

TEST(Verdicts, AFailureThatAWarmRunnerHidesIsFound) {
  const StressReport report = stressPython("import os; seconds += 'SHARKLAB_WARM' not in os.environ");
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_PRED2(isRearranged, report.input, "2 0 0 0 9");
}

}  // namespace
}  // namespace sharklab::testing
