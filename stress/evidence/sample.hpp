// The small cases from which a failure is explained: some that fail as the shrunk one does, and some that
// pass.
#pragma once

#include <string>
#include <vector>

#include "stress/judge/judge.hpp"

namespace sharklab::stress {

struct BuiltInProblem;

struct Sampled {
  Case tried;  ///< With its answer, if that is known.
  /// But for the shrunk case, a time limit is a short one: the run might have ended within the problem's.
  Trial trial;

  [[nodiscard]] bool failed() const { return !trial.passed(); }
};

/// The shrunk case comes first. Any start of it is a fair mix of failing and passing cases, and of neighbours
/// and others.
using Sample = std::vector<Sampled>;

struct SampleOptions {
  /// With these, short runs in which something moves are preferred.
  const BuiltInProblem* rules = nullptr;
  /// Inputs that were tried while shrinking. They are the neighbours where no format makes any.
  std::vector<std::string> trail;
  /// Scales the number of runs. Less than 1 for a program of which each run is dear.
  double effort = 1;
};

/// The same on every run, since it counts cases and never seconds.
Sample sampleAround(const Judge& judge, const Failure& shrunk, const SampleOptions& options = {});

}  // namespace sharklab::stress
