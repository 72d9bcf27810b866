#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sharklab::stress {

struct Case {
  std::string input;
  std::string origin;  ///< "sample", "exhaustive", a strategy's name, "generator", or a file's name.
  std::optional<std::string> expected;          ///< Where it came with the input.
  std::optional<std::uint64_t> generator_seed;  ///< Where the user's generator printed it.
};

}  // namespace sharklab::stress
