// A change to an input's values need not leave them valid: the input is built again from what is left.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generators/construct/plan.hpp"

namespace sharklab::generators {

using format::Values;

/// Counts decide how many passes are kept or added, values are brought within their bounds, and conditions
/// are met by changing as little as can be. Nothing if that fails.
std::optional<std::string> rebuild(const Plan& plan, const Values& changed);

using Change = std::function<void(Values&)>;
using Changes = std::vector<Change>;

}  // namespace sharklab::generators
