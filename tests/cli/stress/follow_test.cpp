// What a report shows of the program's own run.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/input_text.hpp"
#include "support/text.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;

std::string studentWith(const std::string& file, const std::string& right, const std::string& wrong) {
  std::string source = readFile(projectFile("tests/programs/students/" + file));
  return source.replace(source.find(right), right.size(), wrong);
}

StressReport traced(const std::string& file, const std::string& source, std::vector<std::string> more = {}) {
  const Folder folder;
  more.insert(more.begin(), {file.substr(0, file.find('.')), folder.write(file, source), "--cases", "2000",
                             "--trace-time", "2"});
  return runStress(folder, more);
}

TEST(Departure, NamesTheStepTheCellAndTheLineInC) {
  const StressReport report =
      traced("14499.c", studentWith("14499.c", "map[x][y] = dice[6]", "map[y][x] = dice[6]"));
  EXPECT_EQ(report.message,
            "In frame 1 of the replay, your `map[1][0]` is 0 and should be 1. Line 60 wrote it.");
  EXPECT_EQ(report.departure,
            R"({"actual":"0","cell":[1,0],"expected":"1","line":60,"step":1,"variable":"map"})");
  EXPECT_EQ(report.suspects.at(0), 60);
}

TEST(Departure, IsFoundInJava) {
  const StressReport report =
      traced("21610.java", studentWith("21610.java", "map[cloud.r][cloud.c]++", "map[cloud.c][cloud.r]++"));
  EXPECT_CONTAINS(report.message, "In frame 1 of the replay, your `map[");
  EXPECT_CONTAINS(report.message, "Line 62 wrote it.");
}

TEST(Departure, IsFoundOnABoardThatShouldBeEmpty) {
  std::string source = readFile(projectFile("tests/programs/students-held-out/17143.java"));
  source = replaceAll(source, "int row = 0; row < R", "int row = 1; row < R");
  EXPECT_CONTAINS(traced("17143.java", source).message, "`sea[0][0].size` is 1 and should be 0. Its changes");
}

TEST(Departure, InPythonLeadsBackToTheLineThatFedIt) {
  const StressReport report = traced("21610.py", studentWith("21610.py", "count += 1", "count = 1"));
  EXPECT_CONTAINS(report.message, "In frame 2 of the replay, your `arr[");
  EXPECT_CONTAINS(report.message, "Line 26 wrote it.");
  EXPECT_THAT(report.suspects, Contains(25));
}

TEST(Departure, AfterAnEarlyEndPointsToTheLoopsCondition) {
  const StressReport report = traced("21610.cpp", readFile(example("rain_dance/wrong.cpp")));
  EXPECT_CONTAINS(report.message, "When your program ends,");
  EXPECT_CONTAINS(report.reasons, "--moves) {: tried with `moves > 0` for `moves > 0 && !clouds.empty()`");
}

TEST(Departure, IsNotClaimedWhenOnlyTheFinalSumIsWrong) {
  const StressReport report = traced("21610.py", studentWith("21610.py", "map(sum, arr)", "map(max, arr)"));
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.departure, "");
}

TEST(Departure, IsNotLookedForWithNoTrace) {
  const Folder folder;
  const std::string program = folder.write("a.py", studentWith("21610.py", "count += 1", "count = 1"));
  const StressReport report = runStress(folder, {"21610", program, "--no-trace"});
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.departure, "");
  EXPECT_THAT(report.suspects, IsEmpty());
}

class UnusualState : public ::testing::TestWithParam<std::string> {};

/// Each goes wrong only in its answer, after a run whose state is right in a way of its own.
TEST_P(UnusualState, HasNoDepartureInvented) {
  const std::filesystem::path path = projectFile("tests/programs/unusual/" + GetParam());
  const std::string source = readFile(path);
  const std::string faults = readFile(path.string() + ".faults");
  const std::string fault(splitLines(faults).back());
  const std::size_t text_at = fault.find('\t', fault.find('\t') + 1) + 1;
  std::string wrong;
  int number = 0;
  for (const std::string_view line : splitLines(source)) {
    wrong += ++number == std::stoi(fault) ? fault.substr(text_at, fault.rfind('\t') - text_at) : line;
    wrong += '\n';
  }
  const StressReport report = traced(GetParam(), wrong);
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_THAT(report.suspects, ::testing::Not(IsEmpty()));
  EXPECT_EQ(report.message, "");
}

INSTANTIATE_TEST_SUITE_P(Programs, UnusualState,
                         ::testing::Values("14503.c", "14891.py", "16235.py", "16236.py", "17144.cpp",
                                           "20056.cpp", "21610.java"),
                         [](const auto& file) { return file.param.substr(0, 5); });

TEST(Suspects, HoldTheLineOfACrash) {
  const StressReport report = traced("21610.py", studentWith("21610.py", "0 <= ny < n", "0 <= ny <= n"));
  EXPECT_EQ(report.verdict, "runtime_error");
  EXPECT_EQ(report.suspects.at(0), 24);
}

/// For a program that should print its one number.
StressReport tracedEcho(const std::string& source) {
  const Folder folder;
  return runStress(folder, {"--format", folder.write("n.format", "N:1..50\n"), "--ref",
                            folder.write("right.py", "print(input())\n"), folder.write("a.py", source),
                            "--cases", "100", "--time-limit", "1", "--trace-time", "2"});
}

TEST(Suspects, OfAnyProblemAreWhatOnlyWrongCasesRun) {
  const StressReport report = tracedEcho(R"(n = int(input())
for _ in range(n % 7):
    print(n)
    exit()
print("many")
)");
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.departure, "");
  EXPECT_THAT(report.reasons, ::testing::ContainsRegex("many.*: it runs in .* wrong cases and 0 of"));
}

TEST(Hang, IsLocatedAtItsLoop) {
  const StressReport report =
      tracedEcho("n = int(input())\nat = 0\nwhile at != n:\n    at = (at + 1) % 20\nprint(at)\n");
  EXPECT_EQ(report.verdict, "time_limit");
  EXPECT_CONTAINS(report.time_spent, "goes to lines 3 to 4.");
  EXPECT_CONTAINS(report.reasons, "while at != n:: the run was");
}

TEST(Prints, OfBothStreamsAreShownForTheShrunkCase) {
  const StressReport report =
      tracedEcho("import sys\nn = int(input())\nprint('got', n, file=sys.stderr)\nprint(min(n, 9))\n");
  EXPECT_EQ(report.printed, "9\n");
  EXPECT_EQ(report.printed_errors, "got 10\n");
}

TEST(Tracing, ThatChangesTheRunCostsNoVerdict) {
  const StressReport report =
      tracedEcho("import os, sys\nn = int(input())\nif sys.gettrace():\n    os._exit(3)\nprint(min(n, 9))\n");
  EXPECT_EQ(report.status, 1);
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.input, "10\n");
  EXPECT_EQ(report.departure, "");
}

}  // namespace
}  // namespace sharklab::testing
