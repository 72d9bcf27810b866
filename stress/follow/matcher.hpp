// Finds the variables that follow the reference's state. Each view is tried at each breakpoint, on all runs.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stress/follow/reading.hpp"

namespace sharklab::stress {

struct Match {
  Track track;
  Reading reading;
  /// For each run: how many of its stops agree, and whether the one after those differs.
  std::vector<std::size_t> agreeing;
  std::vector<bool> departs;
  std::size_t evidence = 0;  ///< The different changes of the state that the variable made too.
  bool holds_input = false;  ///< Whether it is right at the start of every run, and not just empty.
};

/// `runs` must outlive it, and begin with the shrunk case.
class Matcher {
 public:
  explicit Matcher(std::span<const Observed> observed);

  /// At most one for each track, and only if it is convincing; the best first. What has not been settled
  /// within the readings that a quiet machine makes in `seconds` is left out.
  [[nodiscard]] std::vector<Match> matches(double seconds) const;

  std::span<const Observed> runs;
  std::vector<Variables> variables;
  std::vector<Arrivals> arrivals;
  mutable double counted_seconds = 0;  ///< What its readings so far take on a quiet machine.
};

}  // namespace sharklab::stress
