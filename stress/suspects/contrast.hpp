// Which lines run, how they branch and what they change where things go wrong, but not where they go right.
#pragma once

#include <map>
#include <span>
#include <string>

#include "stress/evidence/split.hpp"
#include "stress/follow/segment.hpp"
#include "stress/slice/outline.hpp"

namespace sharklab::stress {

struct Contrast {
  Split split;
  std::string why;
};

enum class SegmentKind { kCase, kStep };

/// By line, for what the first segment does, which is a failing one. Leaves out what chance could explain.
std::map<int, Contrast> contrastOf(std::span<const Segment> segments, const Outline& outline,
                                   SegmentKind kind);

}  // namespace sharklab::stress
