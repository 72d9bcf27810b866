// Source files as people save them.

#include "runner/adapt/adapt.hpp"
#include "tests/runner/written_program.hpp"

namespace sharklab::testing {
namespace {

using runner::Syntax;

/// Returns the notes.
std::string expectDoubles(const std::string& name, const std::string& source) {
  WrittenProgram written(name, source, {.is_baekjoon = true});
  EXPECT_EQ(written.fresh(), "42") << name;
  if (written.program.hasWarmRunner()) {
    EXPECT_EQ(written.warm("4\n"), "8") << name;
    EXPECT_EQ(written.warm("5\n"), "10") << name;
  }
  EXPECT_EQ(written.folder.read(name), source) << "the user's file was changed";
  return written.notes();
}

TEST(SavedFiles, AnyPath) {
  EXPECT_EQ(expectDoubles("백준 (골드 1)/낚시왕 $(x) '{source}'.c", kDoublerC), "");
  EXPECT_EQ(expectDoubles("-v/아기 상어.PY", kDoublerPython), "");
}

TEST(SavedFiles, JavaWithAKoreanClassInAPackage) {
  const std::string notes =
      expectDoubles("다른 이름.java", "package 백준.gold;\n" + javaMain(kDoublingJava, "낚시왕"));
  EXPECT_CONTAINS(notes, "The main method is in class 낚시왕. Rename it to Main");
  EXPECT_CONTAINS(notes, "Line 1 declares package 백준.gold");
}

TEST(SavedFiles, JavaFileNamedUnlikeItsClassWithAHelperFirst) {
  EXPECT_EQ(expectDoubles("main.java",
                          "// public class Old {\nclass Fish { String s = \"class X {\"; char c = '{'; }\n" +
                              javaMain("Object kind = Fish.class; " + kDoublingJava)),
            "");
}

TEST(SavedFiles, JavaMainIsFoundWhereverItIs) {
  const auto main_of = [](const std::string& source) {
    runner::Source copy(source, Syntax::kJava);
    Notes notes;
    return runner::findJavaMain(copy, notes);
  };
  EXPECT_EQ(main_of("class A { static class B { public static void main(String... a) {} } }"), "A$B");
  EXPECT_EQ(main_of("class T { public static void main(String a[]) {} }\n" + javaMain("", "B")), "B");
  EXPECT_EQ(
      main_of("class T { void main(int a) {} } class U { static public void main(final String[] a) {} }"),
      "U");
  EXPECT_EQ(main_of("class V { void main() {} }"), "V");
  EXPECT_EQ(main_of("class V { void main() {} }\n" + javaMain("", "B")), "B");
  EXPECT_EQ(main_of("record P(int x) {}\nvoid main() {}"), runner::kCopyStem);
}

TEST(SavedFiles, CrlfAndCp949) {
  const std::string shark = "\xBB\xF3\xBE\xEE";
  EXPECT_CONTAINS(expectDoubles("Main.java", "// " + shark + "\r\n" + javaMain(kDoublingJava)),
                  "saved as CP949");
  EXPECT_CONTAINS(expectDoubles("a.py", "# coding test\r\n# -*- coding: cp949 -*-\r\nprint(len('" + shark +
                                            "') * int(input()))\r\n"),
                  "CP949");
}

TEST(SavedFiles, ByteOrderMarks) {
  const std::string mark = "\xEF\xBB\xBF";
  EXPECT_EQ(expectDoubles("a.py", mark + kDoublerPython), "");
  EXPECT_CONTAINS(expectDoubles("a.c", mark + mark + kDoublerC), "byte-order mark");
  EXPECT_CONTAINS(expectDoubles("Main.java", mark + javaMain(kDoublingJava)), "byte-order mark");
  EXPECT_CONTAINS(expectDoubles("a.py", std::string("\xFF\xFEp\0r\0i\0n\0t\0(\0", 14) +
                                            std::string("2\0*\0i\0n\0t\0(\0i\0n\0p\0u\0t\0(\0)\0)\0)\0", 30)),
                  "UTF-16");
}

TEST(SavedFiles, SpacesPastedFromABlog) {
  EXPECT_CONTAINS(expectDoubles("a.py", "if True:\n\u00A0\u00A0print(2 *\u200B int(input()))\n"),
                  "first on line 2");
}

TEST(SavedFiles, ALocalInputFileIsFed) {
  EXPECT_CONTAINS(
      expectDoubles(
          "a.cpp",
          "#include <cstdio>\nint main() {\nfreopen(\"C:\\\\in.txt\", \"r\", stdin);\n"
          "freopen(\"out.txt\", \"w\", stdout); int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }"),
      "Line 3 reads the file \"C:\\\\in.txt\"");
  EXPECT_CONTAINS(
      expectDoubles(
          "Main.java",
          javaMain("System.setIn(new java.io.FileInputStream(\"res/\" + 1 + \".txt\"));\n" + kDoublingJava)),
      "Line 3 reads the file");
  EXPECT_CONTAINS(
      expectDoubles("a.py", "import os, sys\nsys.stdin = open(os.path.join(\n'..', '입력.txt'), 'r')\n" +
                                kDoublerPython),
      "Line 2 reads the file");
  EXPECT_CONTAINS(
      expectDoubles("a.js", "console.log(2 * require('fs').readFileSync(__dirname + '/in.txt', 'utf8'));"),
      "Line 1");
}

TEST(SavedFiles, ARelativePathToStandardInput) {
  EXPECT_EQ(expectDoubles("a.js",
                          "const path = process.platform === 'linux' ? './dev/stdin' : 'in.txt';\n"
                          "console.log(2 * require('fs').readFileSync(path, 'utf8'));"),
            "Line 1 reads the file './dev/stdin', so the case was put there.\n");
}

TEST(SavedFiles, AFileIsGivenBeforeASourceIsEdited) {
  const std::string check =
      "name = 'data/a.in'\nn = int(open(name).read())\nprint(n * name.count('a.') * 2)\n";
  EXPECT_CONTAINS(expectDoubles("a.py", check), "so the case was put there");
  EXPECT_CONTAINS(expectDoubles("a.py", "print(2 * int(open('/Users/me/input').read()))\n"),
                  "so a copy was run with /dev/stdin in its place");
}

TEST(SavedFiles, AnInputFileThatIsThereIsNotTakenForTheCase) {
  const Folder home;
  EXPECT_CONTAINS(expectDoubles("a.py", "print(2 * int(open('" + home.write("in.txt", "7") + "').read()))\n"),
                  "Line 1 reads the file");
}

TEST(SavedFiles, BothStreamsInAFolderThatIsNotHere) {
  const std::string notes = expectDoubles(
      "a.py", "import sys\nsys.stdin = open('/absent/in.txt')\nsys.stdout = open('/absent/out.txt', 'w')\n" +
                  kDoublerPython);
  EXPECT_CONTAINS(notes, "Line 2 reads");
  EXPECT_CONTAINS(notes, "Line 3 writes");
}

TEST(SavedFiles, OtherWaysToOpenTheInput) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.cpp",
            "#include <fstream>\n#include <cstdio>\nint main() { std::ifstream in; in.open(\"/a\"); int n; "
            "in >> n; printf(\"%d\", 2 * n); }"},
           {"Main.java",
            javaMain("System.out.println(2 * new java.util.Scanner(new java.io.File(\"a\")).nextInt());")},
           {"Main.java", javaMain("System.setIn(Main.class.getResourceAsStream(\"a\"));\n" + kDoublingJava)},
           {"a.rs",
            "fn main() { let n: i32 = std::fs::read_to_string(\"../a\").unwrap().trim().parse().unwrap();\n"
            "println!(\"{}\", 2 * n); }"}}) {
    EXPECT_CONTAINS(expectDoubles(name, source), "reads the file");
  }
}

TEST(SavedFiles, AnInputNameIsFedHoweverItIsOpened) {
  EXPECT_CONTAINS(expectDoubles("a.cpp",
                                "#include <fstream>\n#include <cstdio>\nint main() { std::ifstream "
                                "in{\"input.txt\"}; int n; in >> n; printf(\"%d\", 2 * n); }"),
                  "Line 3 reads the file \"input.txt\"");
  EXPECT_CONTAINS(
      expectDoubles("a.py",
                    "import pathlib\nprint(2 * int((pathlib.Path(__file__).parent / '1.in').read_text()))"),
      "Line 2 reads");
  EXPECT_CONTAINS(
      expectDoubles("a.js",
                    "console.log(2 * require('fs').readFileSync(false ? '/dev/stdin' : __dirname + '/a'));"),
      "Line 1 reads");
}

TEST(SavedFiles, AProgramThatReadsStandardInputRunsAsSaved) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.py", "print(int(input()) * len('x.in') // 2)\n"},
           {"a.py", "print(int(input()) * len('./dev/stdin') * 2 // 11)\n"},
           {"a.py", "n = input()\nopen('in.txt', 'w').write(n)\nprint(2 * int(open('in.txt').read()))\n"},
           {"a.js", "console.log(require('fs').readFileSync('/dev/stdin') * 'a.in'.length / 2);"},
           {"Main.java", "class FileReader { FileReader(String name) {} }\n" +
                             javaMain("new FileReader(\"in.txt\");" + kDoublingJava)},
           {"a.c",
            "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", "
            "stdin);\n#endif\n"
            "int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }"}}) {
    EXPECT_EQ(expectDoubles(name, source), "") << source;
  }
}

TEST(SavedFiles, ARawStringIsText) {
  WrittenProgram written(
      "a.cpp",
      "#include <cstdio>\nint main() {\u00A0puts(R\"x()\" fopen(\"a.in\")\u00A0system(\"pause\"))x\"); }");
  EXPECT_EQ(written.fresh(), ")\" fopen(\"a.in\")\u00A0system(\"pause\")");
  EXPECT_EQ(written.program.notes().size(), 1) << "only the pasted space in the code";
}

TEST(SavedFiles, SystemPause) {
  EXPECT_CONTAINS(
      expectDoubles("a.cpp",
                    "#include <cstdio>\n#include <cstdlib>\nint main() { int n; scanf(\"%d\", &n); "
                    "printf(\"%d\", 2 * n);\nreturn std::system(\"PAUSE\"); }"),
      "Line 4 calls system(\"PAUSE\")");
}

TEST(SavedFiles, NoExtension) {
  EXPECT_EQ(expectDoubles("17143", kDoublerC), "");
  EXPECT_EQ(expectDoubles("17143. 낚시왕", kDoublerPython), "");
  EXPECT_EQ(expectDoubles("solution", javaMain(kDoublingJava)), "");
}

TEST(SavedFiles, TheWholeFileInsideIfZero) {
  EXPECT_CONTAINS(expectDoubles("a.cpp", "#if 0\n" + kDoublerC + "#endif\n"), "inside the #if 0 on line 1");
  EXPECT_CONTAINS(expectDoubles("a.cpp", "#ifdef P17143 // off\n" + kDoublerC + "#endif\n"),
                  "inside the #ifdef P17143 on line 1");
  EXPECT_EQ(expectDoubles("a.cpp", "#define ON\n#ifdef ON\n" + kDoublerC + "#endif\n"), "");
  EXPECT_EQ(expectDoubles("a.cpp", "#if 0\nint main() {}\n#else\n" + kDoublerC + "#endif\n"), "");
}

TEST(SavedFiles, AGlobalNamedSize) {
  EXPECT_CONTAINS(expectDoubles("a.cpp",
                                "#include <iostream>\nusing namespace std;\nint size;\n"
                                "int main() { cin >> size; cout << 2 * size; }"),
                  "builds as C++14 but not as C++17");
}

TEST(SavedFiles, ANewerStandard) {
  EXPECT_CONTAINS(expectDoubles("a.cpp", "consteval int one() { return 1; }\n" + kDoublerC),
                  "builds as C++23 but not as C++17");
}

TEST(SavedFiles, GlobalsNamedLikeSystemCalls) {
  EXPECT_EQ(expectDoubles("a.cpp", "int kill, fork, wait, read, close;\n" + kDoublerC), "");
}

}  // namespace
}  // namespace sharklab::testing
