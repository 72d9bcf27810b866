#include "stress/search/search.hpp"

#include <gtest/gtest.h>

#include "stress/search/rounds.hpp"
#include "tests/stress/fake_executor.hpp"

namespace sharklab::stress {
namespace {

/// Wrong from `wrong` on, and too slow on `slow`.
FakeExecutor::Behavior failingAt(int wrong, int slow = -1) {
  return [=](const std::string& input) {
    const int number = std::stoi(input);
    return number == slow ? runner::Run{.ending = runner::Ending::kCpuLimit}
                          : printing(number < wrong ? input : "no");
  };
}

TEST(ProgramSearch, FindsTheFirstFaultOnAnyNumberOfJobs) {
  for (const int jobs : {1, 4}) {
    FakeExecutor program(failingAt(40));
    const Findings found = searchCases({echoTask(), program}, {.cases = 1000, .jobs = jobs});
    EXPECT_EQ(found.fault.value().failing.input, "40");
    EXPECT_EQ(found.tally.cases, 41U);
  }
}

TEST(ProgramSearch, GoesOnAfterALimit) {
  FakeExecutor program(failingAt(40, 3));
  const Findings found = searchCases({echoTask(), program}, {.cases = 1000});
  EXPECT_EQ(found.over_limit.value().failing.input, "3");
  EXPECT_EQ(found.fault.value().failing.input, "40");
}

TEST(ProgramSearch, GivesUpOnAProgramThatFinishesNothing) {
  FakeExecutor program([](const std::string&) { return runner::Run{.ending = runner::Ending::kCpuLimit}; });
  const Findings found = searchCases({echoTask(), program}, {.cases = 1000});
  EXPECT_TRUE(found.was_ended);
  EXPECT_EQ(found.tally.cases, 1U) << "a short timeout shows nothing";
}

TEST(ProgramSearch, FilesComeFirstAndMayBeAll) {
  FakeExecutor program(failingAt(40));
  EXPECT_EQ(searchCases({echoTask({.first = {{"77", "a.in"}}}), program}, {.cases = 1000})
                .fault.value()
                .failing.origin,
            "a.in");
  const Findings only =
      searchCases({echoTask({.first = {{"1", "a.in"}}, .are_all = true}), program}, {.cases = 1000});
  EXPECT_FALSE(only.fault);
  EXPECT_EQ(only.tally.by_origin, (std::map<std::string, std::uint64_t>{{"file", 1}}));
}

TEST(ProgramSearch, AScheduleSeesEachTrialAndMayLeaveCasesOutOrStop) {
  class EvenUpToSix : public Schedule {
   public:
    std::optional<Turn> next(std::uint64_t index) override {
      return index % 2 == 0 ? std::optional(Turn{{std::to_string(index)}}) : std::nullopt;
    }
    bool observe(const Turn& /*turn*/, const Trial& trial) override {
      return (seen += trial.actual) != "0246";
    }

    std::string seen;
  } schedule;
  FakeExecutor program(printing);
  EXPECT_EQ(search({echoTask(), program}, schedule, {.cases = 1000}).tally.cases, 4U);
  EXPECT_EQ(schedule.seen, "0246");
}

}  // namespace
}  // namespace sharklab::stress
