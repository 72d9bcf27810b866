// What the machine does to a program is never the program's fault.

#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

StressReport stressUnder(const std::string& limit, const std::string& name, const std::string& source) {
  const Folder folder;
  folder.write(name, source);
  return readReport(folder.bash("ulimit " + limit + "; \"$SHARKLAB\" stress 16236 " + name +
                                " --json --seed 1 --cases 20"));
}

std::string cppWith(const std::string& change) {
  return exampleWith("baby_shark/right.cpp", "  std::cout", change + "\n  std::cout");
}

TEST(MachineFaults, ASmallStack) {
  const std::string deep = cppWith("volatile char frame[1 << 25]; frame[0] = 0; seconds += frame[0];");
  EXPECT_EQ(stressUnder("-S -s 8192", "a.cpp", deep).verdict, "pass");
  const StressReport report = stressUnder("-s 8192", "a.cpp", deep);
  EXPECT_EQ(report.status, 2);
  EXPECT_EQ(report.verdict, "");
  EXPECT_CONTAINS(report.errors, "`ulimit -s 8192`");
}

// A sanitized sharklab cannot start under these limits itself.
#ifndef __SANITIZE_ADDRESS__
TEST(MachineFaults, SanitizersThatCannotStartAreNotCounted) {
  const Folder folder;
  folder.write("a.cpp", cppWith("int* volatile one = new int[1]; one[1] = 0;"));
  const Finished finished =
      folder.bash("ulimit -v 8000000; \"$SHARKLAB\" stress 16236 a.cpp --seed 1 --cases 20");
  EXPECT_EQ(finished.status, 0);
  EXPECT_CONTAINS(finished.out, "could not be run under sanitizers");
  EXPECT_EQ(finished.out.find("under ASan and UBSan"), std::string::npos);
}

TEST(MachineFaults, AJvmThatCannotStart) {
  const StressReport report =
      stressUnder("-v 2000000", "Main.java", exampleWith("baby_shark/Main.java", "", ""));
  EXPECT_EQ(report.status, 2);
  EXPECT_CONTAINS(report.errors, "even a known-good Java program fails");
  EXPECT_CONTAINS(report.errors, "`ulimit -v 2000000`");
}

TEST(MachineFaults, TooFewAddresses) {
  const StressReport report = stressUnder(
      "-v 400000", "a.py",
      exampleWith("baby_shark/right.py", "print(seconds)", "print(seconds + bytes(420 << 20)[0])"));
  EXPECT_EQ(report.status, 2);
  EXPECT_CONTAINS(report.errors, "`ulimit -v 400000`");
}
#endif

}  // namespace
}  // namespace sharklab::testing
