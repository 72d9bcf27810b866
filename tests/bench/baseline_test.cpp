#include "bench/timing/baseline.hpp"

#include <gtest/gtest.h>

#include "bench/timing/context.hpp"
#include "support/error.hpp"
#include "tests/support/shell.hpp"

namespace sharklab::bench {
namespace {

Measurement around(std::string_view name, double seconds, int repetitions = 7) {
  Measurement measurement{std::string(name)};
  for (int repetition = 0; repetition < repetitions; ++repetition) {
    measurement.cpu_seconds.push_back(seconds * (1 + 0.01 * repetition));
  }
  measurement.wall_seconds = measurement.cpu_seconds;
  return measurement;
}

Results runOf(double machine_seconds, Measurement measurement) {
  return {{{"cpu", "one"}}, {std::move(measurement), around(kFixedWorkload, machine_seconds)}};
}

TimeChange changeFromOneSecond(const Results& now, double threshold = kDefaultThreshold) {
  return compare(runOf(1, around("a", 1)), now, threshold).differences.at(0).change;
}

TEST(Baseline, AllowsForTheSpeedOfTheMachine) {
  EXPECT_EQ(changeFromOneSecond(runOf(1, around("a", 2))), TimeChange::kSlower);
  EXPECT_EQ(changeFromOneSecond(runOf(2, around("a", 2))), TimeChange::kNone);
  EXPECT_EQ(changeFromOneSecond(runOf(0.5, around("a", 1))), TimeChange::kSlower);
  EXPECT_EQ(changeFromOneSecond(runOf(1, around("a", 0.5))), TimeChange::kFaster);
}

TEST(Baseline, ARegressionIsOverTheThresholdAndSignificant) {
  EXPECT_EQ(changeFromOneSecond(runOf(1, around("a", 1.2))), TimeChange::kNone);
  EXPECT_EQ(changeFromOneSecond(runOf(1, around("a", 1.2)), 0.1), TimeChange::kSlower);
  EXPECT_EQ(changeFromOneSecond(runOf(1, around("a", 5, 2))), TimeChange::kTooFewRepetitions);

  Measurement disturbed = around("a", 2);
  disturbed.cpu_seconds[3] = 1.1;
  EXPECT_EQ(changeFromOneSecond(runOf(1, disturbed)), TimeChange::kNone);
}

TEST(Baseline, WarnsOfAnotherMachineAndOfOtherBenchmarks) {
  const Results before = runOf(1, around("a", 1));
  Results now = before;
  EXPECT_TRUE(compare(before, now, kDefaultThreshold).warnings.empty());
  now.context["cpu"] = "two";
  EXPECT_EQ(compare(before, now, kDefaultThreshold).warnings.at(0),
            "CPU differs: one in the baseline, two now. Changes may be due to that.");
  const BaselineComparison unrelated = compare(before, runOf(1, around("b", 1)), kDefaultThreshold);
  EXPECT_TRUE(unrelated.differences.empty());
  EXPECT_EQ(unrelated.warnings.at(0), "Benchmarks that the baseline lacks were not compared: 1.");
}

TEST(Baseline, WarnsOfOtherFlagsOnlyIfBothRunsRecordedThoseOfThePrograms) {
  Results before = runOf(1, around("a", 1));
  Results now = before;
  before.context["flags"] = "-O3";
  now.context.insert({{"flags", "g++ -O2"}, {kSolverFlags, "-O3"}});
  EXPECT_TRUE(compare(before, now, kDefaultThreshold).warnings.empty());
  before.context[kSolverFlags] = "-O3";
  EXPECT_EQ(compare(before, now, kDefaultThreshold).warnings.size(), 1);
}

TEST(ResultsFile, ReadsBackWhatWasWritten) {
  const testing::Folder folder;
  const Results written = runOf(1, around("17143/program/size/2/\"한\\|.py", 0.25));
  for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
    const Results read = readResults(folder.write("results.json", mark + toJson(written)));
    EXPECT_EQ(read.context, written.context);
    const Measurement* measurement = read.find(written.measurements[0].name);
    ASSERT_NE(measurement, nullptr);
    ASSERT_EQ(measurement->cpu_seconds.size(), 7);
    EXPECT_DOUBLE_EQ(measurement->cpu_seconds[0], 0.25);
  }
}

TEST(ResultsFile, SaysHowItIsDamaged) {
  const testing::Folder folder;
  const auto withRow = [](const std::string& fields) {
    return R"({"context": {}, "benchmarks": [{"name": "a", "run_type": "iteration", )" + fields + "}]}";
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "it is empty or cut short"},
      {toJson(runOf(1, around("a", 1))).substr(0, 500), "it is empty or cut short"},
      {"{,}", "it is not valid JSON at byte 2"},
      {"[1e999]", "it holds a number that is too large"},
      {"[]", "\"context\" is missing or of the wrong type"},
      {R"({"context": {}, "benchmarks": [3]})", "\"name\" is missing or of the wrong type"},
      {withRow(R"("time_unit": "ns", "cpu_time": "1")"),
       "in a, \"cpu_time\" is missing or of the wrong type"},
      {withRow(R"("time_unit": "ns", "cpu_time": -1)"), "in a, \"cpu_time\" must be a positive number"},
      {withRow(R"("time_unit": "h")"), "in a, \"time_unit\" must be ns, us, ms or s"},
      {withRow(R"("time_unit": "s", "cpu_time": 1, "real_time": 1)"),
       "it lacks the benchmark machine/fixed/workload, against which times are compared"}};
  for (const auto& [content, cause] : cases) {
    const std::string path = folder.write("damaged.json", content);
    try {
      readResults(path);
      ADD_FAILURE() << content;
    } catch (const Error& error) {
      EXPECT_EQ(error.what(),
                std::string(path).append(" is not a results.json of sharklab bench: ").append(cause));
    }
  }
}

}  // namespace
}  // namespace sharklab::bench
