#include <gtest/gtest.h>

#include "format/format.hpp"
#include "tests/support/expect_text.hpp"

namespace sharklab::format {
namespace {

std::string faultOf(std::string_view text) {
  try {
    parse(text, "f");
    return "accepted";
  } catch (const FormatError& error) {
    return error.what();
  }
}

struct Fault {
  std::string format;
  int line;
  int column;
  std::string_view remedy;
};

void expectFaults(const std::vector<Fault>& faults) {
  for (const auto& [format, line, column, remedy] : faults) {
    SCOPED_TRACE(format.substr(0, 100));
    EXPECT_CONTAINS(faultOf(format),
                    "f, line " + std::to_string(line) + ", column " + std::to_string(column) + ":");
    EXPECT_CONTAINS(faultOf(format), remedy);
  }
}

std::string times(int count, std::string_view part) {
  std::string text;
  for (; count > 0; --count) {
    text += part;
  }
  return text;
}

TEST(FaultyFormat, ShowsItsLineWithAMark) {
  EXPECT_EQ(faultOf("# Sizes\n크기:1..5 a[n]:0..9"),
            "f, line 2, column 11: nothing before this is named n. Use one of: 크기.\n"
            "  크기:1..5 a[n]:0..9\n"
            "              ^");
}

TEST(FaultyFormat, SlipsOfSyntaxGetARemedy) {
  expectFaults({
      {"", 1, 1, "Describe the input's first line"},
      {"N", 1, 2, "as in N:1..100"},
      {"N:1..", 1, 6, "A number or a name belongs here"},
      {"N:1~5", 1, 4, "two dots"},
      {"N:1-100", 1, 3, "two dots"},
      {"N:1..9 r:1-N", 1, 10, "two dots"},
      {"N:1..100,000", 1, 9, "Leave out the comma"},
      {"N:1..5, M:1..5", 1, 7, "Leave out the comma"},
      {"N:1 .. 5", 1, 5, "spaces only between fields"},
      {"d:'L'", 1, 3, "straight double quotes"},
      {"d:\"L", 1, 5, "Close the quoted text"},
      {"N:1..(5", 1, 8, "Close the parenthesis"},
      {"a[3:1..5", 1, 4, "Close the bracket"},
      {"a[3]:1..5 where distinct(a)", 1, 11, "a line of its own"},
      {"N:1..5\nwhere N = 3", 2, 9, "Compare with =="},
      {"repeat 3\n  a:1..2", 1, 9, "A colon belongs here"},
      {"repeat 3:\na:1..2", 1, 1, "Indent the lines"},
      {"N:1..5\n  a:1..2", 2, 3, "ends in a colon"},
  });
}

TEST(FaultyFormat, SlipsOfMeaningGetARemedy) {
  expectFaults({
      {"N:5..1", 1, 3, "Put the lower end first"},
      {"N:1..5 N:1..5", 1, 8, "Choose another name"},
      {"x:1..1e19", 1, 6, "use chars("},
      {"x:real(0..1e18, 6)", 1, 11, "Lower it, or DIGITS"},
      {"x:0.5..2", 1, 3, "write real("},
      {"x:real(0..1)", 1, 3, "like real(0..1, 6)"},
      {"x:1..5/0", 1, 8, "Use another divisor"},
      {"s:chars(5)", 1, 3, "like chars(N,"},
      {"s:chars(5, \"z-a\")", 1, 12, "Put the lower end first"},
      {"s:chars(5, \"a b\")", 1, 12, "For several words"},
      {"a[3]:1..5\nb[a]:1..5", 2, 3, "Index it"},
      {"a[3]:1..5\nwhere unique(a)", 2, 7, "distinct"},
      {"a[3]:1..5\nwhere sum(a)", 2, 7, "Compare it"},
      {"a[3]:1..5 b[4]:1..5\nwhere a < b", 2, 7, "a condition of its own"},
      {"repeat 3:\n  a:1..5\n  where distinct(a)", 3, 9, "unindent it"},
      {"repeat 3 as i: a:1..5\nwhere a != i", 2, 12, "Indent this line"},
      {"g:chars(3, \"#.\")\nwhere count(g, \"S\") == 1", 2, 16, "that its field allows"},
      {"repeat 1..5: a:1..5\nb:1..5", 1, 8, "give its count a field"},
      {"one of:\n  x:1..5", 2, 3, "begin with quoted text"},
      {"one of:\n  \"a\"\n  \"a\" x:1..5", 3, 3, "Join them"},
  });
}

TEST(FaultyFormat, ASubtractionThatIsNoRangeIsAccepted) {
  EXPECT_EQ(faultOf("x:0..100 y:100-x z:2^31-1 a[100-x]:1-x..5"), "accepted");
}

TEST(FaultyFormat, BlocksNestEightDeep) {
  const auto nested = [](int depth) {
    std::string text;
    for (int level = 0; level < depth; ++level) {
      text += times(level, " ") + "repeat 1:\n";
    }
    return text + times(depth, " ") + "x:1..2";
  };
  EXPECT_EQ(faultOf(nested(8)), "accepted");
  expectFaults({{nested(9), 10, 10, "only 8 deep"}});
}

TEST(FaultyFormat, NoTextUsesUpTheStackOrTheMemory) {
  EXPECT_CONTAINS(faultOf("x:" + times(400, "(") + "1" + times(400, ")")), "nested too deeply");
  EXPECT_CONTAINS(faultOf("x:" + times(900, "-") + "1"), "nested too deeply");
  EXPECT_CONTAINS(faultOf("x:1..5\nwhere " + times(240, "not ") + "x > 1"), "nested too deeply");
  EXPECT_CONTAINS(faultOf("x:9^9^9^9^9"), "does not fit in 64 bits");
  EXPECT_CONTAINS(faultOf(times(600, "1 ")), "Is this an input");
  EXPECT_CONTAINS(faultOf(times(40'000, "1\n")), "Is this an input");
  EXPECT_CONTAINS(faultOf(times(501, "repeat 1: x:1\n")), "only 500 fields");
}

}  // namespace
}  // namespace sharklab::format
