// What inputSpace() is put together from.
#pragma once

#include <vector>

#include "generators/input_space.hpp"

namespace sharklab::rain_dance {

std::vector<generators::Strategy> strategies();
std::vector<generators::ShrinkPass> shrinkPasses();

}  // namespace sharklab::rain_dance
