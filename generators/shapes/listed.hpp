// Inputs that are listed by number, not drawn.
#pragma once

#include <string>

#include "generators/construct/plan.hpp"
#include "generators/input_space.hpp"

namespace sharklab::generators {

/// Sets the space's exhaustive inputs: for each of the smallest layouts, every combination of each field's
/// simplest few values. A combination that breaks a condition is mended, so some inputs occur twice.
void listTinyInputs(InputSpace& space, const SharedPlan& plan, const std::string& example);

/// Sets the space's inputs at the bounds: each field is at one end throughout, and all ends of the sizes
/// combine.
void listInputsAtBounds(InputSpace& space, const SharedPlan& plan, const std::string& example);

}  // namespace sharklab::generators
