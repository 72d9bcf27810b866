// 21608 Shark Elementary School: students choose their seats in turn, beside those whom they like.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "problems/board.hpp"
#include "problems/problem_info.hpp"

namespace sharklab::shark_elementary {

inline constexpr Range kSide{3, 20};

struct Student {
  int number = 0;  ///< From 1.
  std::array<int, 4> likes{};

  bool operator==(const Student&) const = default;
};

/// The checkpoint: one per student.
struct SeatTaken {
  int student = 0;
  Cell seat;

  [[nodiscard]] std::string describe() const;
  bool operator==(const SeatTaken&) const = default;
};

struct Input {
  using Checkpoint = SeatTaken;

  int side = 0;
  std::vector<Student> students;  ///< In the order in which they sit down.

  static const ProblemInfo& info();
  /// Reads and validates. Throws InputError.
  static Input read(std::string_view bytes);
  [[nodiscard]] std::string write() const;
  bool operator==(const Input&) const = default;
};

}  // namespace sharklab::shark_elementary
