// Changes to a square grid, for the strategies and shrink passes of the problems that have one.
#pragma once

#include "problems/grid.hpp"

namespace sharklab::generators {

inline constexpr int kSymmetries = 8;

/// The `side` × `side` block whose top left cell is `corner`.
Grid cropped(const Grid& grid, Cell corner, int side);

/// Without the row and the column of `cell`.
Grid withoutCross(const Grid& grid, Cell cell);

/// Turned or mirrored. `symmetry` is below kSymmetries, and 0 changes nothing.
Grid transformed(const Grid& grid, int symmetry);

}  // namespace sharklab::generators
