// A report says of a program only what was seen of it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class TrueStatements : public ::testing::Test {
 protected:
  StressReport onBuiltIn(const std::string& problem, const std::string& source) {
    return runStress(folder, {problem, folder.write("a.py", source), "--cases", "300", "--trace-time", "2"});
  }

  /// The right answer is the input's one number, which lies in `range`.
  StressReport onEcho(const std::string& range, const std::string& file, const std::string& source,
                      std::vector<std::string> options = {"--cases", "100"}) {
    options.insert(options.begin(), {"--format", folder.write("n.format", "N:" + range + "\n"), "--ref",
                                     folder.write("right.py", "print(input())\n"), folder.write(file, source),
                                     "--trace-time", "60"});
    return runStress(folder, options);
  }

  /// On one input, which cannot shrink.
  StressReport overLimit(const std::string& number, const std::string& file, const std::string& source,
                         const std::string& seconds) {
    StressReport report = onEcho(number + ".." + number, file, source,
                                 {"--input", folder.write("n.in", number + "\n"), "--time-limit", seconds});
    EXPECT_EQ(report.verdict, "time_limit") << report.errors;
    return report;
  }

  [[nodiscard]] std::string pageOf(const StressReport& report) const {
    return folder.read(std::filesystem::path(report.file).replace_extension(".html"));
  }

  Folder folder;
};

/// For 16236. It gives up after its third fish, and knows where the shark is only by `prey[0]`.
const std::string kSharkThatGivesUp = R"(n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
start = sum(sea, []).index(9)
sea[start // n][start % n] = 0
def hunt(at):
    far, queue, found = {at: 0}, [at], []
    for at in queue:
        if 0 < sea[at // n][at % n] < size:
            found.append((far[at], at // n, at % n))
        for to in (at - n, at + n, at - 1 if at % n else -1, at + 1 if (at + 1) % n else -1):
            if 0 <= to < n * n and to not in far and sea[to // n][to % n] <= size:
                far[to] = far[at] + 1
                queue.append(to)
    return sorted(found)
size, eaten, seconds = 2, 0, 0
prey = hunt(start)
while prey:
    seconds += prey[0][0]
    sea[prey[0][1]][prey[0][2]] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
    prey = hunt(prey[0][1] * n + prey[0][2])
    if size == 3 and eaten == 1:
        prey = []
print(seconds)
)";

TEST_F(TrueStatements, AValueThatStaysAsItWasComesWithItsChangesAndBlamesNoLine) {
  const StressReport report = onBuiltIn("16236", kSharkThatGivesUp);
  EXPECT_THAT(report.message,
              ::testing::ContainsRegex("`seconds` is .* Its changes, in order: line 18 made it [0-9]+, "
                                       "line 18 made it [0-9]+, line 18 made it " +
                                       report.actual + "\\.$"));
  EXPECT_CONTAINS(report.departure, R"("line":null)");
  EXPECT_THAT(report.suspects, ::testing::Contains(25));
}

TEST_F(TrueStatements, AnElementOfAnEmptyListHasNoValue) {
  const std::string page = pageOf(onBuiltIn("16236", kSharkThatGivesUp));
  const auto shows_prey_at = [](const std::string& step) {
    return ::testing::ContainsRegex("data-step=\"" + step + "\"[^<]*<code>prey\\[0\\]");
  };
  EXPECT_TRUE(::testing::Value(page, shows_prey_at("3")));
  EXPECT_FALSE(::testing::Value(page, shows_prey_at("4")));
}

/// For 3190. Its board is right throughout, with 4 for the head, and only its answer for a long snake is
/// wrong.
std::string snakeWith(const std::string& body_mark, const std::string& longest_right) {
  return R"(n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = dict(input().split() for _ in range(int(input())))
body, way, time = [(0, 0)], 0, 0
board[0][0] = 4
while True:
    time += 1
    r, c = body[-1][0] + (0, 1, 0, -1)[way], body[-1][1] + (1, 0, -1, 0)[way]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] > 1:
        break
    if board[r][c] == 0:
        tail = body.pop(0)
        board[tail[0]][tail[1]] = 0
    for index, part in enumerate(body):
        board[part[0]][part[1]] = )" +
         body_mark + R"(
    board[r][c] = 4
    body.append((r, c))
    way = (way + {"D": 1, "L": 3}.get(turns.get(str(time)), 0)) % 4
print(time + (len(body) > )" +
         longest_right + "))\n";
}

TEST_F(TrueStatements, ASnakesHeadMayHaveAMarkOfItsOwn) {
  const StressReport report = onBuiltIn("3190", snakeWith("2", "1"));
  EXPECT_EQ(report.message, "");
  EXPECT_CONTAINS(pageOf(report), "<code>board[r][c]</code>");
}

TEST_F(TrueStatements, AMarkThatNoPassingRunShowsIsNoWrongValue) {
  const StressReport report = onBuiltIn("3190", snakeWith("5 + index", "2"));
  EXPECT_EQ(report.message, "");
  EXPECT_CONTAINS(pageOf(report), "<code>time</code>");
}

TEST_F(TrueStatements, ALongLoopIsNotCalledEndless) {
  const StressReport report = overLimit("1000000000000000000", "a.py",
                                        "n = int(input())\ni = 0\nwhile i < n:\n    i += 1\nprint(i)\n", "1");
  EXPECT_THAT(report.time_spent,
              ::testing::MatchesRegex(
                  "Under the tracer, about [0-9]+% of the first [0-9.]+ s goes to lines 3 to 4\\."));
  EXPECT_THAT(report.notes + report.reasons,
              ::testing::Not(::testing::ContainsRegex("for ever|stuck|not end")));
}

TEST_F(TrueStatements, TimeGoesToTheSlowLineInPython) {
  // Python stops for other threads and for signal handlers at a call or a jump, and `del` is neither.
  for (const std::string removal : {"queue.pop(0)", "del queue[0]"}) {
    const StressReport report = overLimit("2000000", "a.py",
                                          "n = int(input())\nqueue = [0] * n\nwhile queue:\n    " + removal +
                                              "\n    for side in range(2):\n        n += 0\nprint(n)\n",
                                          "1");
    EXPECT_THAT(report.reasons, ::testing::StartsWith(removal + ": the run was at this line"));
    EXPECT_CONTAINS(report.time_spent, "goes to lines 3 to 6.");
  }
}

TEST_F(TrueStatements, TimeGoesToTheInnermostLoopAndNotToItsCaller) {
  const StressReport report = overLimit("1000000000000", "a.py", R"(def solve(n):
    for i in range(n):
        n += 0
    print(n)
for test in range(1): solve(int(input()))
)",
                                        "0.5");
  EXPECT_CONTAINS(report.time_spent, "goes to lines 2 to 3.");
}

TEST_F(TrueStatements, TimeGoesToTheSlowLineInJava) {
  const StressReport report = overLimit("2000000", "Main.java", R"(import java.io.*;
import java.util.*;
public class Main {
  public static void main(String[] args) throws IOException {
    int n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
    List<Integer> queue = new ArrayList<>(Collections.nCopies(n, 0));
    while (!queue.isEmpty()) {
      n += queue.remove(0);
    }
    System.out.println(n);
  }
}
)",
                                        "2");
  EXPECT_THAT(report.reasons, ::testing::StartsWith("n += queue.remove(0);: the run was at this line"));
}

TEST_F(TrueStatements, TimeGoesToTheSlowLineInC) {
  const StressReport report = overLimit("2000000", "a.c", R"(#include <stdio.h>
#include <string.h>
int queue[2000001];
int main(void) {
  int n;
  scanf("%d", &n);
  for (int left = n; left > 0; --left) {
    memmove(queue, queue + 1, left * sizeof(int));
    n += queue[0];
  }
  printf("%d\n", n);
}
)",
                                        "1");
  EXPECT_THAT(
      report.reasons,
      ::testing::StartsWith("memmove(queue, queue + 1, left * sizeof(int));: the run was at this line"));
}

/// For 16235. A dead tree leaves exactly half its age, which should be rounded down.
const std::string kExactHalvesInPython = R"(n, m, years = map(int, input().split())
added = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [tuple(int(word) - 1 for word in input().split()) for _ in range(m)]
trees = [(age + 1, r, c) for r, c, age in trees]
for year in range(years):
    alive, dead = [], []
    for age, r, c in sorted(trees):
        if food[r][c] >= age:
            food[r][c] -= age
            alive.append((age + 1, r, c))
        else:
            dead.append((age, r, c))
    for age, r, c in dead:
        food[r][c] += age / 2
    trees = alive + [(1, r + i, c + j) for age, r, c in alive if age % 5 == 0 for i in (-1, 0, 1)
                     for j in (-1, 0, 1) if (i or j) and 0 <= r + i < n and 0 <= c + j < n]
    for r in range(n):
        for c in range(n):
            food[r][c] += added[r][c]
print(len(trees))
)";

const std::string kExactHalvesInJava = R"(import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), years = in.nextInt();
    int[] added = new int[n * n];
    double[][] food = new double[n][n];
    for (int i = 0; i < n * n; i++) { added[i] = in.nextInt(); food[i / n][i % n] = 5; }
    List<int[]> trees = new ArrayList<>();
    while (m-- > 0) trees.add(new int[] {in.nextInt() - 1, in.nextInt() - 1, in.nextInt()});
    while (years-- > 0) {
      trees.sort((a, b) -> a[2] - b[2]);
      List<int[]> alive = new ArrayList<>(), dead = new ArrayList<>();
      for (int[] t : trees) {
        if (food[t[0]][t[1]] < t[2]) { dead.add(t); continue; }
        food[t[0]][t[1]] -= t[2]++;
        alive.add(t);
        for (int d = 0; d < 9 && t[2] % 5 == 0; d++) {
          int r = t[0] + d / 3 - 1, c = t[1] + d % 3 - 1;
          if (d != 4 && r >= 0 && r < n && c >= 0 && c < n) alive.add(new int[] {r, c, 1});
        }
      }
      for (int[] t : dead) food[t[0]][t[1]] += t[2] / 2.0;
      trees = alive;
      for (int i = 0; i < n * n; i++) food[i / n][i % n] += added[i];
    }
    System.out.println(trees.size());
  }
}
)";

TEST_F(TrueStatements, NothingIsClaimedOfAFraction) {
  for (const auto& [name, source] :
       {std::pair{"a.py", kExactHalvesInPython}, {"Main.java", kExactHalvesInJava}}) {
    const StressReport report =
        runStress(folder, {"16235", folder.write(name, source), "--input",
                           folder.write("a.in", "2 1 9\n1 2\n1 2\n1 1 4\n"), "--trace-time", "20"});
    EXPECT_EQ(report.verdict, "wrong_answer") << name;
    EXPECT_EQ(report.message, "");
    EXPECT_LACKS(pageOf(report), "\"><code>food[");
  }
}

TEST_F(TrueStatements, AnEditThatOnlyHidesTheFaultIsNotShown) {
  // `n` for the last `0` mends the shrunk case, which is 10, and spoils none.
  const StressReport report =
      onEcho("1..50", "a.py", "n = int(input())\nprint(\"123456789\"[(n - 1) % 9] if n != 10 else 0)\n");
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_LACKS(report.reasons, "tried with");
}

}  // namespace
}  // namespace sharklab::testing
