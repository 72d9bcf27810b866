// What inputSpace() is put together from.
#pragma once

#include <vector>

#include "generators/input_space.hpp"

namespace sharklab::baby_shark {

std::vector<generators::Strategy> strategies();
std::vector<generators::ShrinkPass> shrinkPasses();

}  // namespace sharklab::baby_shark
