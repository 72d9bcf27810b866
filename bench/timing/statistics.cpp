#include "bench/timing/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/linear_regression.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <cmath>

namespace sharklab::bench {

namespace statistics = boost::math::statistics;

constexpr std::size_t kFewestPoints = 3;

double mean(Values values) {
  return statistics::mean(values.begin(), values.end());
}

double median(Values values) {
  std::vector<double> reordered(values.begin(), values.end());
  return statistics::median(reordered);
}

double geometricMean(Values values) {
  std::vector<double> logarithms(values.size());
  std::ranges::transform(values, logarithms.begin(), [](double value) { return std::log(value); });
  return std::exp(mean(logarithms));
}

double standardDeviation(Values values) {
  return values.size() < 2 ? 0 : std::sqrt(statistics::sample_variance(values.begin(), values.end()));
}

double studentFactor(std::size_t degrees_of_freedom, double confidence) {
  return quantile(boost::math::students_t(static_cast<double>(degrees_of_freedom)), (1 + confidence) / 2);
}

double spread(Values values) {
  // median_absolute_deviation in Boost 1.74 forgets to subtract the centre.
  const double centre = median(values);
  std::vector<double> deviations(values.size());
  std::ranges::transform(values, deviations.begin(), [&](double value) { return std::abs(value - centre); });
  return median(deviations) / centre;
}

double chanceOfBeingSoMuchHigher(Values earlier, Values later) {
  double wins = 0;
  for (const double before : earlier) {
    for (const double after : later) {
      wins += after > before ? 1 : (after == before ? 0.5 : 0);
    }
  }
  const auto pairs = static_cast<double>(earlier.size() * later.size());
  const double deviation = std::sqrt(pairs * static_cast<double>(earlier.size() + later.size() + 1) / 12);
  return std::erfc((wins - 0.5 - pairs / 2) / deviation / std::sqrt(2.0)) / 2;
}

std::optional<Exponent> fitExponent(std::span<const Point> points) {
  // A few points can lie on a line by chance, but no time is known better than this.
  constexpr double kLeastError = 0.03;
  if (points.size() < kFewestPoints) {
    return std::nullopt;
  }
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Point point : points) {
    xs.push_back(std::log(point.x));
    ys.push_back(std::log(point.y));
  }
  const auto [intercept, slope] = statistics::simple_ordinary_least_squares(xs, ys);
  double squares = 0;
  for (std::size_t index = 0; index < xs.size(); ++index) {
    squares += std::pow(ys[index] - intercept - slope * xs[index], 2);
  }
  const std::size_t freedom = points.size() - 2;
  const double error = std::max(std::sqrt(squares / static_cast<double>(freedom)), kLeastError);
  const double margin = studentFactor(freedom, 0.95) * error / standardDeviation(xs) / std::sqrt(freedom + 1);
  return margin < 1 ? std::optional(Exponent{slope, margin}) : std::nullopt;
}

std::optional<Exponent> growthExponent(std::span<const Point> points) {
  return fitExponent(points.last(std::min(points.size(), std::max(kFewestPoints, points.size() / 2))));
}

}  // namespace sharklab::bench
