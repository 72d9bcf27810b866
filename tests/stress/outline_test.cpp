#include "stress/suspects/outline.hpp"

#include <gtest/gtest.h>

namespace sharklab::stress {
namespace {

TEST(SourceOutline, ADoLoopEnclosesItsTestButNotTheNextLoop) {
  const SourceOutline outline(
      runner::Source("int main() {\n  do {\n    n--;\n  } while (n);\n  while (m) {\n    m--;\n  }\n}\n",
                     runner::Syntax::kC));
  EXPECT_EQ(outline.at(2)->last_line, 4);
  EXPECT_EQ(outline.at(4)->parent, outline.at(2));
  EXPECT_EQ(outline.at(5)->parent, outline.at(1));
  EXPECT_EQ(outline.at(5)->kind, Statement::Kind::kLoop);
}

TEST(SourceOutline, TellsAnUpdateFromAnOverwrite) {
  const SourceOutline outline(
      runner::Source("a += 1\nb = a\nc = c + 1\nd, e = 1, 2\n", runner::Syntax::kPython));
  EXPECT_TRUE(outline.at(1)->reads.contains("a"));
  EXPECT_FALSE(outline.at(2)->reads.contains("b"));
  EXPECT_TRUE(outline.at(3)->reads.contains("c"));
  EXPECT_FALSE(outline.at(4)->reads.contains("d"));
}

}  // namespace
}  // namespace sharklab::stress
