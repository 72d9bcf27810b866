// 17143 Fishing King: an angler walks along the shore while sharks bounce between the walls.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::fishing_king {

inline constexpr Range kSide{2, 100};
inline constexpr Range kSpeed{0, 1000};
inline constexpr Range kDirection{1, 4};
inline constexpr Range kSize{1, 10000};

/// Numbered as in the input.
enum Direction : int { kUp = 1, kDown = 2, kRight = 3, kLeft = 4 };

struct Shark {
  Cell cell;  ///< From 0 here, from 1 in the text.
  int speed = 0;
  Direction direction = kUp;
  int size = 1;

  bool operator==(const Shark&) const = default;
};

/// The checkpoint: one per shark caught.
struct Catch {
  Cell cell;
  int size = 0;

  [[nodiscard]] std::string describe() const;
  bool operator==(const Catch&) const = default;
};

struct Input {
  using Checkpoint = Catch;

  int rows = 0;
  int columns = 0;
  std::vector<Shark> sharks;  ///< No two share a cell or a size.

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::fishing_king
