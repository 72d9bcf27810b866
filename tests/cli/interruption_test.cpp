#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

/// Starts `stress ARGUMENTS`, waits for the file `ready`, and sends the signal.
Finished interrupt(const Folder& folder, const std::string& arguments, const std::string& signal) {
  return folder.bash("export READY=$PWD/ready; \"$SHARKLAB\" stress " + arguments +
                     " --json --seed 1 & id=$!\n"
                     "for _ in $(seq 3000); do [ -s ready ] && break; sleep 0.02; done\n"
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
  const std::string wait =
      signal == "KILL" ? "for _ in $(seq 500); do [ -z \"$(ls tmp)\" ] && break; sleep 0.02; done\n" : "";
  EXPECT_EQ(folder
                .bash(wait + "for id in $(cat ready); do [ -e /proc/$id ] && echo $id; done; pgrep -f "
                             "\"$PWD/[t]mp\"; ls tmp")
                .out,
            "");
}

INSTANTIATE_TEST_SUITE_P(Interruption, Signals, ::testing::Values("INT", "TERM", "KILL"));

TEST(Interruption, StillPrintsAndSavesTheBestCase) {
  const Folder folder;
  // Once a smaller case has failed, it stalls on those that are smaller still.
  folder.write("a.py",
               "import os, time\nfrom pathlib import Path\n"
               "side = int(input())\n"
               "if 4 <= side < 6:\n"
               "    print(1, file=Path(os.environ['READY'] + '.shrunk').open('a'), flush=True)\n"
               "if side < 4 and os.path.exists(os.environ['READY'] + '.shrunk'):\n"
               "    print(1, file=Path(os.environ['READY']).open('a'), flush=True)\n"
               "    time.sleep(600)\n"
               "if side >= 4:\n"
               "    print(-1)\n"
               "else:\n"
               "    exit(1)\n");
  folder.write("big.txt", "6 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1");
  const StressReport report = readReport(interrupt(folder, "16236 a.py --input big.txt", "INT"));
  EXPECT_EQ(report.status, 130);
  EXPECT_EQ(report.verdict, "wrong_answer");
  EXPECT_TRUE(report.input.starts_with("4\n") || report.input.starts_with("5\n")) << report.input;
  EXPECT_EQ(folder.read(report.file), report.input);
  EXPECT_CONTAINS(report.notes, "interrupted");
}

}  // namespace
}  // namespace sharklab::testing
