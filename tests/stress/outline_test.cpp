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

}  // namespace
}  // namespace sharklab::stress
