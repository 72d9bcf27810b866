#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "runner/edit/edited_program.hpp"
#include "runner/edit/proposals.hpp"
#include "runner/parse/parse.hpp"
#include "tests/runner/written_program.hpp"

namespace sharklab::runner {
namespace {

constexpr int kAmpleFuel = 100'000;

struct ProgramWithEdits {
  ProgramWithEdits(const std::string& name, const std::string& source) : written(name, source) {}

  [[nodiscard]] std::vector<Edit> propose() const {
    std::set<int> lines;
    tree->root().forEach([&](const Node& node) { lines.insert(node.line); });
    return proposeEdits(*tree, lines, {.words = {"Yes"}, .modulus = 7});
  }

  /// What it prints with the edit that gives a site this text.
  [[nodiscard]] std::string with(const std::string& site_text) const {
    const auto edit = std::ranges::find_if(
        edited.edits(), [&](const Edit& one) { return one.appliedTo(*one.site, *tree) == site_text; });
    return edit == edited.edits().end() ? "not proposed" : printed(edit - edited.edits().begin());
  }

  [[nodiscard]] std::string printed(std::optional<std::size_t> edit) const {
    const std::optional<Run> run = edited.run(edit, "4\n", kAmpleFuel);
    return run ? std::string(trimmed(run->output)) : "out of fuel";
  }

  testing::WrittenProgram written;
  std::unique_ptr<const Tree> tree = parse(written.program);
  std::vector<Edit> proposed = propose();
  EditedProgram edited{written.program, *tree, proposed};
};

/// Each program adds up 0 to 3.
void expectEditsOfSum(const ProgramWithEdits& program, const std::string& end) {
  EXPECT_EQ(program.edited.edits().size(), program.proposed.size()) << "some did not build";
  EXPECT_EQ(program.printed(std::nullopt), "6");
  EXPECT_EQ(program.with("i <= n"), "10");
  EXPECT_EQ(program.with("total -= i" + end), "-6");
  EXPECT_EQ(program.with("total += n" + end), "16");
  EXPECT_EQ(program.with("i += 0" + end), "out of fuel");
  EXPECT_EQ(program.printed(std::nullopt), "6");
}

TEST(Edits, RunInPythonHoweverItIsLaidOut) {
  expectEditsOfSum({"a.py", R"("""What it does."""
from __future__ import annotations
import functools
@functools.cache
def same(value): return value
@functools.total_ordering
class Box:
	def __lt__(self, other): return False
	def __init__(self): self.items = [1,
		2]
n = int(input()); total, i = 0, 0
while i < n: total += i; i += 1
if total < -9: total = 1
elif (total > 99 and
  n > 1): print("many")
else: print(f"{same(total)}")
)"},
                   "");
}

TEST(Edits, RunInJava) {
  expectEditsOfSum({"Main.java", R"(import java.util.*;
public class Main {
  static final int[] STEPS = {1, -1};
  static class Pair { final int a; long b; Pair(int a) { super(); this.a = a; b = a; } }
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt(), total = 0, i = 0, late;
    late = new Pair(n).a;
    while (i < n) { total += i; i += 1; }
    for (int k = 0; k < late; k++) switch (k) { case 9: total = STEPS[0]; break; default: }
    List<Integer> list = new ArrayList<>();
    list.sort((x, y) -> x - y);
    while (true) if (n > 0) break;
    System.out.println(total);
  }
})"},
                   ";");
}

TEST(Edits, RunInCpp) {
  expectEditsOfSum({"a.cpp", R"(#include <iostream>
#define rep(k, n) for (int k = 0; k < (n); ++k)
const int kSize = 8;
int cells[kSize], steps[] = {1, -1};
int main() {
  int n = 0, total = 0, i = 0;
  if (!(std::cin >> n)) return 1;
  while (i < n) { total += i; i += 1; }
  rep(k, 2) cells[k] = steps[k];
  auto same = [&](int value) { return value; };
  std::cout << same(total) << std::endl;
})"},
                   ";");
}

TEST(Edits, ThatDoNotBuildAreDropped) {
  const ProgramWithEdits program("Main.java", testing::javaMain("byte small = 1, copy = 0;\n"
                                                                "copy = small;\n"
                                                                "System.out.println(copy + 1);"));
  EXPECT_LT(program.edited.edits().size(), program.proposed.size());
  EXPECT_EQ(program.with("System.out.println(copy + 2);"), "3");
}

TEST(Edits, LeaveCallsThatReachOutsideAlone) {
  const ProgramWithEdits program("a.py", "import os\nos.system('true')\nprint(1)\n");
  EXPECT_THAT(program.proposed, ::testing::Not(::testing::IsEmpty()));
  EXPECT_TRUE(std::ranges::all_of(program.proposed, [](const Edit& edit) { return edit.site->line == 3; }));
}

}  // namespace
}  // namespace sharklab::runner
