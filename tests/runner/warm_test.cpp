#include "tests/runner/written_program.hpp"

namespace sharklab::testing {
namespace {

void expectAlways(const std::string& name, const std::string& source, const std::string& expected) {
  WrittenProgram written(name, source);
  EXPECT_EQ(written.fresh(), expected);
  for (int run = 0; run < 3; ++run) {
    EXPECT_EQ(written.warm(), expected) << source;
  }
}

void expectGivesUp(const std::string& name, const std::string& source) {
  WrittenProgram written(name, source);
  for (int run = 0; run < 3; ++run) {
    EXPECT_EQ(written.warm(), "gave up") << source;
  }
  EXPECT_FALSE(written.program.runsWarm());
  EXPECT_EQ(written.fresh(), "1");
}

TEST(Warm, NoStatePassesBetweenCases) {
  expectAlways("a.cpp",
               "#include <cstdio>\nint runs;\nint first = getchar();\nint main() { printf(\"%d %c\", ++runs, "
               "first); }",
               "1 2");
  expectAlways("a.py", "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(math.runs)\n", "1");
  expectAlways("Main.java",
               "class Count { static int runs; static long wide = 1L << 40; }\n" +
                   javaMain("System.out.println(++Count.runs + \" \" + (char) System.in.read());\n"
                            "System.in.close(); System.out.close(); System.setOut(null);"),
               "1 2");
}

/// Counts its runs in every kind of memory. Its input chooses what else it does.
const std::string kStateKeeper = R"(
#include <bits/stdc++.h>
#include <sys/mman.h>
#include <unistd.h>
int zeroed[SIZE], initialized = 1;
thread_local int per_thread;
int countOnStack(int depth) {
  volatile int uninitialized[4000];
  uninitialized[0] = uninitialized[0] + 1;
  const int count = depth == 0 ? uninitialized[0] : countOnStack(depth - 1);
  uninitialized[1] = count;
  return count;
}
int main() {
  std::string action;
  std::cin >> action;
  int counts = ++zeroed[SIZE - 1] * initialized++ * ++per_thread * ++(new int[20000])[10000] * countOnStack(3);
  counts *= ++*static_cast<int*>(sbrk(8192));
  counts *= signal(SIGUSR1, SIG_IGN) == SIG_DFL;
  void* const place = reinterpret_cast<void*>(0x200000000);
  if (action == "map") counts *= mmap(place, 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == place;
  if (action == "protect") mprotect(reinterpret_cast<void*>(std::uintptr_t(zeroed + 2000) & -4096), 1, PROT_READ);
  else zeroed[2000] = 1;
  if (action == "recurse") counts *= countOnStack(500);
  if (action == "thread") std::thread([&] { counts *= ++per_thread; }).join();
  if (action == "abort") abort();
  if (action == "quit") _exit(3);
  std::cout << std::hex << counts + 15 << std::oct << " " << (rand() == 1804289383);
})";

TEST(Warm, NoKindOfMemoryOutlivesACase) {
  // The larger program has too much memory to restore, and is forked.
  for (const std::string size : {"5000", "5000000"}) {
    WrittenProgram written("a.cpp", ("#define SIZE " + size).append(kStateKeeper));
    EXPECT_EQ(written.fresh("plain"), "10 1");
    for (const std::string action : {"plain", "abort", "quit", "map", "protect", "recurse", "thread"}) {
      const std::string expected = written.fresh(action);
      // Enough cases for the server to go back from forking to lending.
      for (int run = 0; run < 20; ++run) {
        ASSERT_EQ(written.warm(action), expected) << action << ", size " << size;
        ASSERT_EQ(written.warm("plain"), "10 1") << "after " << action << ", size " << size;
      }
    }
  }
}

TEST(Warm, SmallProgramsBorrowTheirParentsMemory) {
  WrittenProgram written("a.c", R"(
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int clone, kill, mmap;
int main(void) {
  char path[40], parents_pages[40] = "";
  sbrk(1 << 28);
  sprintf(path, "/proc/%d/statm", getppid());
  read(open(path, O_RDONLY), parents_pages, 20);
  puts(atol(parents_pages) * getpagesize() > 1 << 28 ? "borrowed" : "own");
})");
  EXPECT_EQ(written.fresh(), "own");
  for (int run = 0; run < 3; ++run) {
    EXPECT_EQ(written.warm(), "borrowed");
  }
}

TEST(Warm, AProgramsOwnStringFunctionsAreNotUsed) {
  expectAlways("a.c", R"(
#include <stdio.h>
char strstr[9], strtoul[9];
int strcmp(const char* one, const char* other) { return one == other; }
int memcmp(const char* one, const char* other) { return one == other; }
int main(void) {
  volatile int beyond_the_first_stack[200000];
  putchar('0' + ++beyond_the_first_stack[0]);
})",
               "1");
}

TEST(Warm, FlagsThatRejectTheForkServerLeaveItOut) {
  WrittenProgram written("a.c", "#include <stdio.h>\nint main(void) { return puts(\"1\") < 0; }",
                         {.flags = {"-std=c89"}});
  EXPECT_FALSE(written.program.runsWarm());
  EXPECT_EQ(written.fresh(), "1");
}

TEST(Warm, JavaExitEndsOnlyTheCase) {
  expectAlways("Main.java",
               javaMain("try { System.out.print(1); System.exit(0); } finally { System.out.print(2); }"),
               "1");
  expectAlways("Main.java", javaMain("java.util.function.IntConsumer leave = System::exit; leave.accept(4);"),
               "runtime_error: exit status 4");
}

TEST(Warm, JavaThreadsAndRawDescriptors) {
  expectAlways(
      "Main.java",
      javaMain("new Thread(null, () -> { try { Thread.sleep(20);\n"
               "new java.io.FileOutputStream(java.io.FileDescriptor.out).write(\n"
               "new java.io.FileInputStream(java.io.FileDescriptor.in).read()); } catch (Exception e) {} },\n"
               "\"deep\", 1 << 26).start();"),
      "2");
}

TEST(Warm, JavaGivesUpWhereStateCouldLast) {
  expectGivesUp(
      "Main.java",
      javaMain(
          "System.out.println(System.getProperty(\"seen\", \"1\")); System.setProperty(\"seen\", \"2\");"));
  expectGivesUp("Main.java", javaMain("System.out.println(1); new java.util.Timer(true);"));
  expectGivesUp(
      "Main.java",
      javaMain("System.out.println(1); new java.io.FileOutputStream(java.io.FileDescriptor.out).close();"));
  expectGivesUp("Main.java", javaMain("System.out.println(1); Runtime.getRuntime().halt(0);"));
}

TEST(Warm, PythonEndsAsItWouldAlone) {
  expectAlways("a.py",
               "import sys, threading, time\nthreading.Thread(target=lambda: time.sleep(.02) or "
               "print(1)).start()\nsys.exit()\n",
               "1");
  expectAlways("a.py", "import atexit, os\natexit.register(print, os.read(0, 1).decode())\nexit(0)\n", "2");
  expectAlways("a.py", "out = open(1, 'w')\nout.write('1')\n", "1");
  expectAlways("a.py", "raise SystemExit(3)\n", "runtime_error: exit status 3");
}

TEST(Warm, ForkServersGiveUpOnProgramsThatLeaveProcesses) {
  expectGivesUp("a.py", "import subprocess\nsubprocess.Popen(['sleep', '60'])\nprint(1)\n");
  expectGivesUp(
      "a.c",
      "#include <stdio.h>\n#include <unistd.h>\nint main(void) { if (fork() == 0) pause(); puts(\"1\"); }");
}

TEST(Warm, AHangCostsOnlyItsOwnCase) {
  for (const auto& [name, source] :
       {std::pair<std::string, std::string>{"a.py", "n = int(input())\nwhile n == 0:\n    pass\nprint(n)\n"},
        {"Main.java",
         javaMain("int n = System.in.read() - '0'; while (n == 0) {} System.out.println(n);")}}) {
    WrittenProgram written(name, source);
    EXPECT_EQ(written.program.runWarm({.input = "0", .cpu_seconds = 0.1}).value().ending,
              runner::Ending::kWallLimit);
    EXPECT_EQ(written.warm("7"), "7");
  }
}

}  // namespace
}  // namespace sharklab::testing
