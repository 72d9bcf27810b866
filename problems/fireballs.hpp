// 20056 Wizard Shark and the Fireballs: fireballs wrap round a grid, and those that meet split into four.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::fireballs {

inline constexpr Range kSide{4, 50};
inline constexpr Range kRounds{1, 1000};
inline constexpr Range kMass{1, 1000};
inline constexpr Range kSpeed{1, 1000};
inline constexpr Range kDirection{0, 7};

struct Fireball {
  Cell cell;
  int mass = 1;
  int speed = 1;
  int direction = 0;  ///< 0 is up, and the rest follow clockwise.

  bool operator==(const Fireball&) const = default;
};

/// The checkpoint: one per round, taken after its merges.
struct LeftAfterRound {
  int fireballs = 0;
  Answer mass = 0;

  [[nodiscard]] std::string describe() const;
  bool operator==(const LeftAfterRound&) const = default;
};

struct Input {
  using Checkpoint = LeftAfterRound;

  int side = 0;
  int rounds = 0;
  std::vector<Fireball> fireballs;

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::fireballs
