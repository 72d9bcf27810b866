#pragma once

#include <vector>

#include "generators/shrink_pass.hpp"
#include "stress/custom/draw_edits.hpp"

namespace sharklab::stress {

/// Passes that shrink the recorded input by editing its draws and running the generator again. Every
/// candidate is something that the generator printed, and so is valid.
std::vector<generators::ShrinkPass> drawPasses(Recording start, Redraw redraw);

}  // namespace sharklab::stress
