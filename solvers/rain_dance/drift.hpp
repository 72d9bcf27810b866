// A move as a rotation: wrapping round an edge makes going left by s the same as going right by N - s.
#pragma once

#include <array>
#include <cstdint>

#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::solver {

/// Both are from 0 to side - 1.
struct Drift {
  int down = 0;
  int right = 0;
};

inline Drift driftOf(Move move, int side) {
  static constexpr std::array<std::int8_t, 9> kDown{0, 0, -1, -1, -1, 0, 1, 1, 1};
  static constexpr std::array<std::int8_t, 9> kRight{0, -1, -1, 0, 1, 1, 1, 0, -1};
  const int distance = static_cast<int>(static_cast<unsigned>(move.distance) % static_cast<unsigned>(side));
  const int down = kDown[move.direction] * distance;
  const int right = kRight[move.direction] * distance;
  return {down + (down >> 31 & side), right + (right >> 31 & side)};
}

}  // namespace sharklab::rain_dance::solver
