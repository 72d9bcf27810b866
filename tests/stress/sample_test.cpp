#include "stress/evidence/sample.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "task/description.hpp"
#include "task/make_task.hpp"
#include "tests/stress/fake_executor.hpp"

namespace sharklab::stress {
namespace {

runner::Run wrongOnMultiplesOfFive(const std::string& input) {
  return printing(std::stoi(input) % 5 == 0 ? "no" : input);
}

Sample sampleAt(const Judge& judge, const std::string& input, const SampleOptions& options = {}) {
  return sampleAround(judge, {{input}, judge.fresh({input})}, options);
}

std::vector<std::string> inputsIn(const Sample& sample) {
  std::vector<std::string> inputs;
  std::ranges::transform(sample, std::back_inserter(inputs),
                         [](const Sampled& one) { return one.tried.input; });
  return inputs;
}

TEST(SampleAround, MixesDistinctFailingAndPassingCasesWithTheirAnswers) {
  FakeExecutor program(wrongOnMultiplesOfFive);
  const Sample sample = sampleAt({echoTask(), program}, "5");
  const std::vector<std::string> inputs = inputsIn(sample);
  EXPECT_EQ(inputs.front(), "5");
  EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), inputs.size());
  for (const Sampled& one : sample) {
    EXPECT_EQ(one.tried.expected, one.tried.input);
    EXPECT_EQ(one.failed(), std::stoi(one.tried.input) % 5 == 0);
  }
  ASSERT_GE(sample.size(), 50);
  const auto failing_at_start =
      std::count_if(sample.begin(), sample.begin() + 10, std::mem_fn(&Sampled::failed));
  EXPECT_GE(failing_at_start, 4);
  EXPECT_LE(failing_at_start, 6);
}

TEST(SampleAround, IsTheSameWhereWarmRunsAreStoppedByTheClock) {
  FakeExecutor program(wrongOnMultiplesOfFive);
  const std::vector<std::string> when_quiet = inputsIn(sampleAt({echoTask(), program}, "5"));
  program.when_warm = [](const std::string& input) {
    return std::stoi(input) % 3 == 0 ? runner::Run{.ending = runner::Ending::kCpuLimit}
                                     : wrongOnMultiplesOfFive(input);
  };
  EXPECT_EQ(inputsIn(sampleAt({echoTask(), program}, "5")), when_quiet);
}

TEST(SampleAround, WaitsForFewRunsOfAProgramThatHangs) {
  FakeExecutor program([](const std::string&) { return runner::Run{.ending = runner::Ending::kCpuLimit}; });
  const Sample sample = sampleAt({echoTask(), program}, "5");
  EXPECT_GT(sample.size(), 1);
  EXPECT_LE(program.fresh_runs, 4);
}

TEST(SampleAround, TakesFewerCasesForLessEffort) {
  FakeExecutor program(wrongOnMultiplesOfFive);
  const Sample sample = sampleAt({echoTask(), program}, "5", {.effort = 0.1});
  EXPECT_GT(sample.size(), 5);
  EXPECT_LT(sample.size(), 20);
}

TEST(SampleAround, UsesTheTestsAndTheTrailWhereNothingElseMakesCases) {
  FakeExecutor program(wrongOnMultiplesOfFive);
  const Task task = echoTask({.first = {{"12345"}, {"7"}}, .are_all = true});
  EXPECT_EQ(inputsIn(sampleAt({task, program}, "5", {.trail = {"15", "4"}})),
            (std::vector<std::string>{"5", "12345", "7", "15", "4"}));
}

TEST(SampleAround, FindsSeveralFailingCasesOfARareFault) {
  TaskSpec spec;
  task::describeBy("a:1..1000000 b:1..1000000 c:1..1000000\n", "a.format", spec);
  Task task = makeTask(spec);
  task.oracle = std::make_shared<EchoOracle>();
  FakeExecutor program(
      [](const std::string& input) { return printing(input.starts_with("777123 ") ? "" : input); });
  const Sample sample = sampleAt({task, program}, "777123 1 1\n");
  EXPECT_GE(std::ranges::count_if(sample, &Sampled::failed), 15);
  const std::vector<std::string> inputs = inputsIn(sample);
  EXPECT_EQ(std::ranges::count(inputs, "777124 1 1\n"), 1) << "it passes, and differs in one value";
}

}  // namespace
}  // namespace sharklab::stress
