// 16236 Baby Shark: a shark eats the nearest smaller fish until it can reach none.
#pragma once

#include <string>
#include <string_view>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::baby_shark {

inline constexpr Range kSide{2, 20};
inline constexpr Range kFishSize{1, 6};
inline constexpr int kEmpty = 0;
inline constexpr int kShark = 9;
inline constexpr int kStartSize = 2;

/// The checkpoint: one per fish eaten.
struct Meal {
  Cell cell;
  int seconds = 0;     ///< Since the start.
  int shark_size = 0;  ///< After any growth from this meal.

  [[nodiscard]] std::string describe() const;
  bool operator==(const Meal&) const = default;
};

struct Input {
  using Checkpoint = Meal;

  Board<> sea;  ///< kEmpty, a fish's size, or the one kShark.

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::baby_shark
