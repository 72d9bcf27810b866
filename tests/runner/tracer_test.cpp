#include "runner/tracer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "tests/runner/written_program.hpp"

namespace sharklab::testing {
namespace {

using runner::Traced;
using runner::Watch;

/// Far more than any run takes that ends by itself.
constexpr double kAmpleTraceSeconds = 30;
constexpr double kEndlessTraceSeconds = 0.3;

/// The same program in each language, line for line. The input chooses how it ends.
struct TracedSource {
  std::string file;
  std::string language;
  std::string text;
};

std::ostream& operator<<(std::ostream& stream, const TracedSource& source) {
  return stream << source.language;
}

const std::string kTracedPython = R"(import sys
class Shark:
    def __eq__(self, other): print("compared")
board = [[0] * 3 for _ in range(2)]
def put(grid, value):
    grid[1][2] = value
def deeper(depth): return deeper(depth + 1) + 1
def main():
    ending = int(input())
    board[0][1] = 5
    put(board, 7)
    sharks = [Shark()]
    sharks[0].size = 4; sharks[0].next = sharks[0]
    sharks.pop()
    seen = {}; seen[3, 4] = 9
    huge = [[0] * 1001 for _ in range(1001)]
    row = board[0]; board[0] = [0, 5, 8]
    print("out"); print("err", file=sys.stderr)
    if ending == 1: board[5][0] = 1
    if ending == 2: sys.exit(3)
    if ending == 3: deeper(0)
    while ending == 4:
        huge[1][1] ^= 1
    for turn in range(40000 if ending == 5 else 0):
        row[0] = turn
    board[0][0] = 1
import threading
threading.Thread(target=main).start() if "threaded" in sys.argv else main()
)";

const std::string kTracedJava = R"(import java.util.*;
public class Main { static class Shark { int size; Shark next;
  public int hashCode() { System.out.println("hashed"); return 0; } }
  static int[][] board = new int[2][3];
  static void put(int[][] grid, int value) {
    grid[1][2] = value; }
  static int deeper(int depth) { return deeper(depth + 1) + 1; }
  static void main() {
    int ending = new Scanner(System.in).nextInt();
    board[0][1] = 5;
    put(board, 7);
    List<Shark> sharks = new ArrayList<>(); sharks.add(new Shark());
    sharks.get(0).size = 4; sharks.get(0).next = sharks.get(0);
    Iterator<Shark> each = sharks.iterator(); each.next(); each.remove();
    Map<List<Integer>, Integer> seen = new HashMap<>(); seen.put(Arrays.asList(3, 4), 9);
    int[][] huge = new int[1001][1001];
    int[] row = board[0]; board[0] = new int[] {0, 5, 8};
    System.out.println("out"); System.err.println("err");
    if (ending == 1) board[5][0] = 1;
    if (ending == 2) System.exit(3);
    if (ending == 3) deeper(0);
    while (ending == 4)
      huge[1][1] ^= 1;
    for (int turn = 0; turn < (ending == 5 ? 40000 : 0); turn++)
      row[0] = turn;
    board[0][0] = 1; }
  public static void main(String[] args) { if (args.length > 0) new Thread(Main::main).start(); else main(); }
})";

/// Each value that a place takes, and the line that wrote it: "5@10 0@12".
std::string historyOf(const Traced& traced, std::string_view name) {
  std::vector<std::string> steps;
  for (const runner::Place& place : traced.recording.places) {
    if (fmt::format("{}:{}/{}", place.scope, place.variable, fmt::join(place.path, "/")) == name) {
      for (const runner::ValueChange& change : place.changes) {
        steps.push_back(fmt::format("{}@{}", change.value, traced.recording.writerOf(change)));
      }
    }
  }
  return fmt::format("{}", fmt::join(steps, " "));
}

class TracerTest : public ::testing::TestWithParam<TracedSource> {
 protected:
  static WrittenProgram written(runner::ProgramOptions options = {}) {
    options.language = GetParam().language;
    return {GetParam().file, GetParam().text, std::move(options)};
  }

  static Traced traceOnce(std::string_view input, runner::ProgramOptions options = {}) {
    return runner::Tracer(written(std::move(options)).program)
        .trace(input, Watch::kState, kAmpleTraceSeconds);
  }
};

TEST_P(TracerTest, RecordsEachChangeWithTheLineThatWroteIt) {
  const Traced traced = traceOnce("0\n");
  EXPECT_EQ(historyOf(traced, ":board/0/1"), "5@10");
  EXPECT_EQ(historyOf(traced, ":board/1/2"), "7@6");
  EXPECT_EQ(historyOf(traced, ":board/0/2"), "8@17");
  EXPECT_EQ(historyOf(traced, ":board/0/0"), "1@26");
  EXPECT_EQ(historyOf(traced, "main:sharks/#"), "1@12 0@14");
  EXPECT_EQ(historyOf(traced, "main:sharks/0/?"), "1@12 0@14");
  EXPECT_EQ(historyOf(traced, "main:seen/?"), "1@15");
  EXPECT_EQ(historyOf(traced, "main:sharks/0/.size"), "4@13 0@14");
  EXPECT_EQ(historyOf(traced, "main:sharks/0/.next/.size"), "4@13 0@14");
  EXPECT_EQ(historyOf(traced, "main:seen/3/4"), "9@15");
  EXPECT_TRUE(std::ranges::any_of(traced.recording.visits,
                                  [](runner::Visit visit) { return visit.line == 11 && visit.resumes; }));
  EXPECT_TRUE(traced.recording.edges.contains({10, 11}));
  EXPECT_TRUE(traced.recording.edges.contains({6, 0}));
  EXPECT_FALSE(traced.recording.is_cut);
  EXPECT_FALSE(traced.was_stopped);
}

TEST_P(TracerTest, FollowsAnotherThread) {
  EXPECT_EQ(historyOf(traceOnce("0\n", {.arguments = {"threaded"}}), ":board/0/0"), "1@26");
}

TEST_P(TracerTest, KeepsTheRecordingAndTheOutputHoweverTheRunEnds) {
  for (const bool warm : {true, false}) {
    WrittenProgram source = written({.warm = warm});
    runner::Tracer tracer(source.program);
    for (const std::string_view input : {"0\n", "1\n", "2\n"}) {
      SCOPED_TRACE(fmt::format("warm: {}, input: {}", warm, input));
      const runner::Run plain = source.program.run({.input = input});
      const Traced traced = tracer.trace(input, Watch::kState, kAmpleTraceSeconds);
      EXPECT_EQ(traced.run.code, plain.code);
      EXPECT_EQ(traced.run.output, plain.output);
      EXPECT_EQ(runner::inUsersTerms(traced.run.errors, "main"), runner::inUsersTerms(plain.errors, "main"));
      EXPECT_EQ(historyOf(traced, ":board/0/2"), "8@17");
    }
  }
}

TEST_P(TracerTest, KeepsTheRecordingWhenTheStackOverflows) {
  const Traced traced = traceOnce("3\n");
  EXPECT_EQ(traced.run.code, 1);
  EXPECT_LACKS(traced.run.errors, "sharklab_state");
  EXPECT_EQ(historyOf(traced, ":board/0/2"), "8@17");
}

TEST_P(TracerTest, StopsAnEndlessLoopAndGoesOnWithOtherRuns) {
  runner::Tracer tracer(written().program);
  EXPECT_TRUE(tracer.trace("4\n", Watch::kState, kEndlessTraceSeconds).was_stopped);
  EXPECT_EQ(historyOf(tracer.trace("0\n", Watch::kState, kAmpleTraceSeconds), ":board/0/0"), "1@26");
}

TEST_P(TracerTest, StopsACountedRunAtTheSameStepEachTime) {
  runner::Tracer tracer(written().program);
  const Traced first = tracer.traceCounted("4\n", Watch::kState, 0.01);
  const Traced second = tracer.traceCounted("4\n", Watch::kState, 0.01);
  EXPECT_TRUE(first.was_stopped);
  EXPECT_TRUE(first.recording.is_cut);
  EXPECT_EQ(first.recording.steps, second.recording.steps);
  EXPECT_EQ(first.recording.visits.size(), second.recording.visits.size());
  EXPECT_EQ(first.counted_seconds, second.counted_seconds);
}

TEST_P(TracerTest, SamplesTheStackOfAnEndlessLoop) {
  const Traced traced = runner::Tracer(written().program).trace("4\n", Watch::kStack, 1);
  EXPECT_TRUE(traced.was_stopped);
  EXPECT_TRUE(traced.recording.visits.empty());
  ASSERT_EQ(traced.recording.stacks.empty(), GetParam().language == "pypy");
  if (traced.recording.stacks.empty()) {
    return;
  }
  const std::vector<int>& stack = traced.recording.stacks.back();
  ASSERT_EQ(stack.size(), 2);
  EXPECT_TRUE(stack.front() == 22 || stack.front() == 23) << stack.front();
}

TEST_P(TracerTest, KeepsOnlyEdgesOnceTheBudgetIsSpent) {
  const Traced traced = traceOnce("5\n");
  EXPECT_TRUE(traced.run.succeeded());
  EXPECT_TRUE(traced.recording.is_cut);
  EXPECT_EQ(traced.recording.visits.size(), 60000);
  EXPECT_EQ(historyOf(traced, ":board/0/0"), "");
  EXPECT_TRUE(traced.recording.edges.contains({24, 26}));
}

INSTANTIATE_TEST_SUITE_P(Languages, TracerTest,
                         ::testing::Values(TracedSource{"main.py", "python", kTracedPython},
                                           TracedSource{"main.py", "pypy", kTracedPython},
                                           TracedSource{"Main.java", "java", kTracedJava}),
                         ::testing::PrintToStringParamName());

TEST(JavaTracer, RecordsTheFirstOverflowOfEachLine) {
  const std::string body = R"(int side = 46340, most = Integer.MAX_VALUE, low = -most - 1, one = 1, sum = 0;
    long wide = 3037000499L, least = Long.MIN_VALUE, total = wide * wide - wide + (1L << 61 + one) * -2;
    for (int turn = 0; turn < 70000; turn++) sum = side * side - most + (-one << 31 - one);
    for (int more = 0; more < 3; more++) sum = (side + more) * (side + more);
    most++;
    low -= one;
    sum = one << side / 1000;
    sum += wide;
    total = (wide + 1) * (wide + 1);
    total = least * -one;
    total = least + least;
    total = wide - least;
    total = wide << 32;
    System.out.println(sum + " " + most + " " + low + " " + total);)";
  WrittenProgram source("Main.java", javaMain(body));
  const Traced traced = runner::Tracer(source.program).trace("", Watch::kState, kAmpleTraceSeconds);
  EXPECT_EQ(traced.run.output, source.program.run({}).output);
  EXPECT_TRUE(traced.recording.is_cut);
  std::string found;
  for (const auto& [line, overflow] : traced.recording.overflows) {
    found += fmt::format("{}: {} in {}\n", line, overflow.sum, overflow.bits);
  }
  EXPECT_EQ(found, R"(6: 46341 * 46341 in 32
7: 2147483647 + 1 in 32
8: -2147483648 - 1 in 32
9: 1 << 46 in 32
10: (int) 3037016883 in 32
11: 3037000500 * 3037000500 in 64
12: -9223372036854775808 * -1 in 64
13: -9223372036854775808 + -9223372036854775808 in 64
14: 3037000499 - -9223372036854775808 in 64
15: 3037000499 << 32 in 64
)");
}

TEST(JavaTracer, NamesAMethodThatIsTooLargeForHooks) {
  std::string body = "int count = 0;\n";
  for (int line = 0; line < 5000; ++line) {
    body += "count++;\n";
  }
  runner::Tracer tracer(WrittenProgram("Main.java", javaMain(body)).program);
  try {
    tracer.trace("", Watch::kState, kAmpleTraceSeconds);
    FAIL() << "it was traced";
  } catch (const Error& error) {
    EXPECT_CONTAINS(error.what(), "Method too large: Main.main");
  }
}

}  // namespace
}  // namespace sharklab::testing
