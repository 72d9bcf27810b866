// Which lines run, how they branch and what they write where things go wrong, but not where they go right.
#pragma once

#include <map>
#include <span>
#include <string>

#include "stress/follow/segment.hpp"
#include "stress/suspects/outline.hpp"

namespace sharklab::stress {

struct Contrast {
  /// 1 for what happens in all failing segments and in no other, and 0 for what happens in all.
  double strength = 0;
  double of_running = 0;  ///< The same, for no more than that it runs.
  double in_failing = 0;  ///< 1 if it runs in all failing segments, and soon 0 with fewer.
  std::string why;
};

enum class SegmentKind { kCase, kStep };

/// For the statements that run in the first segment, which is a failing one.
std::map<const Statement*, Contrast> contrastOf(std::span<const Segment> segments,
                                                const SourceOutline& outline, SegmentKind kind);

}  // namespace sharklab::stress
