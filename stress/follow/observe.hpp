// Traces the cases of a sample. All seconds here are counted ones, as in runner::Traced.
#pragma once

#include <string>
#include <vector>

#include "naive/frame.hpp"
#include "runner/tracer.hpp"
#include "stress/evidence/sample.hpp"
#include "stress/frames.hpp"
#include "stress/judge/judge.hpp"

namespace sharklab::stress {

struct Observed {
  bool failed = false;  ///< Under the tracer.
  bool was_stopped = false;
  bool crashed = false;
  bool is_whole = false;  ///< Whether the program ended well, and nothing of either run is missing.
  double counted_seconds = 0;
  runner::Recording recording;
  std::vector<Frame> frames;  ///< Of the right run. None unless the problem is built in.
};

Observed observe(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Case& tried,
                 double seconds, std::size_t most_steps = Trace::kMostFrames);

/// For SampleOptions::effort, from the steps that the program takes on the shrunk case.
double samplingEffort(const Judge& judge, runner::Tracer& tracer, const Failure& shrunk);

/// As many cases from the start of the sample as `seconds` allows, in its order. There is only the shrunk one
/// if that passes under the tracer. Others are left out if the tracer has to stop them.
std::vector<Observed> observeAround(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer,
                                    const Sample& sample, double seconds, int jobs = 1);

}  // namespace sharklab::stress
