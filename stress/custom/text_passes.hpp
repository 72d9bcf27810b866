#pragma once

#include <vector>

#include "generators/shrink_pass.hpp"

namespace sharklab::stress {

/// Passes that know nothing of an input's format: they drop lines, columns and characters while lowering the
/// numbers that may count them, and lower values. Many candidates are invalid, so a validator must see each.
std::vector<generators::ShrinkPass> textPasses();

}  // namespace sharklab::stress
