#pragma once

#include "bench/problem.hpp"

namespace sharklab::rain_dance {

bench::Problem benchProblem();

}  // namespace sharklab::rain_dance
