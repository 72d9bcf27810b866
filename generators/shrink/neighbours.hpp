#pragma once

#include <string>
#include <vector>

#include "generators/construct/plan.hpp"
#include "generators/input_space.hpp"

namespace sharklab::generators {

/// At most `limit` of the valid inputs that differ from this one in one thing, spread over all of them.
std::vector<std::string> neighboursOf(const Plan& plan, const std::string& input, std::size_t limit);

}  // namespace sharklab::generators
