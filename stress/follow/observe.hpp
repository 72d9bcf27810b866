// Traces the shrunk case, and small cases to compare it with: its neighbours and some of the search's own.
#pragma once

#include <string>
#include <vector>

#include "naive/frame.hpp"
#include "runner/tracer.hpp"
#include "stress/frames.hpp"
#include "stress/judge/judge.hpp"

namespace sharklab::stress {

struct Observed {
  bool failed = false;  ///< Under the tracer.
  bool was_stopped = false;
  bool crashed = false;
  bool is_whole = false;  ///< Whether the program ended well, and nothing of either run is missing.
  runner::Recording recording;
  std::vector<Frame> frames;  ///< Of the right run. None unless the problem is built in.
};

Observed observe(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Case& tried,
                 double seconds, std::size_t most_steps = Trace::kMostFrames);

/// The shrunk case comes first. There are no others if it passes under the tracer. `seconds` bounds the
/// time that the others take.
std::vector<Observed> observeAround(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer,
                                    const Failure& shrunk, double seconds);

}  // namespace sharklab::stress
