// Compares a run with an earlier one. A machine's speed drifts between runs, so every time is first divided
// by that of the fixed workload in its own run.
#pragma once

#include <string>
#include <vector>

#include "bench/timing/results.hpp"

namespace sharklab::bench {

/// Unchanged benchmarks of a few nanoseconds differ by up to half between runs on a shared machine.
inline constexpr double kDefaultThreshold = 0.6;
inline constexpr double kSignificance = 0.01;

enum class TimeChange { kNone, kFaster, kSlower, kTooFewRepetitions };

struct Difference {
  std::string name;
  double seconds_before = 0;
  double seconds_now = 0;
  double ratio = 1;  ///< Now over before, after allowing for the machine.
  TimeChange change = TimeChange::kNone;
};

struct BaselineComparison {
  double threshold = kDefaultThreshold;
  double machine_ratio = 1;  ///< The fixed workload's time, now over before.
  std::vector<Difference> differences;
  std::vector<std::string> warnings;

  [[nodiscard]] std::size_t regressions() const;
};

/// A change counts if it is significant, and both the median and the fastest repetition moved by more than
/// `threshold`. Both runs must hold kFixedWorkload.
BaselineComparison compare(const Results& before, const Results& now, double threshold);

}  // namespace sharklab::bench
