#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "stress/search/in_order.hpp"

namespace sharklab::stress {
namespace {

TEST(Search, FindsTheFirstFailureEvenIfALaterOneEndsSooner) {
  for (const int jobs : {2, 8}) {
    std::atomic<bool> later_one_failed = false;
    const Searched searched = tryInOrder({.jobs = jobs}, [&](std::uint64_t index) {
      if (index == 40) {
        later_one_failed.wait(false);
      } else if (index > 40) {
        later_one_failed = true;
        later_one_failed.notify_all();
      }
      return index < 40;
    });
    EXPECT_EQ(searched.failing_index, 40U);
    EXPECT_EQ(searched.cases, 41U);
  }
}

TEST(Search, ShardsCoverAllCasesWithoutOverlap) {
  std::mutex mutex;
  std::vector<std::uint64_t> tried;
  std::uint64_t counted = 0;
  for (const std::uint64_t number : {1, 2, 3}) {
    counted += tryInOrder({.cases = 100, .jobs = 4, .shard = {number, 3}}, [&](std::uint64_t index) {
                 const std::lock_guard lock(mutex);
                 tried.push_back(index);
                 return true;
               }).cases;
  }
  std::vector<std::uint64_t> all(100);
  std::iota(all.begin(), all.end(), 0);
  std::ranges::sort(tried);
  EXPECT_EQ(tried, all);
  EXPECT_EQ(counted, 100U);
}

std::vector<std::uint64_t> casesTried(const Budget& limits) {
  std::vector<std::uint64_t> tried;
  tryInOrder(limits, [&](std::uint64_t index) {
    tried.push_back(index);
    return true;
  });
  return tried;
}

TEST(Search, OnceTheTimeIsUpTriesOnlyTheRequiredCases) {
  using Indices = std::vector<std::uint64_t>;
  EXPECT_EQ(casesTried({.seconds = 0}), Indices{0});
  EXPECT_EQ(casesTried({.seconds = 0, .required = {0, 1, 7, 90}}), (Indices{0, 1, 7, 90}));
  EXPECT_EQ(casesTried({.seconds = 0, .required = {0, 1, 7, 90}, .shard = {2, 2}}), (Indices{1, 7}));
  EXPECT_EQ(casesTried({.cases = 90, .seconds = 0, .required = {0, 1, 7, 90}}), (Indices{0, 1, 7}));
}

TEST(Search, DoesNotCountTheCasesThatItSkipped) {
  const Searched searched =
      tryInOrder({.seconds = 0, .required = {7, 90}}, [](std::uint64_t index) { return index != 90; });
  EXPECT_EQ(searched.failing_index, 90U);
  EXPECT_EQ(searched.cases, 3U);
}

TEST(Search, ReportsWhileACaseRuns) {
  std::atomic<bool> reported = false;
  const auto wait_for_report = [&](std::uint64_t) {
    reported.wait(false);
    return true;
  };
  const auto report = [&](const Searched&) {
    reported = true;
    reported.notify_all();
  };
  EXPECT_EQ(tryInOrder({.cases = 1}, wait_for_report, report).cases, 1U);
}

TEST(Search, AnExceptionReachesTheCallerUnlessAnEarlierCaseFailed) {
  const auto failing_at = [](std::uint64_t failing) {
    return [failing](std::uint64_t index) {
      return index == 6 ? throw std::runtime_error("six") : index != failing;
    };
  };
  EXPECT_THROW(tryInOrder({.jobs = 4}, failing_at(7)), std::runtime_error);
  EXPECT_EQ(tryInOrder({.jobs = 4}, failing_at(5)).failing_index, 5U);
}

}  // namespace
}  // namespace sharklab::stress
