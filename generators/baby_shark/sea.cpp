#include "generators/baby_shark/sea.hpp"

#include <numeric>

#include "generators/draw.hpp"

namespace sharklab::baby_shark {

using generators::atBound;
using generators::Rng;

Cell anyCell(Rng& rng, const Grid& sea) {
  return sea.cellAt(rng.below(sea.cells.size()));
}

Cell cellAtBounds(Rng& rng, const Grid& sea) {
  const int row = atBound(rng, {0, sea.side - 1});
  return {row, atBound(rng, {0, sea.side - 1})};
}

Input withShark(Grid sea, Cell cell) {
  sea[cell] = kShark;
  return {std::move(sea)};
}

Input withSharkAnywhere(Rng& rng, const Grid& sea) {
  return withShark(sea, anyCell(rng, sea));
}

void scatter(Rng& rng, Grid& sea, const std::vector<int>& fish) {
  std::vector<int> order(sea.cells.size());
  std::iota(order.begin(), order.end(), 0);
  rng.shuffle(order);
  auto next = fish.begin();
  for (const int index : order) {
    if (next != fish.end() && sea.cells[index] == kEmpty) {
      sea.cells[index] = *next++;
    }
  }
}

std::vector<int> ladderTo(int final_size) {
  std::vector<int> fish;
  for (int size = kStartSize; size < final_size; ++size) {
    fish.insert(fish.end(), size, std::min(size - 1, kFishSize.max));
  }
  return fish;
}

}  // namespace sharklab::baby_shark
