#pragma once

#include "generators/input_space.hpp"

namespace sharklab::fishing_king {

generators::InputSpace inputSpace();

}  // namespace sharklab::fishing_king
