// What the commands write: never over the user's own files, and with none of their folders' names.
#include "support/input_text.hpp"
#include "tests/cli/command_test.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class WrittenFiles : public CommandTest {
 protected:
  WrittenFiles() { folder.write("a.py", "input(); print(0)"); }

  [[nodiscard]] Finished run(const std::string& arguments) const {
    return folder.bash("\"$SHARKLAB\" " + arguments);
  }

  void expectKept(const std::string& arguments, const std::string& name) const {
    const std::string before = folder.read(name);
    const Finished finished = run(arguments);
    EXPECT_EQ(finished.status, 2) << arguments;
    EXPECT_CONTAINS(finished.err, name + " exists and holds something else");
    EXPECT_EQ(finished.out, "") << "the work was started";
    EXPECT_EQ(folder.read(name), before);
  }

  const std::string stress = "stress 16236 a.py --seed 1 --no-trace --shrink-time 0.01 ";
  const std::string replay = "replay 17143 --mistake one-way-period --example ";
  const std::string bench = "bench 16236 a.py --quick ";
};

TEST_F(WrittenFiles, NoCommandReplacesAFileOfTheUser) {
  folder.write("sum.format", "n: 1..9\n");
  folder.write("index.html", "<!DOCTYPE html>\n<html lang=\"en\"><p>mine");
  folder.write("pytest.xml",
               "<?xml version=\"1.0\"?>\n<testsuites><testsuite name=\"pytest\"/></testsuites>");
  std::filesystem::create_symlink("sum.format", folder.path() / "link.html");
  for (const std::string name : {"a.py", "sum.format", "index.html", "pytest.xml", "link.html"}) {
    for (const std::string& command : {stress + "--junit ", stress + "--html ", replay + "--html "}) {
      expectKept(command + name, name);
    }
  }
  for (const std::string name : {"report.md", "report.html", "results.json"}) {
    folder.write(name, "# Mine\n");
    expectKept(bench + "--out .", name);
    std::filesystem::remove(folder.path() / name);
  }
}

TEST_F(WrittenFiles, GenRefusesBeforeItWritesAny) {
  const std::string gen = "gen 16236 --strategy tiny --count 2 --out made";
  folder.write("made/16236-0002-tiny.out", "mine");
  expectKept(gen, "made/16236-0002-tiny.out");
  EXPECT_EQ(folder.list("made").size(), 1);
}

TEST_F(WrittenFiles, ItsOwnAreReplacedUntilTheUserEditsThem) {
  folder.write("a.xml", "");
  std::filesystem::create_symlink("pages/a.html", folder.path() / "a.html");
  folder.write("pages/a.html", "");
  for (const char* language : {"ko", "en"}) {
    EXPECT_EQ(run(stress + "--junit a.xml --html a.html --lang " + language).status, 1);
    EXPECT_EQ(run(replay + "--html replay.html --lang " + language).status, 0);
    EXPECT_EQ(run(bench + "--out . --lang " + language).status, 1);
  }
  EXPECT_CONTAINS(folder.read("pages/a.html"), "Stress test results");
  EXPECT_CONTAINS(folder.read("report.md"), "How it was measured");
  folder.write("report.md", "# My findings\n" + folder.read("report.md"));
  expectKept(bench + "--out .", "report.md");
}

TEST_F(WrittenFiles, AReplacedFingerprintOrAChangedFigureIsAnEdit) {
  ASSERT_EQ(run(stress + "--junit a.xml --html a.html").status, 1);
  ASSERT_EQ(run(bench + "--out .").status, 1);
  ASSERT_EQ(
      folder.bash("sed -i '$s/.*/<!-- mine -->/' a.xml a.html; sed -i s/wrong_answer/pass/ results.json")
          .status,
      0);
  expectKept(stress + "--junit a.xml", "a.xml");
  expectKept(stress + "--html a.html", "a.html");
  expectKept(bench + "--out .", "results.json");
}

TEST_F(WrittenFiles, ThoseOfEarlierReleasesAreItsOwn) {
  const std::string all = "(\"$SHARKLAB\" " + stress + "--junit a.xml --html a.html; \"$SHARKLAB\" " +
                          replay + "--html b.html; \"$SHARKLAB\" " + bench + "--out .) >log";
  ASSERT_EQ(folder.bash(all).status, 1);
  // They differ only in having no fingerprint.
  ASSERT_EQ(folder.bash("sed -i '/^<!-- sharklab/d' a.xml a.html b.html report.md report.html").status, 0);
  for (const std::string name : {"junit.xml", "results.json"}) {
    folder.write(name, readFile(projectFile("tests/compatibility/863eecc/" + name)));
  }
  EXPECT_LACKS(folder.bash(all).err, "exists and holds");
  EXPECT_EQ(run(stress + "--junit junit.xml").status, 1);
  for (const char* name : {"a.xml", "a.html", "b.html", "report.md", "report.html", "junit.xml"}) {
    EXPECT_CONTAINS(folder.read(name), "<!-- sharklab ") << name;
  }
}

TEST_F(WrittenFiles, StandardOutputIsAddedTo) {
  folder.write("log", "earlier\n");
  EXPECT_EQ(run(stress + "--junit /dev/stdout >>log").status, 1);
  EXPECT_TRUE(folder.read("log").starts_with("earlier\na.py on 16236")) << folder.read("log");
  EXPECT_CONTAINS(folder.read("log"), "</testsuites>");
}

TEST_F(WrittenFiles, PagesAndReportsNameNoFolderOfTheUser) {
  folder.write("kim/R&D/week1/16236.c", "#include \"io.h\"\nint main() { putchar(getchar()); }");
  folder.write("kim/R&D/week1/io.h", "#error unfinished");
  folder.write("kim/R&D/week1/16236.py", "input(); print(0)");
  folder.write("kim/R&D/week2/16236.py", "import helper\nprint(helper.solve(input()))");
  folder.write("kim/R&D/week2/helper.py", "def solve(line): return line / 2");
  folder.write("kim/sea.txt", "2\n9 1\n0 0\n");
  for (const std::string place : {"tmp", "kim/R\\&D", "/"}) {
    const Finished finished =
        folder.bash("export HOME=$PWD/kim XDG_CACHE_HOME=; cd " + place +
                    "; \"$SHARKLAB\" stress ~/R\\&D --seed 1 --no-trace --shrink-time 0.01 --out ~/out "
                    "--html ~/page.html\n"
                    "\"$SHARKLAB\" bench 16236 ~/R\\&D/*/16236.py --quick --input ~/sea.txt --out ~/out");
    const std::string page = folder.read("kim/page.html");
    EXPECT_CONTAINS(page, "<b>week1/16236.py</b>") << finished.err;
    EXPECT_CONTAINS(page, "week1/io.h:1");
    EXPECT_CONTAINS(page, "<code>sharklab stress 16236 ");
    EXPECT_CONTAINS(folder.read("kim/out/report.md"), "week2/16236.py");
    EXPECT_EQ(folder.bash("grep -lF -e \"$PWD\" -e kim/ kim/page.html kim/out/*.html kim/out/*.md").out, "")
        << place;
  }
}

TEST_F(WrittenFiles, RelativeXdgFoldersAreIgnored) {
  folder.write("tc/testcase/boj/1/correct.py", "");
  const Finished finished = folder.bash(
      "export HOME=$PWD/home XDG_CONFIG_HOME=here XDG_CACHE_HOME=here\n"
      "\"$SHARKLAB\" checkout tc && \"$SHARKLAB\" " +
      stress);
  EXPECT_EQ(finished.status, 1) << finished.err;
  EXPECT_EQ(folder.list("here"), std::vector<std::string>{});
  EXPECT_EQ(folder.list("home"), (std::vector<std::string>{".cache", ".config"}));
}

TEST_F(WrittenFiles, TheCacheDropsOnlyItsOwnOldFiles) {
  folder.write("sharklab/notes.md", "mine");
  folder.write("sharklab/0123456789abcdef.d", "");
  EXPECT_EQ(
      folder.bash("touch -d '1 year ago' sharklab/*; XDG_CACHE_HOME=$PWD \"$SHARKLAB\" " + stress).status, 1);
  EXPECT_EQ(folder.read("sharklab/notes.md"), "mine");
  EXPECT_FALSE(exists(folder.path() / "sharklab/0123456789abcdef.d"));
}

}  // namespace
}  // namespace sharklab::testing
