#pragma once

#include <vector>

#include "generators/shrink_pass.hpp"

namespace sharklab::task {

/// Passes that know nothing of an input's format. They guess which numbers count a list and which point into
/// it, cut items out while keeping those numbers true, and lower values. A validator must see each candidate.
std::vector<generators::ShrinkPass> textPasses();

}  // namespace sharklab::task
