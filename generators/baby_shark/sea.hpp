// The pieces that the strategies build a sea from.
#pragma once

#include <algorithm>
#include <vector>

#include "generators/rng.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {

/// The fish that blocks the way for longest.
inline constexpr int kWall = kFishSize.max;

template <class Draw>
Grid seaOf(int side, Draw draw) {
  Grid sea = Grid::filled(side, kEmpty);
  std::ranges::generate(sea.cells, draw);
  return sea;
}

Cell anyCell(generators::Rng& rng, const Grid& sea);
Cell cellAtBounds(generators::Rng& rng, const Grid& sea);

Input withShark(Grid sea, Cell cell);
Input withSharkAnywhere(generators::Rng& rng, const Grid& sea);

/// Puts `fish` into empty cells, at random, for as long as there are any.
void scatter(generators::Rng& rng, Grid& sea, const std::vector<int>& fish);

/// Exactly the meals that take the shark to `final_size`, each as large as it can eat by then.
std::vector<int> ladderTo(int final_size);

}  // namespace sharklab::baby_shark
