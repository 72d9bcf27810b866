#include "stress/slice/slice.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runner/parse/parse.hpp"
#include "runner/tracer.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::stress {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

std::map<int, std::string> reasonsFromOutput(const std::string& name, const std::string& source) {
  const testing::Folder folder;
  const runner::Program program(folder.write(name, source), {});
  const std::unique_ptr<const runner::Tree> tree = runner::parse(program);
  const runner::Traced traced = runner::Tracer(program).traceCounted("1\n", runner::Watch::kState, 1);
  std::map<int, std::string> reasons;
  for (const auto& [line, cause] : sliceFromOutput(Outline(*tree), traced.recording)) {
    reasons[line] = cause.why;
  }
  return reasons;
}

TEST(Slice, GoesByCellAndSkipsWhatWasOverwritten) {
  EXPECT_THAT(reasonsFromOutput("a.py", R"(k = int(input())
a = [0, 0, 0]
a[1] = 5
a[k] = 6
a[k + 1] = 7
print(a[k])
)"),
              ElementsAre(Pair(1, "it writes `k`, which line 6 uses"),
                          Pair(4, "it writes `a[1]`, which line 6 uses"), Pair(6, "it writes output")));
}

TEST(Slice, KeepsVariablesOfOneNameApart) {
  EXPECT_THAT(reasonsFromOutput("a.py", "def other():\n    i = 5\ni = 3\nother()\nprint(i)\n"),
              ElementsAre(Pair(3, "it writes `i`, which line 5 uses"), Pair(5, "it writes output")));
}

TEST(Slice, SaysOnlyOfWhatWritesThatItDoes) {
  EXPECT_THAT(reasonsFromOutput("a.py", R"(import sys
a = [2, 1]
sorted(a)
a.append(3)
print(a, file=sys.stderr)
if len(a) > 5: print(0)
print(a)
)"),
              ElementsAre(Pair(2, ::testing::StartsWith("it writes `a`")),
                          Pair(4, ::testing::StartsWith("it writes `a`")), Pair(6, "it may write output"),
                          Pair(7, "it writes output")));
}

TEST(Slice, GoesThroughCallsAndToTheTestThatSkippedAWrite) {
  const auto reasons = reasonsFromOutput("Main.java", R"(public class Main {
  static int doubled(int value) {
    return 2 * value;
  }
  public static void main(String[] args) {
    int n = args.length + 1;
    int unused = n + 1;
    int total = doubled(n);
    if (n > 5)
      total = 0;
    System.out.println(total);
  }
})");
  EXPECT_THAT(reasons,
              ElementsAre(Pair(3, "it returns a value to line 8"), Pair(6, ::testing::HasSubstr("`n`")),
                          Pair(8, "it writes `total`, which line 11 uses"),
                          Pair(9, "its test decides whether line 10 runs"), Pair(11, "it writes output")));
}

TEST(Slice, SeesAWriteUnderAnotherNameInC) {
  const auto reasons = reasonsFromOutput("a.c", R"(#include <stdio.h>
int cells[4];
void fill(int* part) {
  part[2] = 9;
}
int main(void) {
  fill(cells);
  cells[1] = 3;
  printf("%d\n", cells[2]);
}
)");
  EXPECT_EQ(reasons.at(4), "it writes `cells[2]`, which line 9 uses");
  EXPECT_FALSE(reasons.contains(8));
}

}  // namespace
}  // namespace sharklab::stress
