#pragma once

#include "stress/judge/judge.hpp"

namespace sharklab::stress {

/// As quick as Judge::quick() for a run that ends. But the clock stops a warm run, which a busy machine can
/// cause, so here only `seconds` of CPU time in a fresh process show that a run does not end.
Trial steadyTrial(const Judge& judge, const Case& tried, double seconds);

}  // namespace sharklab::stress
