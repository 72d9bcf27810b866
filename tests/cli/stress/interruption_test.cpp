#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

/// Starts `stress ARGUMENTS`, waits for the file `ready`, and sends the signal.
Finished interrupt(const Folder& folder, const std::string& arguments, const std::string& signal) {
  return folder.bash("export READY=$PWD/ready; \"$SHARKLAB\" stress " + arguments +
                     " --json --seed 1 & id=$!\n"
                     "until [ -s ready ] || ! kill -0 $id; do sleep 0.02; done\n"
                     "kill -" +
                     signal + " $id; wait $id");
}

class Signals : public ::testing::TestWithParam<const char*> {};

TEST_P(Signals, LeaveNoProcessAndNoScratchFolder) {
  const Folder folder;
  // The program hangs, and its grandchild leaves the session.
  folder.write("a.py",
               "import os, time\nfrom pathlib import Path\n"
               "program = os.getpid()\n"
               "if os.fork() == 0:\n"
               "    os.setsid()\n"
               "    if os.fork() == 0:\n"
               "        print(program, os.getpid(), file=Path(os.environ['READY']).open('a'), flush=True)\n"
               "time.sleep(600)\n");
  const std::string signal = GetParam();
  const Finished finished = interrupt(folder, "16236 a.py --jobs 2", signal);
  EXPECT_EQ(finished.status, signal == "KILL" ? 137 : 130);
  ASSERT_NE(folder.read("ready"), "");
  // Only after SIGKILL may the cleaning up outlast sharklab.
  const std::string wait = signal == "KILL" ? "until [ -z \"$(ls tmp)\" ]; do sleep 0.02; done\n" : "";
  EXPECT_EQ(folder
                .bash(wait + "for id in $(cat ready); do [ -e /proc/$id ] && echo $id; done; pgrep -f "
                             "\"$PWD/[t]mp\"; ls tmp")
                .out,
            "");
}

INSTANTIATE_TEST_SUITE_P(Interruption, Signals, ::testing::Values("INT", "TERM", "KILL"));

TEST(Interruption, BeforeAnyCaseGivesNoVerdict) {
  const Folder folder;
  folder.write(
      "a.py",
      "import os, pathlib, time\npathlib.Path(os.environ['READY']).write_text('1')\ntime.sleep(600)\n");
  const std::string arguments = "16236 a.py --time-limit 200 --jobs 1 --junit a.xml --html a.html";
  const Finished finished = interrupt(folder, arguments, "INT");
  EXPECT_EQ(finished.status, 130);
  EXPECT_CONTAINS(finished.out, R"("verdict": null)");
  EXPECT_CONTAINS(finished.out, R"("interrupted": true)");
  EXPECT_CONTAINS(folder.read("a.xml"), R"(<skipped message="interrupted")");
  EXPECT_CONTAINS(folder.read("a.html"), R"(<span class="verdict">interrupted<)");
  EXPECT_CONTAINS(folder.read("a.html"), "Passed 0");
}

TEST(Interruption, StillPrintsAndSavesTheBestCase) {
  const Folder folder;
  // It is wrong on seas of 4×4 or more. It keeps the first that is smaller than the given one, and from then
  // on stalls on any other.
  folder.write("a.py",
               "import os, time\nfrom pathlib import Path\n"
               "text = os.read(0, 999).decode()\n"
               "ready = Path(os.environ['READY'])\n"
               "shrunk = ready.with_name('shrunk')\n"
               "if shrunk.exists() and shrunk.read_text() != text:\n"
               "    ready.write_text('1')\n"
               "    time.sleep(600)\n"
               "side, *cells = map(int, text.split())\n"
               "if side < 4:\n"
               "    exit(1)\n"
               "if sum(cells) < 9 + 35 and set(cells) <= {0, 1, 9} and not shrunk.exists():\n"
               "    shrunk.write_text(text)\n"
               "print(-1)\n");
  folder.write("big.txt", "6 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1");
  const StressReport report = readReport(interrupt(folder, "16236 a.py --input big.txt --jobs 1", "INT"));
  EXPECT_EQ(report.status, 130);
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_EQ(report.input, folder.read("shrunk"));
  EXPECT_EQ(folder.read(report.file), report.input);
  EXPECT_CONTAINS(report.notes, "interrupted");
}

}  // namespace
}  // namespace sharklab::testing
