// The man page and the completion scripts, as man and the shells read them.
#include "cli/commands/commands.hpp"
#include "tests/support/expect_text.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::testing {
namespace {

TEST(ManPage, RendersWithoutWarningsAndHasEveryOption) {
  const Folder folder;
  const Finished page = folder.bash("\"$SHARKLAB\" man | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(page.err, "");
  for (const cli::Command& command : cli::allCommands()) {
    EXPECT_CONTAINS(page.out, "\nsharklab " + command.name + " [OPTIONS]");
    for (const cli::Argument& argument : command.arguments) {
      EXPECT_CONTAINS(page.out, "  " + argument.name);
    }
  }
  EXPECT_CONTAINS(folder.bash("\"$SHARKLAB\" man --lang ko | groff -man -Tutf8 -P-cbou").out, "반례");
}

class Completion : public ::testing::TestWithParam<const char*> {
 protected:
  /// What the shell offers at the end of `line`, one on each line.
  [[nodiscard]] std::string offers(const std::string& line) const {
    const std::string shell = GetParam();
    folder.write("line", "sharklab " + line);
    const Finished finished =
        folder.bash("\"$SHARKLAB\" completion " + shell + " --lang ko >script && HOME=$PWD " + shell + " " +
                    projectFile("tests/cli/shells/complete." + shell).string());
    EXPECT_EQ(finished.err, "");
    return finished.out;
  }

  Folder folder;
};

TEST_P(Completion, OffersCommandsOptionsProblemsAndFiles) {
  folder.write("Main.java", "");
  EXPECT_CONTAINS(offers("str"), "stress");
  EXPECT_CONTAINS(offers("stress --shr"), "--shrink-time");
  EXPECT_LACKS(offers("solve --shr"), "--shrink-time");
  EXPECT_CONTAINS(offers("stress fishing"), "fishing-king");
  EXPECT_CONTAINS(offers("stress 17143 Ma"), "Main.java");
  EXPECT_CONTAINS(offers("bench --language ko"), "kotlin");
  EXPECT_LACKS(offers("stress --seed Ma"), "Main.java");
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, ::testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return std::string(shell.param); });

}  // namespace
}  // namespace sharklab::testing
