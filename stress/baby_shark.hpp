#pragma once

#include "stress/problem.hpp"

namespace sharklab::baby_shark {

stress::Problem stressProblem();

}  // namespace sharklab::baby_shark
