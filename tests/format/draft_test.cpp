#include "format/draft/draft.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "format/read.hpp"
#include "support/text.hpp"
#include "tests/support/expect_text.hpp"

namespace sharklab::format::draft {
namespace {

void allowAny(const Format& /*format*/) {}

/// In an input, "/" stands for a line break.
std::string draftOf(const std::vector<std::string>& inputs,
                    const std::function<void(const Format&)>& check = allowAny) {
  std::vector<SampleText> samples;
  samples.reserve(inputs.size());
  for (const std::string& input : inputs) {
    samples.push_back(sampleOf(replaceAll(input, "/", "\n")));
  }
  return draftFormat(samples, check);
}

/// The draft without its comments, and with " / " between its lines.
std::string bareDraftOf(const std::vector<std::string>& inputs) {
  const std::string draft = draftOf(inputs);
  std::string bare;
  for (std::string_view line : splitLines(draft)) {
    if (!line.starts_with('#')) {
      line = line.substr(0, line.find("  # guess"));
      bare += fmt::format("{}{}", bare.empty() ? "" : " / ", line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
  return bare;
}

std::string refusalOf(const std::string& input, const std::function<void(const Format&)>& check = allowAny) {
  try {
    return "drafted " + draftOf({input}, check);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Draft, FindsValuesAndArrays) {
  EXPECT_EQ(bareDraftOf({"3 -70"}), "a:1..10 b:-100..100");
  EXPECT_EQ(bareDraftOf({"4/10 0 300 70000"}), "N:1..10 / a[N]:0..1e5");
  EXPECT_EQ(bareDraftOf({"2/3 10 20 30/1 40"}), "N:1..10 / repeat N: M:1..10 a[M]:1..100");
  EXPECT_EQ(bareDraftOf({"3/11 12 13 14 15 16", "1/11 12"}), "N:1..10 / a[2*N]:1..100");
}

TEST(Draft, FindsGrids) {
  EXPECT_EQ(bareDraftOf({"2 4/0 1 1 0/1 1 0 0"}), "N:1..10 M:1..10 / repeat N: a[M]:0..1");
  EXPECT_EQ(bareDraftOf({"4 2/#..#/.##."}), "N:1..10 M:1..10 / repeat M: s:chars(N, \"#.\")");
  EXPECT_EQ(bareDraftOf({"2 4/1011/1101"}), "N:1..10 M:1..10 / repeat N: s:chars(M, \"01\")");
  EXPECT_EQ(bareDraftOf({"x.../.x../..x./...x"}), "repeat 4: s:chars(4, \".x\")");
  EXPECT_EQ(bareDraftOf({"4/50/20 30/40 50 60/70 80 90 10"}), "N:1..10 / repeat N as i: a[i]:1..100");
}

TEST(Draft, FindsEdges) {
  EXPECT_EQ(bareDraftOf({"4/1 2/1 3/3 4"}), "N:2..10 / repeat N-1: u:1..N v:1..N / where tree(u, v)");
  EXPECT_EQ(bareDraftOf({"3 4/0 1 50/1 2 60/2 0 70/0 2 80"}),
            "N:1..10 M:1..10 / repeat M: u:0..N-1 v:0..N-1 a:1..100");
}

TEST(Draft, LeavesOutATreeThatASampleRefutes) {
  EXPECT_EQ(bareDraftOf({"4/1 2/1 3/3 4", "4/1 2/2 3/3 1"}), "N:2..10 / repeat N-1: u:1..N v:1..N");
}

TEST(Draft, FindsSectionsAndTests) {
  EXPECT_EQ(bareDraftOf({"3/50 60 70/4/11/12/13/14"}),
            "N:1..10 / a[N]:1..100 / M:1..10 / repeat M: b:1..100");
  EXPECT_EQ(bareDraftOf({"2/3/50 60 70/4/20 30 40 50"}), "T:1..10 / repeat T: /   N:1..10 /   a[N]:1..100");
}

TEST(Draft, FindsListsWithoutACount) {
  EXPECT_EQ(bareDraftOf({"11 12/13 14/15 16/0 0"}), "repeat 1..10: a:1..100 b:1..100 / \"0 0\"");
  EXPECT_EQ(bareDraftOf({"11 12/13 14/15 16/17 18/19 20"}), "repeat 1..10: a:1..100 b:1..100");
  EXPECT_EQ(bareDraftOf({"3/20 30 -1/-1/10 -1"}), "N:1..10 / repeat N: a[0..10]:1..100 \"-1\"");
  EXPECT_EQ(bareDraftOf({"3/50/60/70/2/80/90/0"}),
            "repeat 1..10: /   N:1..10 /   repeat N: a:1..100 / \"0\"");
}

TEST(Draft, FindsKindsOfQuery) {
  EXPECT_EQ(bareDraftOf({"5/push 50/pop/push 70/push 20/pop"}),
            "N:1..10 / repeat N: /   one of: /     \"pop\" /     \"push\" a:1..100");
}

TEST(Draft, FindsWordsAndReals) {
  EXPECT_EQ(bareDraftOf({"4/kim 3.25 in/lee -1 out/park 0.5 in/choi 2 in"}),
            "N:1..10 / repeat N: s:chars(1..10, \"a-z\") a:real(-10..10, 2) t:\"in\"|\"out\"");
  EXPECT_EQ(bareDraftOf({"123456789012345678901234"}), "s:chars(1..100, \"0-9\")");
  EXPECT_EQ(bareDraftOf({"상어-\"\\"}), R"(s:chars(1..10, "-가-힣\"\\"))");
}

TEST(Draft, SaysWhenACountCouldBeAnotherUntilASampleDecides) {
  const std::string square = "3 3/50 60 70";
  EXPECT_CONTAINS(draftOf({square}), "# guess: count N, or else a");
  EXPECT_EQ(bareDraftOf({square, "9 2/50 60"}), "a:1..10 N:1..10 / b[N]:1..100");
}

TEST(Draft, ACountMayBeZeroInSomeSamples) {
  EXPECT_EQ(bareDraftOf({"5 0", "5 3/1 2/2 3/4 5"}), "N:1..10 M:0..10 / repeat M: u:1..N v:1..N");
}

TEST(Draft, MarksEveryLineThatHoldsALimit) {
  const std::string draft = draftOf({"2/3 2/1 2/2 3/ab/4 1/1 4/cd"});
  for (const std::string_view line : splitLines(draft)) {
    EXPECT_TRUE(!contains(line, "..") || contains(line, "# guess: ")) << line;
  }
}

TEST(Draft, SaysWhenItFoundNoStructure) {
  EXPECT_CONTAINS(draftOf({"91 82/73/64 55 46 37/28 19 90/81/72 63 54 45 36/27 18"}), "# A loose draft");
  EXPECT_CONTAINS(draftOf({"11 12/a/13 14 15/b c/16.5/d 17/18/e", "21 22/f/23 24 25/g h/26.5/i 27/28/j"}),
                  "# A doubtful draft");
}

TEST(Draft, ReadsSamplesAsPeopleSaveThem) {
  EXPECT_EQ(draftOf({"\xEF\xBB\xBF"
                     "3 \r\n\r\n 50\t60  70 \r\n\r\n"}),
            draftOf({"3/50 60 70"}));
}

TEST(Draft, RefusesWhatIsNotAnInput) {
  EXPECT_CONTAINS(refusalOf(" \n\n"), "it is empty");
  EXPECT_CONTAINS(refusalOf("\177ELF" + std::string(60, '\0')), "binary");
  EXPECT_CONTAINS(refusalOf("1\n\n2\a"), "line 3");
}

TEST(Draft, NarrowsItsLimitsIfTheCheckRefusesThem) {
  const auto refuse_ten = [](const Format& format) {
    if (format.fields[0].domain[0].high.number == 10) {
      throw Error("too large");
    }
  };
  EXPECT_CONTAINS(draftOf({"3/50 60 70"}, refuse_ten), "N:1..3 ");
  EXPECT_CONTAINS(refusalOf("3/50 60 70", [](const Format&) { throw Error("too large"); }),
                  "no format could be drafted");
}

TEST(Draft, AcceptsWhateverItWasMadeFrom) {
  const std::vector<std::string_view> words =
      splitWords("0 0 1 1 2 2 3 -1 007 -0 1.50 -0.5 # END a-z \" -9223372036854775808 99999999999999999999");
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::vector<std::string> inputs(1 + random() % 2);
    for (std::string& input : inputs) {
      for (std::size_t left = 1 + random() % 7; left > 0; --left) {
        input += words[random() % words.size()];
        input += random() % 2 == 0 ? ' ' : '\n';
      }
    }
    const Format parsed = parse(draftOf(inputs), "draft");
    for (const std::string& input : inputs) {
      EXPECT_NO_THROW(read(parsed, input)) << input;
    }
  }
}

}  // namespace
}  // namespace sharklab::format::draft
