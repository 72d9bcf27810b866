// 23290 Wizard Shark and Duplication: fish are copied in every round, and a shark eats what it can.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::duplication {

inline constexpr int kSide = 4;
inline constexpr Range kFirstFish{1, 10};
inline constexpr Range kRounds{1, 100};
inline constexpr Range kDirection{1, 8};
inline constexpr int kMostFish = 1'000'000;

struct Fish {
  Cell cell;
  int direction = 1;  ///< 1 is left, and the rest follow clockwise.

  bool operator==(const Fish&) const = default;
};

/// The checkpoint: one per round, taken after the copies have appeared.
struct AfterRound {
  Cell shark;
  std::array<int, kSide * kSide> fish{};  ///< How many are on each cell, row by row.

  [[nodiscard]] std::string describe() const;
  bool operator==(const AfterRound&) const = default;
};

struct Input {
  using Checkpoint = AfterRound;

  int rounds = 1;
  std::vector<Fish> fish;
  Cell shark;

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  /// Like read(), but accepts an input on which the fish come to number more than kMostFish.
  static Input readUnchecked(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::duplication
