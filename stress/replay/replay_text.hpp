// A replay as lines of text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/replay/replay.hpp"
#include "stress/replay/text_grid.hpp"

namespace sharklab::stress {

/// What happened in one step, and the grid after it; with a mistake, both grids side by side. The grids are
/// left out if they are those of the `previous` step shown.
std::vector<std::string> stepLines(const Replay& replay, std::size_t step, const TextStyle& style,
                                   std::optional<std::size_t> previous = std::nullopt);

/// The one step at which things first go wrong: with the user's values beside the right ones, or with the
/// mistake beside the right run. Nothing if that step is not known, since the right run alone is no finding.
std::vector<std::string> shortReplay(const Replay& replay);

}  // namespace sharklab::stress
