#include <gtest/gtest.h>

#include "tests/support/shell.hpp"

namespace sharklab::testing {
namespace {

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// The textbook solution of 16236 as one source file.
std::string rightProgram() {
  const std::string folder = projectFile("bench/baby_shark").string();
  return "#include \"" + folder + "/main.cpp\"\n#include \"" + folder + "/textbook.cpp\"\n";
}

Finished benchPrograms(const Folder& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"bench", "16236", "--quick", "--flags=-std=c++20 -I" + projectFile("").string()});
  return folder.sharklab(arguments);
}

TEST(Bench, TimesRightProgramsAndMarksTheRest) {
  const Folder folder;
  folder.write("right.cpp", rightProgram());
  folder.write("wrong.cpp", "#include <cstdio>\nint main() { std::puts(\"0\"); }\n");
  folder.write("endless.cpp", "int main() { for (volatile int x = 0;; x = 1) {} }\n");
  const Finished run =
      benchPrograms(folder, {"wrong.cpp", "endless.cpp", "right.cpp", "--time-limit", "0.3"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(has(run.out, "1  right.cpp")) << run.out;
  EXPECT_TRUE(has(run.out, "Not ranked: wrong.cpp, wrong answer on sample/2")) << run.out;
  EXPECT_TRUE(has(run.out, "Not ranked: endless.cpp, time limit on sample/1")) << run.out;
  EXPECT_TRUE(has(folder.read("sharklab-out/results.json"), "16236/program/dense/right.cpp"));
  EXPECT_EQ(
      folder.bash("cd sharklab-out && $SHARKLAB solve 16236 *-slowest-*.in | cmp - *-slowest-*.out").status,
      0);
}

TEST(Bench, ExitsWithOneOnARegressionAndKeepsABaselineThatItWouldReplace) {
  const Folder folder;
  folder.write("a.cpp", rightProgram());
  ASSERT_EQ(benchPrograms(folder, {"a.cpp"}).status, 0);
  const std::string before = folder.read("sharklab-out/results.json");

  folder.write(
      "a.cpp",
      rightProgram() +
          "#include <ctime>\n"
          "const bool slowed = [] { while (std::clock() < CLOCKS_PER_SEC / 50) {} return true; }();\n");
  const Finished run = benchPrograms(folder, {"a.cpp", "--baseline", "sharklab-out/results.json"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_TRUE(has(run.out, "REGRESSION")) << run.out;
  EXPECT_EQ(folder.read("sharklab-out/baseline.json"), before);

  folder.write("b.cpp", rightProgram());
  const Finished unrelated = benchPrograms(folder, {"b.cpp", "--baseline", "sharklab-out/baseline.json"});
  EXPECT_EQ(unrelated.status, 2);
  EXPECT_TRUE(has(unrelated.err, "shares no benchmark")) << unrelated.err;
}

TEST(Bench, RefusesWhatItCanBeforeRunning) {
  const Folder folder;
  folder.write("damaged.json", "{");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"bench", "--baseline", "damaged.json"}, "damaged.json is not a results.json"},
      {{"bench", "--baseline", "absent.json"}, "cannot read absent.json"},
      {{"bench", "--threshold", "10"}, "--threshold needs --baseline"},
      {{"bench", "--out", "damaged.json/out"}, "cannot make the folder"},
      {{"bench", "1623"}, "unknown problem"}};
  for (const auto& [arguments, message] : cases) {
    const Finished run = folder.sharklab(arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(has(run.err, message)) << run.err;
  }
}

TEST(Bench, StopsOnCtrlCAndWritesNoReport) {
  const Folder folder;
  EXPECT_EQ(folder.bash("timeout --preserve-status -s INT 2 $SHARKLAB bench 21610").status, 130);
  EXPECT_EQ(folder.list("sharklab-out"), std::vector<std::string>{});
}

}  // namespace
}  // namespace sharklab::testing
