// Steps between neighbouring cells, with the words and signs that frames use for them.
#pragma once

#include <array>
#include <string>

#include "problems/board.hpp"

namespace sharklab {

inline constexpr Cell kUp{-1, 0};
inline constexpr Cell kDown{1, 0};
inline constexpr Cell kLeft{0, -1};
inline constexpr Cell kRight{0, 1};
inline constexpr Cell kUpLeft{-1, -1};
inline constexpr Cell kUpRight{-1, 1};
inline constexpr Cell kDownLeft{1, -1};
inline constexpr Cell kDownRight{1, 1};

/// Both go clockwise.
inline constexpr std::array kFourSteps{kUp, kRight, kDown, kLeft};
inline constexpr std::array kEightSteps{kUp, kUpRight, kRight, kDownRight, kDown, kDownLeft, kLeft, kUpLeft};

/// By a right angle.
constexpr Cell turnedLeft(Cell step) {
  return {-step.column, step.row};
}
constexpr Cell turnedRight(Cell step) {
  return {step.column, -step.row};
}

/// Its place in kFourSteps.
int quarterOf(Cell step);

/// For captions: "up", "down-left".
std::string headingOf(Cell step);

/// For labels: "^", "v<". After a digit, the replay page draws either as one arrow.
std::string arrowOf(Cell step);

}  // namespace sharklab
