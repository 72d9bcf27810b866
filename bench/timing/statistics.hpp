// Statistics of timings. Every sample must hold at least one value.
#pragma once

#include <optional>
#include <span>
#include <vector>

namespace sharklab::bench {

using Values = std::span<const double>;

double mean(Values values);
double median(Values values);
double geometricMean(Values values);
double standardDeviation(Values values);

/// How many standard errors a two-sided interval of Student's t reaches to each side.
double studentFactor(std::size_t degrees_of_freedom, double confidence);

/// The median absolute deviation, as a fraction of the median.
double spread(Values values);
inline constexpr double kNoisySpread = 0.05;

/// The one-sided Mann-Whitney test, by its normal approximation: the chance that `later` would lie this far
/// above `earlier` if both came from one distribution.
double chanceOfBeingSoMuchHigher(Values earlier, Values later);

struct Point {
  double x = 0;
  double y = 0;
};

struct Exponent {
  double value = 0;
  double margin = 0;  ///< Of its 95% interval, which noise and a bend in the line both widen.
};

/// k in y = c × x^k, by least squares on logarithms. Nothing for fewer than three points, or if k is not
/// known to within 1. Requires positive points, in order of x.
std::optional<Exponent> fitExponent(std::span<const Point> points);

/// The same for the upper half of the points, since fixed costs hide growth in the lower half.
std::optional<Exponent> growthExponent(std::span<const Point> points);

}  // namespace sharklab::bench
