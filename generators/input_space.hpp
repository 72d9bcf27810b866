// All the ways to make and shrink the inputs of one problem. Inputs pass as text, in the judge's layout, so
// that the code above is written once for all problems.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/rng.hpp"
#include "generators/shrink_pass.hpp"

namespace sharklab::generators {

/// As in RapidCheck, a size from 0 to kFullSize says how much of its range a strategy may use.
inline constexpr int kFullSize = 100;

using Maker = std::function<std::string(Rng& rng, int size)>;

struct Strategy {
  std::string name;
  std::string description;
  Maker make;
  int weight = 1;      ///< Its share of a mix.
  bool large = false;  ///< Ignores the size, and may always give a maximum input.
  bool slow = false;   ///< At full size, one of the inputs that typical programs take longest on.
};

/// A strategy that always gives one of the largest and slowest inputs.
inline Strategy slowest(std::string name, std::string description, Maker make) {
  return {.name = std::move(name),
          .description = std::move(description),
          .make = std::move(make),
          .large = true,
          .slow = true};
}

struct InputSpace {
  /// Always holds tiny, uniform, boundary, maximum, worst-case and every-size. Over the sizes 0 to kFullSize,
  /// every-size gives each dimension of the input each of its values.
  std::vector<Strategy> strategies;
  /// Every input within tiny bounds, by index.
  std::uint64_t exhaustive_count = 0;
  std::function<std::string(std::uint64_t index)> exhaustive;
  std::vector<ShrinkPass> shrink_passes;
  /// Combinations of the input's exact bounds, by index.
  std::uint64_t bounds_count = 0;
  std::function<std::string(std::uint64_t index)> bounds;
  /// At most `limit` of them, spread over all.
  std::function<std::vector<std::string>(const std::string& input, std::size_t limit)> neighbours;

  /// Null if there is none of that name.
  [[nodiscard]] const Strategy* findStrategy(std::string_view name) const;
};

/// Requires the judge's layout, in which one space or line break follows each number.
std::size_t countNumbers(std::string_view input);

/// Runs the strategy's RapidCheck generator. The result depends on the arguments alone.
std::string generate(const Strategy& strategy, std::uint64_t seed, int size = kFullSize);

}  // namespace sharklab::generators
