#include "stress/evidence/carried_state.hpp"

#include <gtest/gtest.h>

#include <set>

#include "runner/parse/parse.hpp"
#include "support/text.hpp"
#include "task/description.hpp"
#include "task/make_task.hpp"
#include "tests/support/expect_text.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::stress {
namespace {

/// The answer is the number of different values.
std::string notResetIn(const std::string& name, const std::string& source,
                       const task::Tests& tests = {"2\n1 2\n", "1\n1\n"}) {
  TaskSpec spec;
  task::describeBy("N:1..5\na[N]:1..5\n", "values.format", spec);
  const auto right = [](std::string_view input) {
    const std::vector<std::string_view> words = splitWords(input);
    return std::to_string(std::set(words.begin() + 1, words.end()).size());
  };
  spec.solvers = Solvers{right, right};
  const testing::Folder folder;
  runner::Program program(folder.write(name, source), {.problem_limits = {2, 256}});
  const Judge of_several(task::severalTests(makeTask(spec)), program);
  EXPECT_FALSE(of_several.fresh({task::joinTests(tests)}).passed());
  runner::Tracer tracer(program);
  return variableNotReset(of_several, tests, tracer, *runner::parse(program)).value_or(Fact()).sentence;
}

TEST(CarriedState, APositionInInputThatWasReadAtOnceIsInnocent) {
  EXPECT_EQ(notResetIn("a.py", R"(import sys
data = sys.stdin.read().split()
at = 1
seen = set()
for _ in range(int(data[0])):
    count = 0
    at += 1
    for _ in range(int(data[at - 1])):
        if data[at] + "!" not in seen:
            count += 1
            seen.add(data[at] + "!")
        at += 1
    print(count)
)"),
            "");
}

TEST(CarriedState, ATotalThatReachesTheOutputThroughOtherVariables) {
  EXPECT_EQ(notResetIn("a.py", R"(total = 0
test = 0
def doubled(number):
    return 2 * number
for _ in range(int(input())):
    test += 1
    n = int(input())
    a = set(input().split())
    total += len(a)
    twice = doubled(total)
    answer = twice // 2
    print(f'#{test}', answer)
)"),
            "`total` is not reset: test 2 passes alone, but here it starts with the 2 that an earlier test "
            "left in that variable.");
}

TEST(CarriedState, ACopyThatGetsItsOldValueAgainIsInnocent) {
  const std::string sentence = notResetIn("a.py", R"(most = 0
for _ in range(int(input())):
    n = int(input())
    most = max(most, len(set(input().split())) - 1)
    more = most
    answer = more + 1
    print(answer)
)");
  EXPECT_CONTAINS(sentence, "`most` is not reset");
}

TEST(CarriedState, MarksThatMakeTheRunsPart) {
  EXPECT_CONTAINS(notResetIn("Main.java", R"(import java.util.Scanner;
public class Main {
  static boolean[] seen = new boolean[6];
  static int[] a = new int[6];
  static int count;
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int tests = in.nextInt();
    for (int test = 1; test <= tests; test++) {
      int n = in.nextInt();
      count = 0;
      for (int i = 0; i < n; i++) {
        a[i] = in.nextInt();
        int value = a[i];
        if (!seen[value]) {
          count++;
        }
        seen[value] = true;
      }
      System.out.println("#" + test + " " + count);
    }
  }
}
)"),
                  "`seen` is not reset");
}

TEST(CarriedState, AListThatIsEmptiedFirstIsNotBlamed) {
  const std::string sentence = notResetIn("a.py", R"(values = []
total = 0
for _ in range(int(input())):
    while values:
        values.pop()
    input()
    values.extend(map(int, input().split()))
    total += len(set(values))
    print(total)
)");
  EXPECT_FALSE(contains(sentence, "`values`")) << sentence;
}

TEST(CarriedState, NothingIsBlamedForWhatTheTracerCannotSee) {
  EXPECT_EQ(notResetIn("a.py", R"(total = 0.0
for test in range(int(input())):
    n = int(input())
    total += len(set(input().split())) + 0.001
    answer = int(total)
    print(answer)
)"),
            "");
}

}  // namespace
}  // namespace sharklab::stress
