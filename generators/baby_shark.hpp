#pragma once

#include "generators/input_space.hpp"

namespace sharklab::baby_shark {

generators::InputSpace inputSpace();

}  // namespace sharklab::baby_shark
