#include "bench/report/figures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "bench/statistics.hpp"

namespace sharklab::bench {
namespace {

std::string threeDigits(double value) {
  return fmt::format("{:.{}f}", value, value < 9.995 ? 2 : (value < 99.95 ? 1 : 0));
}

bool isNoisy(const Measurement& measurement) {
  return spread(measurement.cpu_seconds) > kNoisySpread;
}

}  // namespace

std::string formatSeconds(double seconds) {
  double value = seconds * 1e9;
  for (const char* unit : {"ns", "µs", "ms"}) {
    if (value < 999.5) {
      return fmt::format("{} {}", threeDigits(value), unit);
    }
    value /= 1000;
  }
  return threeDigits(value) + " s";
}

std::string formatRatio(double ratio) {
  return threeDigits(ratio) + "×";
}

std::string formatTime(const Measurement& measurement) {
  const std::string time = formatSeconds(median(measurement.cpu_seconds));
  if (measurement.cpu_seconds.size() == 1) {
    return time + " (once)";
  }
  return fmt::format("{}{} ±{:.0f}%", isNoisy(measurement) ? "~" : "", time,
                     100 * spread(measurement.cpu_seconds));
}

std::string formatRatio(const Measurement& slower, const Measurement& faster) {
  return (isNoisy(slower) || isNoisy(faster) ? "~" : "") +
         formatRatio(median(slower.cpu_seconds) / median(faster.cpu_seconds));
}

std::string formatExponent(std::optional<double> exponent) {
  // Adding zero turns -0.0 into 0.0.
  return exponent ? fmt::format("{:.1f}", std::round(*exponent * 10) / 10 + 0.0) : "–";
}

}  // namespace sharklab::bench
