// Runs a failing program on more cases, at a cost that is counted and not timed.
#pragma once

#include <string_view>

#include "stress/judge/judge.hpp"

namespace sharklab::stress {

/// Work is counted in warm runs of a small case.
inline constexpr double kRunsPerOffer = 0.2;
inline constexpr double kBytesPerRun = 4000;

class SmallRuns {
 public:
  /// `judge` must outlive it.
  SmallRuns(const Judge& judge, const Failure& shrunk);

  /// The share of a number of runs that this program is given: less if each takes a new process.
  [[nodiscard]] double share() const;
  [[nodiscard]] std::size_t mostBytes() const { return most_bytes_; }
  /// Whether it is large, and far larger than the shrunk case, in its length or in one of its numbers.
  [[nodiscard]] bool isOutsize(std::string_view input) const;
  /// Its time limit is a short one.
  [[nodiscard]] Trial trialOf(const Case& tried) const;
  /// Whether a trial passed, and was held to as much as the shrunk case was.
  [[nodiscard]] bool passes(const Trial& trial) const;
  /// Whether it failed as the shrunk case does.
  [[nodiscard]] bool failsAlike(std::string_view input, const Trial& trial) const;
  [[nodiscard]] bool tookLong(const Trial& trial) const;
  /// In warm runs.
  [[nodiscard]] double costOf(const Trial& trial) const;

 private:
  [[nodiscard]] bool lacksAnswer(const Trial& trial) const { return failure_.expected && !trial.expected; }

  const Judge& judge_;
  Trial failure_;
  std::size_t most_bytes_;
  std::size_t most_digits_;
};

}  // namespace sharklab::stress
