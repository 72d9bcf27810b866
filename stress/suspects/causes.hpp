// Works back from a point of a run to the lines that led up to it. The source only chooses what to look up:
// each reason tells what the recording holds.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "runner/trace/recording.hpp"
#include "stress/inspection.hpp"
#include "stress/suspects/outline.hpp"

namespace sharklab::stress {

struct Cause {
  int distance = 0;  ///< The number of steps back.
  std::string why;
};

/// For the last visit of `line` before `moment`: the lines that last changed its variables, and the branch
/// that let it run. Then the same for those.
std::map<const Statement*, Cause> causesOf(int line, runner::Moment moment, const SourceOutline& outline,
                                           const runner::Recording& recording);

/// Of the program's main loop, which the run is in at `inside`.
std::optional<SuspectLine> lastTestOfLoop(const runner::Recording& recording, runner::Moment inside,
                                          const SourceOutline& outline);

}  // namespace sharklab::stress
