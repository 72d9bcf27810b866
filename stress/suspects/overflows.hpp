// Java's arithmetic wraps round without a sign, so the tracer watches it.
#pragma once

#include <span>
#include <vector>

#include "stress/follow/observe.hpp"
#include "stress/inspection.hpp"
#include "stress/slice/outline.hpp"

namespace sharklab::stress {

/// The lines that overflow in the first run, which is a failing one, and in hardly any that passes. Each
/// comes with the declarations of the `int` variables that it is about.
std::vector<SuspectLine> overflowsIn(std::span<const Observed> runs, const Outline& outline);

}  // namespace sharklab::stress
