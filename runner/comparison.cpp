#include "runner/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::runner {
namespace {

constexpr std::size_t kShownWordBytes = 40;

std::optional<double> finiteNumber(std::string_view word) {
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc{} && end == word.data() + word.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

bool isClose(std::string_view expected, std::string_view actual, double tolerance) {
  const auto wanted = finiteNumber(expected);
  const auto given = finiteNumber(actual);
  // An error of exactly the tolerance must pass, though neither is exact in binary.
  constexpr double kRounding = 1e-15;
  return wanted && given &&
         std::abs(*wanted - *given) <= (tolerance + kRounding) * std::max(1.0, std::abs(*wanted));
}

bool agree(std::string_view expected, std::string_view actual, Leniency leniency) {
  return expected == actual || (leniency.tolerance && isClose(expected, actual, *leniency.tolerance)) ||
         (leniency.ignore_case && lowerCase(std::string(expected)) == lowerCase(std::string(actual)));
}

std::string shown(std::string_view word) {
  return word.empty() ? tr("the end of the output") : '"' + printable(word, kShownWordBytes) + '"';
}

}  // namespace

std::optional<std::string> firstDifference(std::string_view expected, std::string_view actual,
                                           Leniency leniency) {
  std::string_view rest = actual;
  while (true) {
    const std::string_view wanted = takeWord(expected);
    const std::string_view given = takeWord(rest);
    if (wanted.empty() && given.empty()) {
      return std::nullopt;
    }
    if (!agree(wanted, given, leniency)) {
      const std::string_view before = actual.substr(0, given.data() - actual.data());
      return tr("line {}, word {}: expected {}, got {}", 1 + std::ranges::count(before, '\n'),
                1 + splitWords(before.substr(before.rfind('\n') + 1)).size(), shown(wanted), shown(given));
    }
  }
}

std::string_view lastLines(std::string_view output, std::string_view expected) {
  auto wanted = std::max<std::ptrdiff_t>(
      1, std::ranges::count_if(splitLines(expected),
                               [](std::string_view line) { return !trimmed(line).empty(); }));
  std::string_view before = output;
  for (; wanted > 0; --wanted) {
    const std::size_t last_visible = before.find_last_not_of(kBlanks);
    before =
        before.substr(0, last_visible == std::string_view::npos ? 0 : before.rfind('\n', last_visible) + 1);
  }
  return output.substr(before.size());
}

}  // namespace sharklab::runner
