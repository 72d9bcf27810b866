#pragma once

#include "stress/problem.hpp"

namespace sharklab::fishing_king {

stress::Problem stressProblem();

}  // namespace sharklab::fishing_king
