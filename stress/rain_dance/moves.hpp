#pragma once

#include <array>
#include <string_view>

#include "problems/grid.hpp"

namespace sharklab::rain_dance {

/// For directions 1 to 8. The diagonals are the odd entries.
inline constexpr std::array<Cell, 8> kSteps{
    {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}};
inline constexpr std::array<std::string_view, 8> kHeadings{"left",  "up-left",    "up",   "up-right",
                                                           "right", "down-right", "down", "down-left"};

}  // namespace sharklab::rain_dance
