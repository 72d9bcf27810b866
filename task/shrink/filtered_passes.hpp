#pragma once

#include <functional>
#include <string>

#include "task/inputs.hpp"

namespace sharklab::task {

/// The same passes with only the candidates that are valid. `is_valid` may be costly, and so is asked last.
ShrinkStage filtered(ShrinkStage passes, const std::function<bool(const std::string&)>& is_valid);

}  // namespace sharklab::task
