// Awkward programs, right and wrong, in every warm language: the verdict is the same warm and with --fresh.
// The problem is to double a number from 1 to 1000. A wrong program fails only on multiples of 5 that the
// fresh runs among the warm ones do not meet.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

struct Awkward {
  std::string name;
  std::string file;
  std::string source;
  std::string verdict;
  std::vector<std::string> options;
};

void PrintTo(const Awkward& program, std::ostream* out) {
  *out << program.name;
}

std::string inC(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint n, runs;\n"
         "char ballast[9 << 20];\nint main(void) { if (scanf(\"%d\", &n) != 1) return 1;\n" +
         body + "\n}\n";
}

std::string inJava(const std::string& body) {
  return "import java.io.*;\npublic class Main {\nstatic int runs;\n"
         "public static void main(String[] args) throws Exception {\n"
         "int n = new java.util.Scanner(System.in).nextInt();\n"
         "PrintWriter raw = new PrintWriter(new FileOutputStream(FileDescriptor.out));\n" +
         body + "\n}}\n";
}

std::vector<Awkward> awkwardPrograms() {
  std::vector<Awkward> programs{
      {"CGlobals", "a.c", inC(R"(printf("%d", 2 * n + runs++);)"), "pass"},
      {"CExitWithoutFlush", "a.c", inC(R"(printf("%d", 2 * n); if (n % 5 == 0) _exit(0);)"), "wrong_answer"},
      {"CBriefPeak",
       "a.c",
       inC(R"(if (n % 5 == 0) memset(ballast, 1, 5 << 20); printf("%d", 2 * n + ballast[n + (8 << 20)]);)"),
       "memory_limit",
       {"--memory-limit", "4"}},
      {"CppDestructorPrints", "a.cpp",
       inC(R"(static struct Last { ~Last() { printf("%d", 2 * n); } } last;)"), "pass"},
      {"CppThrows", "a.cpp", inC(R"(printf("%d", 2 * n); if (n % 5 == 0) throw 1;)"), "runtime_error"},
      {"JavaStatics", "Main.java", inJava("raw.print(2 * n + runs++); raw.flush();"), "pass"},
      {"JavaExitSkipsFinally", "Main.java",
       inJava("try { raw.print(2 * n); if (n % 5 == 0) System.exit(0); } finally { raw.flush(); }"),
       "wrong_answer"},
      {"JavaExitIsNotCaught", "Main.java",
       inJava("try { System.out.println(2 * n); System.exit(0); } catch (Throwable t) { raw.print(1); "
              "raw.flush(); }"),
       "pass"},
      {"JavaBriefPeak",
       "Main.java",
       inJava("if (n % 5 == 0) java.util.Arrays.fill(new byte[150 << 20], (byte) 1); System.out.println(2 * "
              "n);"),
       "memory_limit",
       {"--memory-limit", "150"}},
      {"PythonHashOrder", "a.py",
       "n = int(input())\nprint(2 * n + (n % 5 == 0 and list(set(map(str, range(9999))))[0] != '0'))\n",
       "wrong_answer"},
  };
  for (const std::string language : {"python", "pypy"}) {
    const auto add = [&](const std::string& name, const std::string& body, const std::string& verdict) {
      programs.push_back({language + name,
                          "a.py",
                          "import math, os, sys, threading\nn = int(input())\n" + body,
                          verdict,
                          {"--language", language}});
    };
    add("ChangesAModule", "math.runs = getattr(math, 'runs', -1) + 1\nprint(2 * n + math.runs)\n", "pass");
    add("AnswersInAThread", "threading.Thread(target=lambda: print(2 * n)).start()\n", "pass");
    add("ExitWithoutFlush", "print(2 * n)\nif n % 5 == 0:\n    os._exit(0)\n", "wrong_answer");
    add("ExitStatus", "print(2 * n)\nsys.exit(n % 5 == 0)\n", "runtime_error");
  }
  return programs;
}

class WarmEqualsFresh : public ::testing::TestWithParam<Awkward> {};

TEST_P(WarmEqualsFresh, InItsVerdict) {
  const Awkward& program = GetParam();
  for (const bool fresh : {false, true}) {
    const Folder folder;
    folder.write("gen.py", "import random\nprint(random.randint(1, 1000))\n");
    folder.write("ref.py", "print(2 * int(input()))\n");
    std::vector<std::string> arguments{
        "--gen",   "gen.py", "--ref",         "ref.py", folder.write(program.file, program.source),
        "--cases", "25",     "--shrink-time", "0.01"};
    arguments.insert(arguments.end(), program.options.begin(), program.options.end());
    if (fresh) {
      arguments.emplace_back("--fresh");
    }
    const StressReport report = runStress(folder, arguments);
    EXPECT_EQ(report.verdict, program.verdict)
        << (fresh ? "fresh: " : "warm: ") << report.detail << report.errors;
    if (program.verdict == "pass") {
      EXPECT_EQ(report.warm, !fresh);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Programs, WarmEqualsFresh, ::testing::ValuesIn(awkwardPrograms()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace sharklab::testing
