#include "bench/timing/statistics.hpp"

#include <gtest/gtest.h>

#include "bench/report/figures.hpp"

namespace sharklab::bench {
namespace {

using Numbers = std::vector<double>;

TEST(Statistics, MedianAndSpreadIgnoreAnOutlier) {
  const Numbers values{10, 1000, 9, 11, 8};
  EXPECT_DOUBLE_EQ(median(values), 10);
  EXPECT_DOUBLE_EQ(spread(values), 0.1);
  EXPECT_DOUBLE_EQ(median(Numbers{1, 2, 3, 10}), 2.5);
  EXPECT_DOUBLE_EQ(standardDeviation(Numbers{1, 3, 5}), 2);
}

TEST(Statistics, MannWhitneyIsOneSided) {
  const Numbers low{1, 2, 3, 4, 5};
  const Numbers high{6, 7, 8, 9, 10};
  // U = 25, with mean 12.5 and variance 275/12, so z = 2.507 after the continuity correction.
  EXPECT_NEAR(chanceOfBeingSoMuchHigher(low, high), 0.0061, 0.0001);
  EXPECT_GT(chanceOfBeingSoMuchHigher(high, low), 0.99);
  EXPECT_GT(chanceOfBeingSoMuchHigher(low, low), 0.5);
}

TEST(Statistics, TheExponentComesFromTheLargerSizes) {
  std::vector<Point> points;
  for (const double x : {1, 2, 4, 100, 200, 400}) {
    points.push_back({x, 1000 + x * x * x});
  }
  EXPECT_NEAR(growthExponent(points).value().value, 3, 0.01);
  EXPECT_FALSE(growthExponent(std::span(points).first(2)));
}

TEST(Statistics, AnExponentThatIsNoiseIsLeftOut) {
  const Exponent clear = fitExponent(std::vector<Point>{{1, 1.1}, {2, 3.7}, {4, 17}, {8, 60}}).value();
  EXPECT_NEAR(clear.value, 2, clear.margin);
  EXPECT_LT(clear.margin, 0.4);
  EXPECT_FALSE(fitExponent(std::vector<Point>{{13, 1}, {16, 2}, {20, 2.5}}));
  EXPECT_FALSE(fitExponent(std::vector<Point>{{13, 169}, {16, 256}, {20, 400}}));
}

TEST(Figures, HaveThreeDigitsAndAUnit) {
  EXPECT_EQ(formatSeconds(4.567e-10), "0.46 ns");
  EXPECT_EQ(formatSeconds(999.7e-9), "1.00 µs");
  EXPECT_EQ(formatSeconds(0.01234), "12.3 ms");
  EXPECT_EQ(formatSeconds(9.999), "10.0 s");
  EXPECT_EQ(formatExponent(Exponent{-0.01, 0.12}), "0.0 ±0.2");
}

TEST(Figures, NoiseIsMarked) {
  const Measurement steady{.cpu_seconds = {0.99, 1, 1.01}};
  const Measurement drifting{.cpu_seconds = {1, 2, 3}};
  const Measurement drifting_alike{.cpu_seconds = {5, 10, 15}};
  EXPECT_EQ(formatTime(steady), "1.00 s ±1%");
  EXPECT_EQ(formatTime(drifting), "~2.00 s ±50%");
  EXPECT_EQ(formatRatio(drifting, steady), "~2.00×");
  EXPECT_EQ(formatRatio(drifting_alike, drifting), "5.00×");
}

}  // namespace
}  // namespace sharklab::bench
