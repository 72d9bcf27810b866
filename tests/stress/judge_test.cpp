#include "stress/judge/judge.hpp"

#include <gtest/gtest.h>

#include "task/several_tests.hpp"
#include "tests/stress/fake_executor.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

TEST(Judge, ComparesWithTheOraclesAnswerOrTheOneThatCameWithTheCase) {
  FakeExecutor program([](const std::string&) { return printing("7\n"); });
  const Judge judge(echoTask(), program);
  EXPECT_TRUE(judge.fresh({"7"}).passed());
  const Trial wrong = judge.fresh({"8"});
  EXPECT_EQ(wrong.fault.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(wrong.expected, "8");
  EXPECT_EQ(wrong.actual, "7\n");
  EXPECT_TRUE(judge.fresh({"8", "file", "7"}).passed());
}

TEST(Judge, AnUnreliableAnswerIsNotHeldAgainstTheProgramButACrashIs) {
  FakeExecutor wrong([](const std::string&) { return printing("0"); });
  const Trial trial = Judge(echoTask(), wrong).fresh({"13"});
  EXPECT_TRUE(trial.passed());
  EXPECT_FALSE(trial.is_checked);
  FakeExecutor crashing([](const std::string&) { return runner::Run{.code = 1}; });
  EXPECT_EQ(Judge(echoTask(), crashing).fresh({"13"}).fault.verdict, Verdict::kRuntimeError);
}

TEST(Judge, AWarmPassStandsUnlessItIsDoubleChecked) {
  FakeExecutor program(printing);
  const Judge judge(echoTask(), program);
  EXPECT_TRUE(judge.decide({"1"}, WarmPass::kTrusted).passed());
  EXPECT_EQ(program.fresh_runs, 0);
  program.when_fresh = [](const std::string&) { return printing("other"); };
  EXPECT_FALSE(judge.decide({"1"}, WarmPass::kDoubleChecked).passed());
  EXPECT_FALSE(program.runsWarm());
}

TEST(Judge, AFailureInAWarmRunnerAloneEndsItsUseAndIsNotReported) {
  FakeExecutor program(printing);
  program.when_warm = [](const std::string&) { return printing("stale"); };
  EXPECT_TRUE(Judge(echoTask(), program).decide({"1"}, WarmPass::kTrusted).passed());
  EXPECT_FALSE(program.runsWarm());
}

TEST(Judge, PrintsBeforeTheAnswerAreKnownAndCanBeIgnored) {
  FakeExecutor program([](const std::string& input) { return printing("debug\n" + input); });
  const Judge judge(echoTask(), program);
  EXPECT_TRUE(judge.fresh({"5"}).only_extra_output);
  EXPECT_TRUE(judge.with(AnswerPlace::kLastLine).fresh({"5"}).passed());
}

TEST(Judge, TheProtocolDecidesWhatIsSentAndWhatIsTheAnswer) {
  FakeExecutor program([](const std::string& input) { return printing(input == "1\n5" ? "#1 5\n" : ""); });
  EXPECT_FALSE(Judge(echoTask(), program).fresh({"5"}).passed());
  EXPECT_TRUE(Judge(task::behindTestCount(echoTask()), program).fresh({"5"}).passed());
}

}  // namespace
}  // namespace sharklab::stress
