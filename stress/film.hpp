// A run as a list of pictures, in a form that the terminal and the page draw without knowing the problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generators/rng.hpp"
#include "problems/grid.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::stress {

/// Gives a tile its colour. The symbol alone must be enough to read it.
enum class Mark : std::uint8_t { kNone, kActor, kTrail, kHit, kMuted };

struct Tile {
  static constexpr int kNoNumber = -1'000'000;

  int number = kNoNumber;
  char symbol = ' ';  ///< ASCII, since arrows are twice as wide in some terminals.
  Mark mark = Mark::kNone;

  bool operator==(const Tile&) const = default;
};

struct Frame {
  std::string caption;  ///< One line on what happened.
  std::vector<Tile> tiles;
  Cell focus;  ///< What to show of a grid that is too large.
  /// A hash of all that decides the rest of the run. Two runs part where these first differ.
  std::uint64_t state = 0;
};

struct Film {
  int rows = 0;
  int columns = 0;
  std::string legend;
  std::vector<Frame> frames;
  std::optional<Answer> answer;  ///< Nothing if the run crashes or never ends.
};

/// Folds `value` into a hash of a state.
inline std::uint64_t mixed(std::uint64_t state, std::int64_t value) {
  return generators::seedOfCase(state, value);
}

/// "(row, column)", counted from 1 as in the input.
std::string nameOf(Cell cell);

/// "1 cloud", "2 clouds".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace sharklab::stress
