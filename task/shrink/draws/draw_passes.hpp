#pragma once

#include <vector>

#include "task/inputs.hpp"
#include "task/shrink/draws/draw_edits.hpp"

namespace sharklab::task {

/// Passes that shrink the recorded input by editing its draws and running the generator again. Every
/// candidate is something that the generator printed, if with unlikely draws. Only the sizes of an input over
/// `most_bytes` are lowered.
std::vector<ShrinkStage> drawStages(DrawnInput start, Redraw redraw, std::size_t most_bytes);

}  // namespace sharklab::task
