#include "bench/timing/baseline.hpp"

#include <algorithm>

#include "bench/timing/context.hpp"
#include "bench/timing/statistics.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::bench {
namespace {

/// A busy neighbour can slow most repetitions of one benchmark, but seldom all; slower code slows its
/// fastest.
bool isHigher(Values earlier, Values later, double threshold) {
  return median(later) > median(earlier) * (1 + threshold) &&
         std::ranges::min(later) > std::ranges::min(earlier) * (1 + threshold) &&
         chanceOfBeingSoMuchHigher(earlier, later) < kSignificance;
}

/// Whether even samples that do not overlap at all would be significant.
bool areEnough(std::size_t earlier, std::size_t later) {
  return chanceOfBeingSoMuchHigher(std::vector(earlier, 0.0), std::vector(later, 1.0)) < kSignificance;
}

Difference differenceOf(const Measurement& before, const Measurement& now,
                        const BaselineComparison& comparison) {
  std::vector<double> scaled = now.cpu_seconds;
  for (double& seconds : scaled) {
    seconds /= comparison.machine_ratio;
  }
  Difference difference{now.name, median(before.cpu_seconds), median(now.cpu_seconds),
                        median(scaled) / median(before.cpu_seconds)};
  if (!areEnough(before.cpu_seconds.size(), scaled.size())) {
    difference.change = TimeChange::kTooFewRepetitions;
  } else if (isHigher(before.cpu_seconds, scaled, comparison.threshold)) {
    difference.change = TimeChange::kSlower;
  } else if (isHigher(scaled, before.cpu_seconds, comparison.threshold)) {
    difference.change = TimeChange::kFaster;
  }
  return difference;
}

std::vector<std::string> contextWarnings(const Results& before, const Results& now) {
  const auto valueIn = [](const Results& results, const char* key) {
    const auto found = results.context.find(key);
    return found == results.context.end() ? tr("unknown") : printable(found->second);
  };
  std::vector<std::string> warnings;
  for (const ContextField& field : kContextFields) {
    // Earlier releases recorded sharklab's own flags for a run of outside programs too.
    const bool is_comparable = field.key != std::string_view("flags") ||
                               before.context.contains(kSolverFlags) == now.context.contains(kSolverFlags);
    if (field.affects_speed && is_comparable && valueIn(before, field.key) != valueIn(now, field.key)) {
      warnings.push_back(tr("{} differs: {} in the baseline, {} now. Changes may be due to that.",
                            translated(field.title), valueIn(before, field.key), valueIn(now, field.key)));
    }
  }
  return warnings;
}

}  // namespace

std::size_t BaselineComparison::regressions() const {
  return std::ranges::count(differences, TimeChange::kSlower, &Difference::change);
}

BaselineComparison compare(const Results& before, const Results& now, double threshold) {
  BaselineComparison comparison{.threshold = threshold,
                                .machine_ratio = median(now.find(kFixedWorkload)->cpu_seconds) /
                                                 median(before.find(kFixedWorkload)->cpu_seconds),
                                .warnings = contextWarnings(before, now)};
  std::size_t unmatched = 0;
  for (const Measurement& measurement : now.measurements) {
    const Measurement* earlier = before.find(measurement.name);
    if (earlier == nullptr) {
      ++unmatched;
    } else if (measurement.name != kFixedWorkload) {
      comparison.differences.push_back(differenceOf(*earlier, measurement, comparison));
    }
  }
  if (unmatched > 0) {
    comparison.warnings.push_back(tr("Benchmarks that the baseline lacks were not compared: {}.", unmatched));
  }
  return comparison;
}

}  // namespace sharklab::bench
