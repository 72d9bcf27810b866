// 21610 Wizard Shark and the Rain Dance: clouds wrap round a grid, rain, and form again.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::rain_dance {

inline constexpr Range kSide{2, 50};
inline constexpr Range kMoves{1, 100};
inline constexpr Range kWater{0, 100};
inline constexpr Range kDirection{1, 8};
inline constexpr Range kDistance{1, 50};

struct Move {
  int direction = 1;  ///< 1 is left, and the rest follow clockwise.
  int distance = 1;

  bool operator==(const Move&) const = default;
};

/// The checkpoint: one per move, taken after the new clouds have formed.
struct WaterAfterMove {
  Board<> water;

  [[nodiscard]] std::string describe() const;
  bool operator==(const WaterAfterMove&) const = default;
};

struct Input {
  using Checkpoint = WaterAfterMove;

  Board<> water;
  std::vector<Move> moves;

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::rain_dance
