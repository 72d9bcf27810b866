#pragma once

#include "bench/experiment.hpp"

namespace sharklab::fishing_king {

/// Four ways to move one shark for one second, against its speed.
bench::Study motionStudy();

}  // namespace sharklab::fishing_king
