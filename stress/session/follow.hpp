// Looks into a failing program's own run on the shrunk case.
#pragma once

#include <vector>

#include "runner/tracer.hpp"
#include "stress/inspection.hpp"
#include "stress/judge/judge.hpp"
#include "stress/problem.hpp"

namespace sharklab::stress {

/// What is known without a tracer: the source, the prints, and the line of a crash or of a sanitizer's
/// finding.
Inspection untracedRun(const runner::Program& program, const Trial& failure, const runner::Fault& finding);

/// Adds what the tracer shows. Throws Error or Interrupted, and then leaves `own` as it was.
void follow(const Judge& judge, const BuiltInProblem* rules, runner::Tracer& tracer, const Failure& shrunk,
            double seconds, Inspection& inspection);

}  // namespace sharklab::stress
