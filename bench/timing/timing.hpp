// Checks the contenders' answers, then times them with Google Benchmark.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "bench/timing/experiment.hpp"
#include "bench/timing/results.hpp"

namespace sharklab::bench {

/// Told how much is done, from 0 to 1, and what is running.
using Progress = std::function<void(double done, std::string_view activity)>;

struct Pace {
  int rounds = 0;               ///< Each round is one repetition of every benchmark.
  int rounds_if_slow = 0;       ///< For a contender that takes long over a single input.
  double seconds_each = 0;      ///< The least that a repetition lasts.
  double seconds_to_check = 0;  ///< After this long, the naive contender's remaining inputs go unchecked.
};

inline constexpr Pace kFullPace{
    .rounds = 15, .rounds_if_slow = 5, .seconds_each = 0.008, .seconds_to_check = 0.5};
inline constexpr Pace kQuickPace{
    .rounds = 7, .rounds_if_slow = 2, .seconds_each = 0.002, .seconds_to_check = 0.1};

/// Also times kFixedWorkload, all through the run. Throws Error if contenders disagree, or Interrupted.
std::vector<Measurement> timeLineups(std::span<const Lineup* const> lineups, Pace pace,
                                     const Progress& progress);

}  // namespace sharklab::bench
