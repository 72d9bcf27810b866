#pragma once

#include "bench/problem.hpp"

namespace sharklab::baby_shark {

bench::Problem benchProblem();

}  // namespace sharklab::baby_shark
