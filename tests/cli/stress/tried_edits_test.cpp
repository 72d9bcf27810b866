// What a report says of the edits that were tried.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

using ::testing::ElementsAre;

/// The answer is the sum of the values that are at least 3.
StressReport onSumOfLarge(const std::string& file, const std::string& source, const std::string& jobs = "2",
                          const std::string& highest = "9") {
  const Folder folder;
  return runStress(
      folder,
      {"--format", folder.write("a.format", "N:1..6\na[N]:1.." + highest + "\n"), "--ref",
       folder.write("right.py", "input()\nprint(sum(x for x in map(int, input().split()) if x >= 3))\n"),
       folder.write(file, source), "--cases", "500", "--trace-time", "2", "--jobs", jobs});
}

const std::string kSumWithWrongBound = R"(n = int(input())
total = 0
for value in map(int, input().split()):
    if value > 3:
        total += value
print(total)
)";

TEST(TriedEdits, OneThatSurvivesIsShownAloneAndAsTried) {
  const StressReport report = onSumOfLarge("a.py", kSumWithWrongBound);
  EXPECT_THAT(
      report.reasons,
      ::testing::MatchesRegex("if value > 3:: tried with `value >= 3` for `value > 3`, the program passed "
                              "[0-9]+ cases, this one too\n"));
}

TEST(TriedEdits, DoNotDependOnTheNumberOfJobs) {
  EXPECT_EQ(onSumOfLarge("a.py", kSumWithWrongBound, "1").reasons,
            onSumOfLarge("a.py", kSumWithWrongBound, "4").reasons);
}

TEST(TriedEdits, MendALoopThatNeverEnds) {
  const StressReport report = onSumOfLarge("a.c", R"(#include <stdio.h>
int main(void) {
  int n, a[9];
  volatile int total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 0; i < n; i++) {
    while (a[i] == 7) total = 0;
    if (a[i] >= 3) total += a[i];
  }
  printf("%d\n", total);
}
)");
  EXPECT_EQ(report.suspects.at(0), 8);
  EXPECT_CONTAINS(report.reasons, "tried with");
}

TEST(TriedEdits, FindADebugPrint) {
  const StressReport report = onSumOfLarge("a.py", R"(input()
large = [x for x in map(int, input().split()) if x >= 3]
print(large)
print(sum(large))
)");
  EXPECT_THAT(report.suspects, ElementsAre(3));
  EXPECT_CONTAINS(report.reasons, "tried without `print(large)`");
}

TEST(Overflow, InJavaLeadsToTheDeclaration) {
  const StressReport report = onSumOfLarge("Main.java", R"(public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int total = 0;
    for (int n = in.nextInt(); n > 0; n--) {
      int value = in.nextInt();
      if (value >= 3) total += value;
    }
    System.out.println(total);
  }
})",
                                           "2", "1000000000");
  EXPECT_THAT(report.suspects, ElementsAre(4, 7));
  EXPECT_CONTAINS(report.reasons, "it gives `total` 32 bits, and line 7 overflows");
}

TEST(Prints, BetweenTheLinesOfAnAnswerAreNoOtherFault) {
  const Folder folder;
  const StressReport report = runStress(
      folder, {"--format", folder.write("a.format", "N:1..5\na[N]:10..99\n"), "--ref",
               folder.write("right.py", "input()\nfor x in input().split():\n    print(x)\n"),
               folder.write("a.py", "input()\nfor x in input().split():\n    print('next')\n    print(x)\n"),
               "--cases", "200"});
  EXPECT_EQ(report.input, "1\n10\n");
  EXPECT_LACKS(report.notes, "still fails");
}

}  // namespace
}  // namespace sharklab::testing
