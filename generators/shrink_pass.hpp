#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace sharklab::generators {

/// Variations on one input, boldest first. Each is built only when asked for, since there may be thousands.
struct Candidates {
  std::size_t count = 0;
  /// A valid input, or nothing where this variation does not apply. Owns all that it refers to.
  std::function<std::optional<std::string>(std::size_t index)> at;
};

/// One way to make an input simpler, such as dropping rows.
struct ShrinkPass {
  std::string name;
  std::function<Candidates(const std::string& input)> candidates;
  /// A way out of a local minimum. It costs many trials, so it runs only when no other pass helps.
  bool last_resort = false;
};

}  // namespace sharklab::generators
