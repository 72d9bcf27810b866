// Right programs that need more than the usual command to build.
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

class Builds : public ::testing::Test {
 protected:
  /// On a problem that asks for twice a number.
  StressReport stressDoubler(const std::string& name, const std::string& source,
                             std::vector<std::string> options = {}) {
    folder.write(name, source);
    folder.write("ref.py", "print(2 * int(input()))");
    folder.write("21.txt", "21\n");
    options.insert(options.end(), {"--ref", "ref.py", "--input", "21.txt", name});
    return runStress(folder, options);
  }

  /// Returns the notes.
  std::string expectPass(const std::string& name, const std::string& source,
                         std::vector<std::string> options = {}) {
    const StressReport report = stressDoubler(name, source, std::move(options));
    EXPECT_EQ(report.verdict, "pass") << name << report.errors << report.detail;
    return report.notes;
  }

  Folder folder;
};

TEST_F(Builds, PythonFindsModulesBesideItButNotInPlaceOfTheStandardOnes) {
  folder.write("week/reader.py", "from lib.sums import twice\ndef answer(): return twice(int(input()))");
  folder.write("week/lib/sums.py", "def twice(n): return n + n");
  folder.write("week/heapq.py", "raise SystemExit('an exercise on heaps')");
  const std::string source = "import heapq, reader\nprint(reader.answer())";
  EXPECT_CONTAINS(expectPass("week/a.py", source), "other files of yours: lib/sums.py, reader.py.");
  folder.write("week/lib/sums.py", "def twice(n): return n");
  EXPECT_EQ(stressDoubler("week/a.py", source).actual, "21");
}

TEST_F(Builds, SoDoJavaAndNode) {
  folder.write("Twice.java", "public class Twice { static int of(int n) { return 2 * n; } }");
  expectPass("Main.java",
             "public class Main { public static void main(String[] a) {\n"
             "System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } }");
  folder.write("twice.js", "module.exports = (n) => 2 * n;");
  expectPass("a.js", "console.log(require('./twice')(require('fs').readFileSync(0, 'utf8')));");
}

TEST_F(Builds, ModulesInAFolderAbove) {
  folder.write("study/sums.py", "def twice(n): return n + n");
  folder.write("study/lib/more.py", "def twice(n): return n + n");
  for (const auto& [place, module] : {std::pair{"dirname(__file__) + '/..'", "sums"},
                                      {"dirname(dirname(abspath(__file__)))", "sums"},
                                      {"join(dirname(__file__), '..', 'lib')", "more"}}) {
    expectPass("study/week/a.py", std::string("import sys\nfrom os.path import *\nsys.path.append(") + place +
                                      ")\nfrom " + module + " import twice\nprint(twice(int(input())))");
  }
  folder.write("two.js", "module.exports = 2;");
  folder.write("study/twice.js", "module.exports = (n) => require('../two') * n;");
  expectPass("study/week/a.js", "console.log(require('../twice')(require('fs').readFileSync(0, 'utf8')));");
}

TEST_F(Builds, CppSavedAsC) {
  const std::string source =
      "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\", 2 * n); }";
  EXPECT_CONTAINS(expectPass("a.c", source), "builds only as C++");
  EXPECT_CONTAINS(stressDoubler("b.c", source + "\nint x = oops;").errors, "oops");
  EXPECT_CONTAINS(stressDoubler("c.c", "int main() { return oops; }").errors, "undeclared");
  EXPECT_EQ(stressDoubler("a.c", source, {"--language", "c"}).verdict, "compile_error");
}

TEST_F(Builds, GlobalsThatVisualCppAccepts) {
  const std::string headers =
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n";
  EXPECT_CONTAINS(
      expectPass("a.cpp", headers +
                              "#include <utility>\n#include <bits/stl_algobase.h>\nusing namespace std;\n"
                              "int time, index[2], min; pair<int, int> select; struct { int time; } at;\n"
                              "int main() { scanf(\"%d\", &time); at.time = index[1] = select.first = time;\n"
                              "min = std::min(at.time, 99); printf(\"%d\", min + index[1]); }"),
      "GCC's library also declares index, min, select, time,");
  EXPECT_CONTAINS(
      expectPass("a.c", headers + "int index; int select(int n) { return 2 * n; }\n"
                                  "int main() { scanf(\"%d\", &index); printf(\"%d\", select(index)); }"),
      "also declares index, select,");
  EXPECT_CONTAINS(stressDoubler("b.c", headers + "int index; int main() { index = oops; }").errors, "oops");
}

TEST_F(Builds, AdviceOnJavasClassIsOnlyForBaekjoon) {
  const std::string notes = expectPass(
      "Solution.java",
      "package swea; public class Solution { public static void main(String[] a) throws Exception {\n"
      "System.out.println(2 * new java.util.Scanner(new java.io.File(\"input.txt\")).nextInt()); } }");
  EXPECT_CONTAINS(notes, "reads the file");
  for (const char* advice : {"Rename it to Main", "declares package", "must read standard input"}) {
    EXPECT_LACKS(notes, advice);
  }
  const std::string on_baekjoon =
      runStress(folder, {"16236", "Solution.java", "--shrink-time", "0.01", "--cases", "1"}).notes;
  for (const char* advice : {"Rename it to Main", "declares package", "must read standard input"}) {
    EXPECT_CONTAINS(on_baekjoon, advice);
  }
}

TEST_F(Builds, FlagsAreSplitAsByAShell) {
  folder.write("my lib/twice.h", "#define TWICE(n) (FACTOR * (n))");
  const std::string source =
      "#include <stdio.h>\n#include <twice.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", "
      "TWICE(n)); }";
  expectPass("a.c", source, {R"(--flags=-isystem "my lib" -DFACTOR=(1<<1))"});
  expectPass("a.c", source, {R"(--flags=-Imy\ lib '-DFACTOR=(1 + 1)')", "--flags", ""});
}

TEST_F(Builds, AFlagReplacesTheUsualOneThatItWouldClashWith) {
  // `dyn` is a keyword from the edition of 2018 on.
  expectPass("a.rs",
             "fn main() { let mut dyn = String::new(); std::io::stdin().read_line(&mut dyn).unwrap();\n"
             "println!(\"{}\", 2 * dyn.trim().parse::<i32>().unwrap()); }",
             {"--flags=--edition 2015 -C opt-level=1"});
}

}  // namespace
}  // namespace sharklab::testing
