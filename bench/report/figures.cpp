#include "bench/report/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "bench/timing/statistics.hpp"
#include "support/messages.hpp"

namespace sharklab::bench {
namespace {

std::string threeDigits(double value) {
  return fmt::format("{:.{}f}", value, value < 9.995 ? 2 : (value < 99.95 ? 1 : 0));
}

/// A small ratio keeps two digits.
std::string ratioDigits(double ratio) {
  return ratio < 0.0995 ? fmt::format("{:#.2g}", ratio) : threeDigits(ratio);
}

bool isNoisy(const Measurement& measurement) {
  return spread(measurement.cpu_seconds) > kNoisySpread;
}

/// Contenders run back to back in each round, so a slow spell that hits both leaves their ratio steady.
bool isNoisy(const Measurement& slower, const Measurement& faster) {
  if (slower.cpu_seconds.size() != faster.cpu_seconds.size()) {
    return isNoisy(slower) || isNoisy(faster);
  }
  std::vector<double> ratios = slower.cpu_seconds;
  std::ranges::transform(ratios, faster.cpu_seconds, ratios.begin(), std::divides{});
  return spread(ratios) > kNoisySpread;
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
  return ratioDigits(ratio) + "×";
}

std::string formatInterval(const Ratio& ratio) {
  return ratioDigits(ratio.low) + "–" + ratioDigits(ratio.high);
}

std::string formatTime(const Measurement& measurement) {
  const std::string time = formatSeconds(median(measurement.cpu_seconds));
  if (measurement.cpu_seconds.size() == 1) {
    return tr("{} (once)", time);
  }
  return fmt::format("{}{} ±{:.0f}%", isNoisy(measurement) ? "~" : "", time,
                     100 * spread(measurement.cpu_seconds));
}

std::string formatRatio(const Measurement& slower, const Measurement& faster) {
  return (isNoisy(slower, faster) ? "~" : "") +
         formatRatio(median(slower.cpu_seconds) / median(faster.cpu_seconds));
}

std::string formatExponent(std::optional<Exponent> exponent) {
  // Adding zero turns -0.0 into 0.0.
  return exponent ? fmt::format("{:.1f} ±{:.1f}", std::round(exponent->value * 10) / 10 + 0.0,
                                std::ceil(exponent->margin * 10) / 10)
                  : "–";
}

std::string formatAxis(std::string_view name, std::string_view unit) {
  return fmt::format("{} ({})", translated(name), translated(unit));
}

}  // namespace sharklab::bench
