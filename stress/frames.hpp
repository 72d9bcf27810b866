// The frames of one run.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stress/problem.hpp"

namespace sharklab::stress {

struct Trace {
  /// These bound the memory of a long run, and the size of its page.
  static constexpr std::size_t kMostFrames = 10'000;
  static constexpr std::size_t kMostTiles = 3'000'000;

  std::vector<Frame> frames;          ///< At least one, and all of one size.
  std::optional<std::string> output;  ///< Nothing if the run crashes or never ends.
  bool is_cut = false;                ///< Whether the run has more frames than were kept.

  /// Repeats the last picture under another caption.
  void repeatLast(std::string_view caption);
};

/// Where a run breaks down or is cut, a last frame says so. Throws InputError if the input is invalid.
Trace traceOf(const BuiltInProblem& problem, std::string_view input, const RulesFactory& make_rules,
              std::size_t most_frames = Trace::kMostFrames);

}  // namespace sharklab::stress
