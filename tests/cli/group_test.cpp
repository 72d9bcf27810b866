// A folder of solutions to several problems.
#include <nlohmann/json.hpp>

#include <map>
#include <set>

#include "problems/built_in.hpp"
#include "stress/judge/attribution.hpp"
#include "support/input_text.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

using ByFile = std::map<std::string, std::string>;

class StudyFolder : public ::testing::Test {
 protected:
  void add(const std::string& path, const std::string& example_name) const {
    folder.write(path, readFile(example(example_name)));
  }

  [[nodiscard]] Finished stress(const std::string& arguments) const {
    return folder.bash("\"$SHARKLAB\" stress --seed 1 --cases 40 --no-trace " + arguments);
  }

  /// The problem and verdict of each file that was judged, and the reason for each other.
  [[nodiscard]] ByFile outcomes(const std::string& arguments) const {
    const auto report = nlohmann::json::parse(stress(arguments + " --json").out);
    ByFile all;
    for (const auto& result : report.at("results")) {
      all[result.at("program")] =
          result.at("problem").get<std::string>() + " " + result.at("verdict").get<std::string>() +
          (result.at("belongs_to").is_null() ? "" : " " + result.at("belongs_to").get<std::string>());
    }
    for (const auto& file : report.at("skipped")) {
      all[file.at("file")] = file.at("reason");
    }
    return all;
  }

  Folder folder;
};

TEST_F(StudyFolder, EachFileGoesByItsNumberOrElseItsSamples) {
  add("study/2024/민수/비바라기.py", "rain_dance/wrong.py");
  add("study/boj17143_v2.py", "rain_dance/wrong.py");
  add("study/16236/17780.py", "rain_dance/wrong.py");
  folder.write("study/16236 아기 상어/unfinished.py", "print(0)");
  folder.write("study/hello.py", "print(0)");
  folder.write("study/broken.c", "not C");
  folder.write("study/17143.c", "not C");
  folder.write("study/README.md", "# Week 3");
  EXPECT_EQ(outcomes("study"),
            (ByFile{{"study/2024/민수/비바라기.py", "21610 wrong_answer"},
                    {"study/boj17143_v2.py", "21610 wrong_answer"},
                    {"study/16236/17780.py", "problem 17780 is not built in"},
                    {"study/16236 아기 상어/unfinished.py", "16236 wrong_answer"},
                    {"study/hello.py", "neither its path nor the samples match a built-in problem"},
                    {"study/broken.c", "does not compile, and its path names no built-in problem"},
                    {"study/17143.c", "17143 compile_error"},
                    {"study/README.md", "not in a known programming language"}}));
}

TEST_F(StudyFolder, HabitsDoNotHideAFilesProblem) {
  const std::string source = readFile(example("rain_dance/wrong.py"));
  folder.write("prints.py", "print('start')\n" + source);
  folder.write("file.py", "import sys\nsys.stdin = open('input.txt')\n" + source);
  folder.write("count.py", "input()\n" + source);
  const ByFile found = outcomes("prints.py file.py count.py --shrink-time 0.1");
  EXPECT_EQ(found.size(), 3);
  for (const auto& [file, outcome] : found) {
    EXPECT_TRUE(outcome.starts_with("21610 ")) << file << ": " << outcome;
  }
}

TEST_F(StudyFolder, ANamedProblemStandsButAStrayFileIsSaidToBelongElsewhere) {
  add("week/stray.py", "rain_dance/wrong.py");
  folder.write("week/zero.py", "print(0)");
  EXPECT_EQ(outcomes("16236 week"),
            (ByFile{{"week/stray.py", "16236 runtime_error 21610"}, {"week/zero.py", "16236 wrong_answer"}}));
}

TEST_F(StudyFolder, WithAPageTheTerminalHasOnlyTheTableAndItsDiagnoses) {
  add("a.cpp", "rain_dance/wrong.cpp");
  add("b.py", "baby_shark/right.py");
  folder.write("notes.txt", "");
  const Finished first = stress("21610 a.cpp b.py --html page.html");
  EXPECT_EQ(first.status, 1) << first.err;
  EXPECT_TRUE(first.out.starts_with("Program")) << first.out;
  EXPECT_CONTAINS(first.out, "belongs to 16236\n");
  EXPECT_CONTAINS(first.out, "\n21610 stops-without-clouds: ");
  EXPECT_CONTAINS(folder.read("page.html"), "belongs to 16236");
}

TEST_F(StudyFolder, WhatSharklabWroteIsNotListedAsSkipped) {
  add("a.py", "rain_dance/wrong.py");
  ASSERT_EQ(stress(". --html page.html").status, 1);
  for (const auto& [file, outcome] : outcomes(". --html page.html")) {
    EXPECT_LACKS(file, "sharklab-out");
    EXPECT_LACKS(file, "page.html");
  }
}

TEST_F(StudyFolder, NothingIsLostToAPageThatCannotOrMustNotBeWritten) {
  add("a.py", "rain_dance/wrong.py");
  add("b.py", "rain_dance/wrong.py");
  EXPECT_CONTAINS(stress("21610 --html a.py b.py").err, "--html needs a file of its own");
  EXPECT_EQ(folder.read("a.py"), folder.read("b.py"));
  const Finished unwritten = stress("21610 a.py b.py --html a.py/page.html");
  EXPECT_EQ(unwritten.status, 2);
  EXPECT_CONTAINS(unwritten.out, "b.py on 21610: wrong_answer");
}

TEST_F(StudyFolder, IsNoPassIfNothingWasJudged) {
  folder.write("study/hello.py", "print(0)");
  const Finished finished = stress("study");
  EXPECT_EQ(finished.status, 2);
  EXPECT_CONTAINS(finished.out, "study/hello.py");
  EXPECT_CONTAINS(finished.err, "no file was judged");
}

TEST(Attribution, NumbersComeFromTheNameOutwards) {
  EXPECT_EQ(stress::numbersInPath("2024/0412/week3/boj_16236/3190_12100_123456.py"),
            (std::vector<std::string>{"3190", "12100", "16236", "2024"}));
}

TEST(Attribution, NoConstantPassesAProblemsSamples) {
  for (const ProblemInfo* problem : builtInProblems()) {
    std::set<std::string> answers;
    for (const TextSample& sample : problem->allSamples()) {
      answers.insert(sample.output);
    }
    EXPECT_GT(answers.size(), 1) << problem->id;
  }
}

}  // namespace
}  // namespace sharklab::testing
