#include "bench/timing/ranking.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace sharklab::bench {
namespace {

using Times = std::vector<double>;

/// A machine whose speed drifts from round to round, and on which one run in twenty is half as slow again.
class NoisyMachine {
 public:
  std::vector<Rank> race(const Times& true_seconds, int rounds) {
    std::vector<Times> times(true_seconds.size());
    for (int round = 0; round < rounds; ++round) {
      const double drift = std::exp(uniform());
      for (std::size_t program = 0; program < times.size(); ++program) {
        const double noise = std::exp(0.3 * uniform());
        times[program].push_back(true_seconds[program] * drift * noise * (uniform() < 0.05 ? 1.5 : 1));
      }
    }
    return placesOf({times.begin(), times.end()});
  }

  /// In how many of 1,000 races the places meet the condition.
  template <class Condition>
  int count(const Times& true_seconds, int rounds, Condition holds) {
    int met = 0;
    for (int lineup = 0; lineup < 1000; ++lineup) {
      met += holds(race(true_seconds, rounds)) ? 1 : 0;
    }
    return met;
  }

 private:
  double uniform() { return static_cast<double>(random_()) / std::mt19937::max(); }

  std::mt19937 random_{1};
};

bool allTie(const std::vector<Rank>& places) {
  return std::ranges::all_of(places, [](const Rank& place) { return place.rank == 1 && place.tied; });
}

TEST(PairedRatio, IsStudentsIntervalForTheLogarithms) {
  // The logarithms have mean 1 and standard error 0.1/√3, and t(2) is 9.925 at 99%.
  const Ratio ratio = pairedRatio(Times{std::exp(0.9), 2 * std::exp(1.0), 5 * std::exp(1.1)}, Times{1, 2, 5});
  EXPECT_NEAR(std::log(ratio.value), 1, 1e-9);
  EXPECT_NEAR(std::log(ratio.low), 1 - 0.573 - kBiasBetweenCopies, 1e-3);
  EXPECT_NEAR(std::log(ratio.high), 1 + 0.573 + kBiasBetweenCopies, 1e-3);
}

TEST(Ranking, CopiesTie) {
  for (const int rounds : {6, 200}) {
    EXPECT_GE(NoisyMachine().count({1, 1}, rounds, allTie), 980) << rounds;
    EXPECT_GE(NoisyMachine().count(Times(8, 1), rounds, allTie), 960) << rounds;
    EXPECT_GE(NoisyMachine().count({1, 1.015}, rounds, allTie), 980) << rounds;
  }
}

TEST(Ranking, TwiceTheWorkLosesEvenBehindALongerStartUp) {
  const auto firstLoses = [](const std::vector<Rank>& places) { return places[0].rank == 2; };
  EXPECT_GE(NoisyMachine().count({2, 1}, 6, firstLoses), 980);
  EXPECT_EQ(NoisyMachine().count({2, 1}, 18, firstLoses), 1000);
  EXPECT_EQ(NoisyMachine().count({1.4, 1.2}, 200, firstLoses), 1000);
}

TEST(Ranking, TheIntervalHoldsTheTrueRatio) {
  const auto holdsThree = [](const std::vector<Rank>& places) {
    return places[1].ratio.low <= 3 && 3 <= places[1].ratio.high;
  };
  EXPECT_GE(NoisyMachine().count({1, 3}, 6, holdsThree), 980);
}

TEST(Ranking, TiesShareARankBehindTheFastestToo) {
  const std::vector<Rank> places = NoisyMachine().race({9, 3, 1, 3}, 50);
  std::vector<std::pair<std::size_t, bool>> ranks(places.size());
  std::ranges::transform(places, ranks.begin(),
                         [](const Rank& one) { return std::pair(one.rank, one.tied); });
  EXPECT_EQ(ranks, (decltype(ranks){{4, false}, {2, true}, {1, false}, {2, true}}));
  EXPECT_EQ(places[2].ratio.value, 1);
  EXPECT_NEAR(places[0].ratio.value, 9, 0.9);
}

}  // namespace
}  // namespace sharklab::bench
