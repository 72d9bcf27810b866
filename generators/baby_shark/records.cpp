#include "generators/baby_shark/records.hpp"

#include <algorithm>

#include "embedded/baby_shark_records.hpp"
#include "generators/draw.hpp"
#include "generators/grid_edits.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::kFullSize;
using generators::Rng;

/// A line holds a name, N, and a digit for each cell.
Grid recordOf(const std::string& name, int size) {
  Grid sea = Grid::filled(generators::scaled(kSide, size), kEmpty);
  const std::string label = name + ' ' + std::to_string(sea.side) + ' ';
  const std::string_view records = embedded::baby_shark_records();
  std::ranges::transform(records.substr(records.find(label) + label.size(), sea.cells.size()),
                         sea.cells.begin(), [](char digit) { return digit - '0'; });
  return sea;
}

Input turned(Rng& rng, const Grid& sea) {
  return {generators::transformed(sea, rng.below(generators::kSymmetries))};
}

}  // namespace

Input longPath(Rng& rng, int size) {
  Grid sea = recordOf("long-path", size);
  const int percent_equal = rng.pick(std::array{0, 0, 30, 100});
  for (int& cell : sea.cells) {
    if (cell == kEmpty && rng.chance(percent_equal)) {
      cell = kStartSize;
    }
  }
  // Prey on the way cuts the path in two, so that every length up to the record occurs.
  if (int& cell = sea.cells[rng.below(sea.cells.size())]; size < kFullSize && cell == kEmpty) {
    cell = 1;
  }
  return turned(rng, sea);
}

Input wideFrontier(Rng& rng, int size) {
  Grid sea = recordOf("wide-frontier", size);
  for (int& cell : sea.cells) {
    if (cell == 1 && rng.chance(90)) {
      cell = kEmpty;
    }
  }
  return turned(rng, sea);
}

Input manyTies(Rng& rng, int size) {
  return turned(rng, recordOf("wide-frontier", size));
}

Input longHunt(Rng& rng, int size) {
  const Grid sea = recordOf("long-hunt", size);
  return size == kFullSize ? Input{sea} : turned(rng, sea);  // Turning it changes how ties fall.
}

}  // namespace sharklab::baby_shark
