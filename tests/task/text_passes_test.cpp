// The text passes never see these formats, which stand in for a strict validator.

#include "task/shrink/text/text_passes.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "format/read.hpp"
#include "format/write.hpp"
#include "generators/format_space.hpp"
#include "stress/shrink/shrinker.hpp"
#include "support/text.hpp"

namespace sharklab::task {
namespace {

/// The values of one field, by its name.
using Fields = std::function<const std::vector<format::Value>&(std::string_view)>;
using FieldFault = std::function<bool(const Fields&)>;

class TextShrinking {
 public:
  TextShrinking(std::string_view format_text, FieldFault fault)
      : format_(format::parse(format_text, "test")), fault_(std::move(fault)) {}

  std::string from(const std::string& input) {
    EXPECT_TRUE(isValidAndFails(input)) << input;
    const stress::Shrunk shrunk = stress::shrink(
        input, textPasses(), [this](const std::string& tried) { return isValidAndFails(tried); });
    return shrunk.input;
  }

  /// From the first input of that strategy, at full size, that fails.
  std::string fromGenerated(std::string_view strategy = "maximum") {
    const generators::InputSpace space = generators::inputSpaceOf(format_);
    for (std::uint64_t seed = 1; seed < 100; ++seed) {
      if (const std::string input = generate(*space.findStrategy(strategy), seed); isValidAndFails(input)) {
        return from(input);
      }
    }
    return "no input fails";
  }

  /// By one pass alone, until 100 candidates have been tried.
  std::string byFewCuts(const std::string& input, std::vector<generators::ShrinkPass> passes,
                        std::string_view name) {
    std::erase_if(passes, [&](const generators::ShrinkPass& pass) { return pass.name != name; });
    int trials = 0;
    const auto fails = [&](const std::string& tried) {
      ++trials;
      return isValidAndFails(tried);
    };
    return stress::shrink(input, passes, fails, [&] { return trials >= 100; }).input;
  }

  [[nodiscard]] std::vector<generators::ShrinkPass> formatPasses() const {
    return generators::inputSpaceOf(format_).shrink_passes;
  }

 private:
  [[nodiscard]] bool isValidAndFails(const std::string& input) const {
    try {
      const format::Values values = read(format_, input);
      return write(values) == input && fault_([&](std::string_view name) -> const auto& {
               const auto is_it = [&](const format::Field& field) {
                 return field.name == name && field.isWritten();
               };
               return values[static_cast<int>(std::ranges::find_if(format_.fields, is_it) -
                                              format_.fields.begin())];
             });
    } catch (const InputError&) {
      return false;
    }
  }

  format::Format format_;
  FieldFault fault_;
};

/// Some query covers three elements. `extra` is 1 for closed ranges.
FieldFault coversThree(int extra) {
  return [extra](const Fields& field) {
    for (std::size_t query = 0; query < field("l").size(); ++query) {
      if (field("r")[query] - field("l")[query] + extra >= 3) {
        return true;
      }
    }
    return false;
  };
}

/// Some query covers the value 77, whose place must therefore be followed through every cut.
FieldFault coversTheValue(int first, int extra) {
  return [=](const Fields& field) {
    for (std::size_t query = 0; query < field("l").size(); ++query) {
      const auto begin = field("a").begin() + (field("l")[query] - first);
      if (std::count(begin, field("a").begin() + (field("r")[query] - first + extra), 77) > 0) {
        return true;
      }
    }
    return false;
  };
}

int greatestDegree(const Fields& field) {
  std::vector<int> degrees(field("N")[0] + 1);
  for (const std::string_view end : {"u", "v"}) {
    for (const format::Value vertex : field(end)) {
      ++degrees[vertex];
    }
  }
  return std::ranges::max(degrees);
}

std::size_t wordsIn(const std::string& input) {
  return splitWords(input).size();
}

TEST(TextPasses, RangesFollowTheirElementsInEveryNumbering) {
  const std::string start = "N:1..300 Q:1..300\na[N]:0..99\nrepeat Q: ";
  EXPECT_EQ(TextShrinking(start + "l:1..N r:l..N", coversTheValue(1, 1)).fromGenerated(), "1 1\n77\n1 1\n");
  EXPECT_EQ(TextShrinking(start + "l:0..N-1 r:l..N-1", coversTheValue(0, 1)).fromGenerated(),
            "1 1\n77\n0 0\n");
  EXPECT_EQ(TextShrinking(start + "l:0..N-1 r:l+1..N", coversTheValue(0, 0)).fromGenerated(),
            "1 1\n77\n0 1\n");
  EXPECT_EQ(TextShrinking(start + "l:1..N r:l+1..N+1", coversTheValue(1, 0)).fromGenerated(),
            "1 1\n77\n1 2\n");
}

TEST(TextPasses, QueriesMayHaveTypesAndACountOfTheirOwn) {
  EXPECT_EQ(TextShrinking("N:1..200\na[N]:0..99\nQ:1..200\nrepeat Q:\n  one of:\n"
                          "    \"1\" p:1..N x:0..1e9\n    \"2\" l:1..N r:l..N\n",
                          coversTheValue(1, 1))
                .fromGenerated(),
            "1\n77\n1\n2 1 1\n");
  EXPECT_EQ(TextShrinking("N:1..200 Q:1..200\ns:chars(N, \"a-z\")\nrepeat Q:\n  one of:\n"
                          "    \"flip\" p:0..N-1\n    \"ask\" l:0..N-1 r:l+1..N\n",
                          coversThree(0))
                .fromGenerated(),
            "3 1\naaa\nask 0 3\n");
}

TEST(TextPasses, AVertexGoesWithItsWeightAndAnEdge) {
  const std::string tree = "N:1..200\nw[N]:1..1000\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)\n";
  const std::string star =
      TextShrinking(tree, [](const Fields& field) { return greatestDegree(field) >= 3; }).fromGenerated();
  EXPECT_TRUE(star.starts_with("4\n1 1 1 1\n")) << star;

  const auto joins_heavy = [](const Fields& field) {
    for (std::size_t edge = 0; edge < field("u").size(); ++edge) {
      if (field("w")[field("u")[edge] - 1] > 800 && field("w")[field("v")[edge] - 1] > 800) {
        return true;
      }
    }
    return false;
  };
  EXPECT_EQ(TextShrinking(tree, joins_heavy).from("5\n900 3 2 950 5\n2 3\n1 4\n3 1\n4 5\n"),
            "2\n801 801\n1 2\n");
}

TEST(TextPasses, BranchesGoWholeSoThatALongPathStays) {
  // Vertex 1, and every tenth after it, lie on a path. The others hang from it.
  std::string input = "1000\n";
  for (int vertex = 2; vertex <= 1000; ++vertex) {
    input += std::to_string(vertex) + " " + std::to_string((vertex - 2) / 10 * 10 + 1) + "\n";
  }
  const auto is_deep = [](const Fields& field) {
    std::vector<int> depths(field("N")[0] + 1);
    for (std::size_t edge = 0; edge < field("u").size(); ++edge) {
      depths[field("u")[edge]] = depths[field("v")[edge]] + 1;
    }
    return std::ranges::max(depths) >= 100;
  };
  TextShrinking shrinking("N:1..1000\nrepeat N-1: u:1..N v:1..N\nwhere tree(u, v)\n", is_deep);
  EXPECT_TRUE(shrinking.byFewCuts(input, textPasses(), "cut lists").starts_with("101\n"));
  EXPECT_TRUE(shrinking.byFewCuts(input, shrinking.formatPasses(), "drop runs").starts_with("101\n"));
}

TEST(TextPasses, EdgesAndQueriesOfOneWidthAreToldApart) {
  const std::string least = TextShrinking(
                                "N:2..150 Q:1..150\nrepeat N-1: u:0..N-1 v:0..N-1\nwhere tree(u, v)\n"
                                "repeat Q: a:0..N-1 b:0..N-1\nwhere a != b\n",
                                [](const Fields& field) { return greatestDegree(field) >= 3; })
                                .fromGenerated();
  EXPECT_TRUE(least.starts_with("4 1\n")) << least;
}

TEST(TextPasses, AGraphStaysSimpleAndConnected) {
  const std::string least = TextShrinking(
                                "N:2..60 M:N-1..min(150, N*(N-1)/2)\nrepeat M: u:1..N v:1..N w:1..9\n"
                                "where simple(u, v) and connected(u, v)\n",
                                [](const Fields& field) { return field("M")[0] >= field("N")[0]; })
                                .fromGenerated();
  EXPECT_TRUE(least.starts_with("3 3\n")) << least;
}

TEST(TextPasses, AChildTakesTheParentOfItsParent) {
  const auto is_deep = [](const Fields& field) {
    std::vector<int> depths{0};
    for (const format::Value parent : field("p")) {
      depths.push_back(depths[parent - 1] + 1);
    }
    return std::ranges::max(depths) >= 4;
  };
  EXPECT_EQ(TextShrinking("N:2..200\nrepeat N-1 as i: p:1..i\n", is_deep).fromGenerated(), "5\n1\n2\n3\n4\n");
  EXPECT_EQ(TextShrinking("N:2..20\np[N-1]:1..N\n",
                          [&](const Fields& field) {
                            for (std::size_t index = 0; index < field("p").size(); ++index) {
                              if (field("p")[index] > static_cast<format::Value>(index) + 1) {
                                return false;
                              }
                            }
                            return is_deep(field);
                          })
                .from("12\n1 1 2 3 3 5 4 7 2 9 6\n"),
            "5\n1 2 3 4\n");
}

TEST(TextPasses, APermutationKeepsItsPattern) {
  const auto falls_twice = [](const Fields& field) {
    const std::vector<format::Value>& order = field("p");
    for (std::size_t index = 2; index < order.size(); ++index) {
      if (order[index - 2] > order[index - 1] && order[index - 1] > order[index]) {
        return true;
      }
    }
    return false;
  };
  EXPECT_EQ(TextShrinking("N:1..200\np[N]:1..N\nwhere distinct(p)\n", falls_twice).fromGenerated(),
            "3\n3 2 1\n");
  EXPECT_EQ(TextShrinking("N:1..200\np[N]:0..N-1\nwhere distinct(p)\n", falls_twice).fromGenerated(),
            "3\n2 1 0\n");
}

TEST(TextPasses, CoordinatesFollowTheirCell) {
  const auto points_at_high = [](const Fields& field) {
    const auto width = static_cast<format::Value>(field("g").size()) / field("H")[0];
    for (std::size_t query = 0; query < field("y").size(); ++query) {
      if (field("g")[(field("y")[query] - 1) * width + field("x")[query] - 1] > 900) {
        return true;
      }
    }
    return false;
  };
  EXPECT_EQ(TextShrinking("H:1..20 W:1..20 Q:1..20\nrepeat H: g[W]:0..999\nrepeat Q: y:1..H x:1..W\n",
                          points_at_high)
                .fromGenerated(),
            "1 1 1\n901\n1 1\n");
  EXPECT_EQ(
      TextShrinking("H:1..20\nrepeat H: g[H]:0..999\ny:1..H x:1..H\n",
                    [&](const Fields& field) { return field("y") == field("x") && points_at_high(field); })
          .from("3\n1 2 3\n4 950 6\n7 8 9\n2 2\n"),
      "1\n901\n1 1\n");
}

TEST(TextPasses, AGridOfCharactersLosesRowsAndColumns) {
  const auto has_two = [](const Fields& field) { return field("W")[0] > 2 && field("H")[0] > 1; };
  EXPECT_EQ(TextShrinking("H:1..30 W:1..30\nrepeat H: g:chars(W, \"01\")\n", has_two).fromGenerated(),
            "2 3\n000\n000\n");
}

TEST(TextPasses, WholeTestsGo) {
  const auto has_high = [](const Fields& field) {
    return std::ranges::any_of(field("a"), [](format::Value value) { return value > 990; });
  };
  EXPECT_EQ(
      TextShrinking("T:1..30\nrepeat T:\n  N:1..30\n  a[N]:0..999\n", has_high).fromGenerated("uniform"),
      "1\n1\n991\n");
  EXPECT_EQ(TextShrinking("T:1..30\nrepeat T:\n  N:2..20 M:1..20\n  a[N]:0..999\n  repeat M: u:1..N v:1..N\n"
                          "  where u < v\n",
                          has_high)
                .fromGenerated("uniform"),
            "1\n2 1\n991 0\n1 2\n");
  EXPECT_EQ(TextShrinking("repeat 1..30:\n  N:1..30\n  repeat N: a:0..999 b:0..9\n\"0\"\n", has_high)
                .fromGenerated("uniform"),
            "1\n991 0\n0\n");
}

TEST(TextPasses, LinesMayCountThemselves) {
  const auto has_high = [](const Fields& field) { return std::ranges::count(field("a"), 77) > 0; };
  EXPECT_EQ(TextShrinking("N:1..30\nrepeat N: K:0..30 a[K]:0..99\n", has_high).fromGenerated("uniform"),
            "1\n1 77\n");
  EXPECT_EQ(TextShrinking("a[1..200]:0..99\n", has_high).fromGenerated(), "77\n");
}

TEST(TextPasses, AnEmptyArrayKeepsItsLine) {
  const auto has_second = [](const Fields& field) { return field("M")[0] > 1; };
  EXPECT_EQ(TextShrinking("N:0..50 M:0..50\na[N]:1..99\nb[M]:1..99\n", has_second).fromGenerated(),
            "0 2\n\n1 1\n");
}

TEST(TextPasses, ASizeThatTheFaultNeedsIsReachedExactly) {
  const std::string least =
      TextShrinking("N:1..3000 Q:1..100\na[N]:0..1e9\nrepeat Q: l:1..N r:l..N\n", [](const Fields& field) {
        return field("N")[0] > 300;
      }).fromGenerated();
  EXPECT_TRUE(least.starts_with("301 1\n0 0 0 ") && least.ends_with(" 0\n1 1\n")) << least;
  EXPECT_EQ(wordsIn(least), 305U);
}

TEST(TextPasses, CopeWithAnyText) {
  for (const char* text : {"", "\n\n\n", "0\n", "2\n\n\n", "-9223372036854775808 9223372036854775807\n1\n1\n",
                           "3\r\n1  2\t3", "2 2\n가나\n다라\n", "1000000000 2\n1 999999999\n5 6\n"}) {
    for (const generators::ShrinkPass& pass : textPasses()) {
      const generators::Candidates candidates = pass.candidates(text);
      for (std::size_t index = 0; index < candidates.count; ++index) {
        const std::string candidate = candidates.at(index).value_or("\n");
        EXPECT_TRUE(candidate.ends_with('\n') && !contains(candidate, "  ") && !contains(candidate, " \n"))
            << candidate;
      }
    }
  }
}

}  // namespace
}  // namespace sharklab::task
