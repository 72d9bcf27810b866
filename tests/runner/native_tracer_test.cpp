#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>

#include "runner/tracer.hpp"
#include "tests/runner/written_program.hpp"

namespace sharklab::runner {
namespace {

// The number that it reads says how it ends.
constexpr std::string_view kTracedC = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int read, count, huge[2001][2001];
char input[1 << 20];
void bump(int board[3][3], int by) {
  board[1][2] += by;
}
int descend(int depth) {
  int mine = depth + 1; double ballast[9999];
  if (depth != 0) descend(depth - 1);
  return mine;
}
void spin(void) {
  for (;;) {
    sprintf(input, "%d", ++count);
  }
}
int main(void) {
  int board[3][3], ending;
  for (int turn = 0; turn < 99; ++turn)
    ++count;
  ending = fread(input, 1, sizeof input, stdin) ? atoi(input) : 0;
  board[1][2] = 4;
  board[1][2] = -5;
  bump(board, 7);
  huge[90][80] = 3;
  memset(huge, 0, sizeof huge);
  int sized[ending + 2][ending + 3];
  sized[1][2] = 12345;
  descend(1);
  if (ending == 1) read = 1, *(volatile int*)0 = 0;
  if (ending == 2) read = 2, abort();
  if (ending == 3) read = 3, count /= huge[0][0];
  if (ending == 4) read = 4, exit(4);
  if (ending == 5) descend(-1);
  if (ending == 6) spin();
  for (int turn = 0; ending == 7 && turn < 99999; ++turn)
    ++count;
  printf("%d %.2f\n", board[1][2], 0.5 *
         count + 0.25 *
         board[1][2]);
  fputs("done\n", stderr);
}
)";

constexpr std::string_view kTracedCpp = R"(#pragma GCC optimize("O3")
#include <algorithm>
#include <array>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
enum Way { kUp, kDown = -3 };
struct Shark { int size; Way way; vector<int> eaten; };
vector<Shark> sharks;
void feed(vector<vector<int>>& sea) {
  sea[1][0] = 6;
}
int main() {
  sharks.push_back({2, kDown, {5}});
  Shark copy = sharks[0];
  sharks[0].eaten.clear();
  sharks[0] = copy;
  vector<vector<int>> sea(2, vector<int>(2));
  feed(sea);
  swap(sea[0], sea[1]);
  array<int, 3> order{3, 2, 1};
  sort(order.begin(), order.end(), [](int left, int right) {
    return left < right;
  });
  queue<pair<int, char>> waiting;
  for (int turn = 1; turn <= 200; ++turn) {
    waiting.push({turn, 'a'});
    vector<tuple<int, long>> passing(1, {7, 8});
  }
  while (waiting.size() > 1) waiting.pop();
  string word = "ab";
  vector<bool> seen(70);
  seen[69] = true;
  vector<int> many(9000), others(9000);
  for (int turn = 0; turn < 99; ++turn)
    word[0] = 'a';
  many.swap(others);
  many[5000] = 1;
  others[5000] = 2;
  try {
    [] { throw 1; }();
  } catch (int) {
    word += 'c';
  }
}
)";

/// Each change as VALUE@LINE. A place is named as in "main board/1/2", or "- count" for a global.
std::string changesOf(const Recording& recording, std::string_view name) {
  std::vector<std::string> changes;
  for (const Place& place : recording.places) {
    const std::string own_name =
        fmt::format("{} {}{}{}", place.scope.empty() ? "-" : place.scope, place.variable,
                    place.path.empty() ? "" : "/", fmt::join(place.path, "/"));
    for (const ValueChange& change : own_name == name ? place.changes : std::vector<ValueChange>()) {
      changes.push_back(fmt::format("{}@{}", change.value, recording.writerOf(change)));
    }
  }
  return fmt::format("{}", fmt::join(changes, " "));
}

class NativeTracer : public ::testing::Test {
 protected:
  void SetUp() override {
#ifndef __x86_64__
    GTEST_SKIP() << "C and C++ are traced only on x86-64";
#endif
  }

  static Traced traceC(std::string_view input, Watch watch = Watch::kState, double seconds = 30) {
    return Tracer(testing::WrittenProgram("a.c", kTracedC).program).trace(input, watch, seconds);
  }
  static Recording recordCpp() {
    return Tracer(testing::WrittenProgram("a.cpp", kTracedCpp).program)
        .trace("", Watch::kState, 30)
        .recording;
  }
};

TEST_F(NativeTracer, GivesEachChangeTheLineThatMadeIt) {
  const Recording recording = traceC("0").recording;
  EXPECT_EQ(changesOf(recording, "main board/1/2"), "4@24 -5@25 2@7");
  EXPECT_EQ(changesOf(recording, "main board/0/0"), "") << "it is never set";
  EXPECT_EQ(changesOf(recording, "- huge/90/80"), "3@27 0@28");
  EXPECT_TRUE(changesOf(recording, "main sized/1/2").ends_with("12345@30"));
  EXPECT_EQ(changesOf(recording, "descend mine"), "2@10 1@10 2@11");
  EXPECT_FALSE(recording.is_cut);
}

TEST_F(NativeTracer, RecordsVisitsAndEdges) {
  const Recording recording = traceC("0").recording;
  std::string visits;
  for (const Visit& visit : recording.visits) {
    visits += fmt::format("{}{} ", visit.resumes ? 'r' : 'l', visit.line);
  }
  EXPECT_CONTAINS(visits, "l22 l21 l22 l21 l23 l24 l25 l26 l7 r26 l27 ");
  for (const std::pair<int, int>& edge : {std::pair{0, 7}, {7, 0}, {22, 21}, {26, 27}}) {
    EXPECT_TRUE(recording.edges.contains(edge)) << edge.first << " to " << edge.second;
  }
  EXPECT_FALSE(recording.edges.contains({26, 7}));
}

TEST_F(NativeTracer, LeavesTheOutputAsItIs) {
  for (const Watch watch : {Watch::kState, Watch::kStack}) {
    const Traced traced = traceC("0", watch);
    EXPECT_TRUE(traced.run.succeeded());
    EXPECT_FALSE(traced.was_stopped);
    EXPECT_EQ(traced.run.output, "2 50.00\n");
    EXPECT_EQ(traced.run.errors, "done\n");
  }
}

TEST_F(NativeTracer, KeepsWhatCameBeforeACrashOrAnExit) {
  for (const auto& [ending, code] : {std::pair{1, SIGSEGV}, {2, SIGABRT}, {3, SIGFPE}, {4, 4}}) {
    const Traced traced = traceC(std::to_string(ending));
    EXPECT_EQ(traced.run.code, code);
    EXPECT_EQ(changesOf(traced.recording, "- read"), fmt::format("{}@{}", ending, 31 + ending));
  }
}

TEST_F(NativeTracer, KeepsWhatCameBeforeAStackOverflow) {
  const Traced traced = traceC("5");
  EXPECT_EQ(traced.run.code, SIGSEGV);
  EXPECT_CONTAINS(changesOf(traced.recording, "descend mine"), "-999@10");
}

TEST_F(NativeTracer, StopsAnEndlessLoop) {
  const Traced traced = traceC("6", Watch::kState, 0.5);
  EXPECT_TRUE(traced.was_stopped);
  EXPECT_EQ(traced.run.ending, Ending::kExited);
  EXPECT_EQ(traced.recording.visits.back().line, 16);
}

TEST_F(NativeTracer, StopsACountedRunAtTheSameStepEachTime) {
  Tracer tracer(testing::WrittenProgram("a.c", kTracedC).program);
  const Traced first = tracer.traceCounted("6", Watch::kState, 0.01);
  EXPECT_TRUE(first.was_stopped);
  EXPECT_EQ(tracer.traceCounted("6", Watch::kState, 0.01).recording.steps, first.recording.steps);
}

TEST_F(NativeTracer, SamplesTheStackOfAnEndlessLoop) {
  const Traced traced = traceC("6", Watch::kStack, 0.5);
  EXPECT_TRUE(traced.was_stopped);
  EXPECT_TRUE(traced.recording.visits.empty());
  ASSERT_FALSE(traced.recording.stacks.empty());
  EXPECT_EQ(traced.recording.stacks.back(), (std::vector{16, 37}));
}

TEST_F(NativeTracer, RecordsOnlyEdgesOnceTheBudgetIsSpent) {
  const Traced traced = traceC("7");
  EXPECT_TRUE(traced.run.succeeded());
  EXPECT_TRUE(traced.recording.is_cut);
  EXPECT_EQ(traced.recording.visits.size(), 60000);
  EXPECT_TRUE(traced.recording.edges.contains({43, 0}));
}

TEST_F(NativeTracer, FollowsVectorsOfStructsAndOfVectors) {
  const Recording recording = recordCpp();
  EXPECT_EQ(changesOf(recording, "- sharks/#"), "1@16");
  EXPECT_EQ(changesOf(recording, "- sharks/0/.way"), "-3@16");
  EXPECT_EQ(changesOf(recording, "- sharks/0/.eaten/0"), "5@16 0@18 5@19");
  EXPECT_EQ(changesOf(recording, "main sea/1/0"), "6@13 0@22");
  EXPECT_EQ(changesOf(recording, "main sea/0/0"), "6@22");
  EXPECT_EQ(changesOf(recording, "main many/5000"), "1@40");
  EXPECT_EQ(changesOf(recording, "main others/5000"), "2@41");
}

TEST_F(NativeTracer, FollowsTheOtherContainers) {
  const Recording recording = recordCpp();
  EXPECT_TRUE(changesOf(recording, "main order/0").ends_with("1@24")) << "the library's sort wrote it";
  EXPECT_TRUE(changesOf(recording, "main waiting/0/.first").ends_with("199@32 200@32"));
  EXPECT_EQ(changesOf(recording, "main waiting/199/.second"), "97@29 0@32");
  EXPECT_EQ(changesOf(recording, "main passing/0/0"), "7@30") << "its destructor changes nothing";
  EXPECT_EQ(changesOf(recording, "main word/2"), "99@45");
  EXPECT_TRUE(changesOf(recording, "main seen/69").starts_with("1@35"));
}

}  // namespace
}  // namespace sharklab::runner
