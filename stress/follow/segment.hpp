#pragma once

#include "runner/trace/recording.hpp"

namespace sharklab::stress {

/// A part of a run, or all of it, that went right or wrong.
struct Segment {
  const runner::Recording* recording = nullptr;
  runner::Moment begin = 0;
  runner::Moment end = 0;
  bool failed = false;
};

}  // namespace sharklab::stress
