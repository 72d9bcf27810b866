// What every problem states about itself, and the vocabulary that its solutions share.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/messages.hpp"

namespace sharklab {

using Answer = std::int64_t;

/// Both ends are included.
struct Range {
  int min;
  int max;

  [[nodiscard]] constexpr bool contains(std::int64_t value) const { return min <= value && value <= max; }
};

struct Sample {
  std::string input;
  std::string output;  ///< Without its last line break.
};

struct ProblemInfo {
  std::string_view id;
  std::string_view slug;
  std::string_view title;
  std::vector<std::string_view> korean_titles;
  double time_limit_seconds;
  int memory_limit_mb;
  std::vector<Sample> samples;
  std::string_view format = {};  ///< What a valid input looks like, in the language of docs/format.md.
  bool no_extra_time = false;    ///< Slower languages get no more than the time limit.

  /// In the user's language.
  [[nodiscard]] std::string_view shownTitle() const {
    return language() == "ko" && !korean_titles.empty() ? korean_titles.front() : title;
  }
};

/// Receives the checkpoints of a simulation, in order.
template <class Checkpoint>
using Observer = std::function<void(const Checkpoint&)>;

}  // namespace sharklab
