#include "task/saved_cases.hpp"

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

const std::string kZero = "print(0)\n";

TEST(SavedCases, AreReplayedFirstUntilTheFaultIsFixed) {
  const Folder folder;
  folder.write("a.py", kZero);
  const StressReport first = runStress(folder, {"16236", "a.py"});
  EXPECT_EQ(folder.read(first.file), first.input);
  EXPECT_EQ(folder.read(std::filesystem::path(first.file).replace_extension(".out")), first.expected + "\n");
  const auto saved = folder.list("sharklab-out");

  const StressReport again = runStress(folder, {"16236", "a.py"});
  EXPECT_EQ(again.cases, 1);
  EXPECT_EQ(again.origin, first.file);
  EXPECT_EQ(folder.list("sharklab-out"), saved);
  EXPECT_CONTAINS(
      folder.sharklab({"stress", "16236", example("baby_shark/right.py"), "--seed", "1", "--cases", "1"}).out,
      "1 saved or given");
}

TEST(SavedCases, KeepTheirNamesAndNeverOverwrite) {
  const Folder folder;
  const std::string input = "2 2 1\n1 2 1 3 1\n";
  folder.write("17143-24cb1c.in", "edited by the user");
  EXPECT_EQ(task::saveCase(folder.path(), "17143", input, "0").filename(), "17143-24cb1c-2.in");
  EXPECT_EQ(task::saveCase(folder.path(), "17143", input, "0").filename(), "17143-24cb1c-2.in");
  EXPECT_EQ(folder.read("17143-24cb1c.in"), "edited by the user");
}

TEST(SavedCases, ADamagedOneIsLeftOutWithANote) {
  const Folder folder;
  folder.write("sharklab-out/16236-abc.in", "2\n9 9\n");
  const StressReport report = runStress(folder, {"16236", example("baby_shark/right.py"), "--cases", "1"});
  EXPECT_EQ(report.verdict, "pass");
  EXPECT_CONTAINS(report.notes, "16236-abc.in: line 2");
}

TEST(SavedCases, TheCaseIsStillPrintedWhenItCannotBeSaved) {
  const Folder folder;
  folder.write("a.py", kZero);
  const StressReport report = runStress(folder, {"16236", "a.py", "--out", "a.py/out"});
  EXPECT_EQ(report.status, 1);
  EXPECT_PRED1(isSmallestWithAMeal, report.input);
  EXPECT_CONTAINS(report.notes, "The case is not saved: cannot write a.py/out");
}

TEST(SavedCases, ThePrintedCommandReproducesTheFailure) {
  const Folder folder;
  folder.write("it's $(touch oops) <a>.py", kZero);
  const Finished again = folder.bash(
      R"sh(eval "$("$SHARKLAB" stress 16236 ./*.py --seed 1 --out 'my out' | sed -n 's/^  rerun  *//p')")sh");
  EXPECT_EQ(again.status, 1);
  EXPECT_CONTAINS(again.out, "my out/16236-");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "oops"));
}

TEST(OwnInput, IsCheckedRunAndShrunk) {
  const Folder folder;
  folder.write("a.py", kZero);
  const auto run = [&](const char* input) {
    return runStress(folder, {"16236", "a.py", "--input", folder.write("mine.txt", input)});
  };
  EXPECT_PRED1(isSmallestWithAMeal, run("3\r\n0 0 1\r\n0 5 0\r\n0 9 0").input);
  EXPECT_EQ(run("2 0 0 0 9").verdict, "pass");
  const StressReport invalid = run("2 0 0 8 9");
  EXPECT_EQ(invalid.status, 2);
  EXPECT_CONTAINS(invalid.errors, "mine.txt: line 1: sea[2][1] is 8");
}

TEST(OwnInput, ABinaryFileIsRefusedAsSuch) {
  EXPECT_CONTAINS(Folder().sharklab({"stress", "16236", "--input", "/bin/sh"}).err,
                  "a binary file, not text");
}

TEST(SeveralPrograms, AFolderMayHaveAnyNameAndSaysWhatItSkips) {
  const Folder folder;
  folder.write("[week3]/a.py", exampleWith("baby_shark/right.py", "", ""));
  folder.write("[week3]/b.swift", "print(0)");
  const StressReport report = runStress(folder, {"16236", "[week3]", "--cases", "5"});
  EXPECT_EQ(report.verdict, "pass");
  EXPECT_CONTAINS(report.errors, "skipping 1 file in no known language: ./[week3]/b.swift");
}

TEST(UnknownProblem, SaysHowToBringOnesOwn) {
  EXPECT_CONTAINS(Folder().sharklab({"stress", "1", "a.py"}).err, "--gen gen.py --ref brute.cpp");
}

TEST(SeveralPrograms, GiveOneTableAndJunitThoughOneDoesNotBuild) {
  const Folder folder;
  folder.write("all/1 broken.c", "int main() { putchar(getchar()) oops; }");
  folder.write("all/2/<b>&.py", "import sys\ninput()\nsys.stdout.buffer.write(b'\\xff\\x01]]>')\n");
  folder.write("all/3.py", exampleWith("baby_shark/right.py", "main()", "main()"));
  folder.write("all/README.md", "print(1)");
  const Finished finished =
      folder.sharklab({"stress", "16236", "all", "--seed", "1", "--cases", "10", "--junit", "out/junit.xml"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_CONTAINS(finished.out, "all/1 broken.c  16236              compile_error");
  EXPECT_CONTAINS(finished.out, "all/2/<b>&.py   16236    Python    wrong_answer");
  EXPECT_CONTAINS(finished.out, "all/3.py        16236    Python    pass");
  EXPECT_CONTAINS(finished.out, R"(\xFF\x01]]>)");
  EXPECT_EQ(folder
                .bash(R"(python3 -c 'import xml.etree.ElementTree as E
for case in E.parse("out/junit.xml").iter("testcase"): print(case.get("name"), case[0].tag)')")
                .out,
            "all/1 broken.c error\nall/2/<b>&.py failure\nall/3.py system-out\n");
}

}  // namespace
}  // namespace sharklab::testing
