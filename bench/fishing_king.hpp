#pragma once

#include "bench/problem.hpp"

namespace sharklab::fishing_king {

bench::Problem benchProblem();

}  // namespace sharklab::fishing_king
