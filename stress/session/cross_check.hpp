#pragma once

#include "stress/problem.hpp"
#include "stress/result.hpp"
#include "stress/settings.hpp"

namespace sharklab::stress {

/// Has RapidCheck check that the problem's solver equals its reference at every checkpoint, and shrink the
/// first input on which it does not. Every strategy gets its least cases, however short the time.
Result crossCheckSolver(const BuiltInProblem& problem, const GivenCases& given, Settings settings);

}  // namespace sharklab::stress
