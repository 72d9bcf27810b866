// How reports write numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/timing/results.hpp"

namespace sharklab::bench {

/// Three significant digits, in ns, µs, ms or s.
std::string formatSeconds(double seconds);

/// "7.42×".
std::string formatRatio(double ratio);

/// "0.97–1.04".
std::string formatInterval(const Ratio& ratio);

/// The median and its spread, as in "3.51 µs ±1%". A noisy figure starts with "~".
std::string formatTime(const Measurement& measurement);

/// Of the medians. It starts with "~" if the ratio is noisy from round to round.
std::string formatRatio(const Measurement& slower, const Measurement& faster);

/// "2.0 ±0.3".
std::string formatExponent(std::optional<Exponent> exponent);

/// "N (cells)", translated.
std::string formatAxis(std::string_view name, std::string_view unit);

}  // namespace sharklab::bench
