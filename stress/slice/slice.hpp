// Follows a wrong value backwards through a run: to the lines that wrote what it was made from, through
// calls, and to the tests that decided which of them ran.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "runner/trace/recording.hpp"
#include "stress/slice/outline.hpp"

namespace sharklab::stress {

struct Cause {
  int distance = 0;  ///< In steps back from the start.
  std::string why;  ///< How it bears on a line that is nearer. Empty at the start, unless that is the output.
};

/// By line.
using Slice = std::map<int, Cause>;

Slice sliceFromOutput(const Outline& outline, const runner::Recording& recording);
/// From the last visit of that line before the moment, or in the whole run.
Slice sliceFromLine(int line, std::optional<runner::Moment> moment, const Outline& outline,
                    const runner::Recording& recording);
/// From what the variables of that name hold at the moment.
Slice sliceFromVariable(const std::string& name, runner::Moment moment, const Outline& outline,
                        const runner::Recording& recording);

}  // namespace sharklab::stress
