// Programs written apart from the catalogue, each right as it stands, with one fault edited in.
#include <gtest/gtest.h>

#include "support/input_text.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::testing {
namespace {

struct Edit {
  std::string name;
  std::string file;  ///< In tests/programs/faults, and named after its problem.
  std::string right;
  std::string wrong;
  std::string mistake;  ///< Empty for a fault that is in no catalogue.
};

Finished stress(const Folder& folder, const std::string& file, const std::string& source,
                const std::string& cases) {
  return folder.sharklab({"stress", file.substr(0, file.find('.')), folder.write(file, source), "--seed", "1",
                          "--shrink-time", "1000", "--cases", cases, "--no-trace"});
}

std::string sourceOf(const std::string& file) {
  return readFile(projectFile("tests/programs/faults/" + file));
}

class FaultyProgram : public ::testing::TestWithParam<Edit> {};

TEST_P(FaultyProgram, IsNamedOnlyIfItsMistakeIsListed) {
  const Edit& edit = GetParam();
  std::string source = sourceOf(edit.file);
  ASSERT_NE(source.find(edit.right), std::string::npos);
  source.replace(source.find(edit.right), edit.right.size(), edit.wrong);
  // The search ends at the first failure. How soon that comes is for `measure` to say.
  const Finished run = stress(Folder(), edit.file, source, "20000");
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_EQ(run.out.find("Diagnosis: " + edit.mistake) == std::string::npos, edit.mistake.empty()) << run.out;
  EXPECT_EQ(run.out.find("told them apart"), std::string::npos) << run.out;
}

INSTANTIATE_TEST_SUITE_P(
    Edits, FaultyProgram,
    ::testing::Values(
        Edit{"CppSentinel", "16236.cpp", "none = 999", "none = 40", "distance-sentinel (40 or more)"},
        Edit{"CppOldHeading", "17143.cpp", "shark.heading = d;", "", "direction-not-stored"},
        Edit{"CppUnlistedSentinel", "16236.cpp", "none = 999", "none = 41", ""},
        Edit{"CppUnlistedTopSpeed", "17143.cpp", "{s % (", "{s % 1000 % (", ""},
        Edit{"JavaOneWay", "17143.java", "%= 2 * (", "%= (", "one-way-period"},
        Edit{"JavaOldMarks", "21610.java", "Arrays.fill(row, false)", "", "marks-never-cleared"},
        Edit{"JavaUnlistedCorner", "21610.java", "y >= 0 && x >= 0", "y >= 0 && x >= 0 && x + y > 0", ""},
        Edit{"PythonLeftmost", "16236.py", "min(prey)", "min(prey, key=lambda p: p[::-1])", "leftmost-first"},
        Edit{"PythonNoClouds", "21610.py", "    d, s = map",
             "    if not clouds:\n        break\n    d, s = map", "stops-without-clouds"},
        Edit{"PythonUnlistedGrowth", "16236.py", "size + 1, 0", "size + 1, int(size == 4)", ""}),
    [](const auto& edit) { return edit.param.name; });

class RightProgram : public ::testing::TestWithParam<std::string> {};

TEST_P(RightProgram, PassesAndIsNotNamed) {
  const Finished run = stress(Folder(), GetParam(), sourceOf(GetParam()), "30");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_EQ(run.out.find("Diagnosis"), std::string::npos) << run.out;
  EXPECT_NE(run.out.find("Extremes:"), std::string::npos) << run.out;
}

INSTANTIATE_TEST_SUITE_P(Unedited, RightProgram, ::testing::Values("16236.cpp", "17143.java", "21610.py"),
                         [](const auto& file) { return file.param.substr(6) + file.param.substr(0, 5); });

}  // namespace
}  // namespace sharklab::testing
