#pragma once

#include "stress/problem.hpp"

namespace sharklab::rain_dance {

stress::Problem stressProblem();

}  // namespace sharklab::rain_dance
