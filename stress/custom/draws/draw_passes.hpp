#pragma once

#include <vector>

#include "stress/custom/draws/draw_edits.hpp"
#include "stress/judge/task.hpp"

namespace sharklab::stress {

/// Passes that shrink the recorded input by editing its draws and running the generator again. Every
/// candidate is something that the generator printed, if with unlikely draws. Only the sizes of an input over
/// `most_bytes` are lowered.
std::vector<ShrinkStage> drawStages(Recording start, Redraw redraw, std::size_t most_bytes);

}  // namespace sharklab::stress
