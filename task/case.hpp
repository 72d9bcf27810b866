#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace sharklab {

struct Case {
  std::string input;
  /// "sample", "exhaustive", "bounds", a strategy's name, "generator", or a file's name.
  std::string origin;
  std::optional<std::string> expected;          ///< The answer that came with the input, if any did.
  std::optional<std::uint64_t> generator_seed;  ///< The seed of the generator that printed it, if one did.
};

/// Makes a case that is too large to keep at hand. Nothing if it is left out, being invalid.
using LazyCase = std::function<std::optional<Case>()>;

}  // namespace sharklab
