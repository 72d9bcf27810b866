// Lets the diagnosis ask a user's program for more outputs.
#pragma once

#include "stress/diagnosis/probe.hpp"
#include "stress/judge/judge.hpp"
#include "stress/session/minimize.hpp"

namespace sharklab::stress {

/// Extra output and undefined behavior are their own reason. Probes of a flaky program prove nothing, nor do
/// short timeouts on a large input.
bool canBeProbed(const Minimized& minimized);

/// For one thread.
Probe probeOf(const Judge& judge, const Trial& failure);

}  // namespace sharklab::stress
