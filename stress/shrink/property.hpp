// RapidCheck's runner, with a seed of our choosing and nothing printed.
#pragma once

#include <rapidcheck.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace sharklab::stress {

using Property = std::function<bool(const std::string& input)>;

/// Has RapidCheck draw one input and, if `holds` is false for it, shrink it. Returns the last input that
/// failed. Thread-safe, and deaf to RC_PARAMS. Exceptions reach the caller, and never count as failures.
std::optional<std::string> falsify(const Property& holds, const rc::Gen<std::string>& inputs,
                                   std::uint64_t seed);

}  // namespace sharklab::stress
