// 3190 Snake: a snake follows a list of turns and grows on apples, until it hits a wall or itself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::snake {

inline constexpr Range kSide{2, 100};
inline constexpr Range kApples{0, 100};
inline constexpr Range kTurns{1, 100};
inline constexpr Range kTurnTime{1, 10000};

struct Turn {
  int second = 1;  ///< The turn follows the move of this second.
  bool is_left = false;

  bool operator==(const Turn&) const = default;
};

struct Input {
  int side = 2;
  std::vector<Cell> apples;
  std::vector<Turn> turns;

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::snake
