// Plain properties of an input, in the names of its format.
#pragma once

#include "stress/evidence/trait.hpp"
#include "task/inputs.hpp"

namespace sharklab::stress {

/// Only those that the shrunk case has, and none without a format. `inputs` must outlive the result.
Traits inputTraits(const Inputs& inputs, const Case& shrunk);

}  // namespace sharklab::stress
