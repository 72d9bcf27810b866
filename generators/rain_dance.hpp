#pragma once

#include "generators/input_space.hpp"

namespace sharklab::rain_dance {

generators::InputSpace inputSpace();

}  // namespace sharklab::rain_dance
