// One picture of a run, in a form that the terminal and the replay page draw without knowing the problem.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "naive/followed.hpp"
#include "problems/board.hpp"
#include "support/messages.hpp"

namespace sharklab {

/// Gives a tile its colour. The label alone must be enough to read it.
enum class Mark : std::uint8_t { kNone, kActor, kTrail, kHit, kMuted };

struct Tile {
  /// Empty for an empty cell. ASCII, since arrows are twice as wide in some terminals; the page draws ^ v > <
  /// after a digit as an arrow.
  std::string label;
  Mark mark = Mark::kNone;

  bool operator==(const Tile&) const = default;
};

/// A rectangle of labelled cells. All the frames of one run have the same size.
struct Frame {
  /// Without `tile_of`, all cells are empty.
  Frame(int row_count, int column_count, std::string what_happened,
        const std::function<Tile(Cell)>& tile_of = {});

  Tile& operator[](Cell cell) { return tiles[cell.row * columns + cell.column]; }
  const Tile& operator[](Cell cell) const { return tiles[cell.row * columns + cell.column]; }

  int rows;
  int columns;
  std::string caption;      ///< One line.
  std::vector<Tile> tiles;  ///< Row by row.
  Cell focus;               ///< What to show of a grid that is too large.
  /// Two runs part at the first frame whose labels or caption differ. Where those show too little or too much
  /// of what decides the rest of the run, put that here, and it is compared in their place.
  std::vector<std::int64_t> state;
  /// A literal that names a point in the rules' loop, such as "rain". Every pass through that point shows a
  /// frame of this phase, so the Nth of them is the Nth time that a program gets there. Empty for any other
  /// frame.
  std::string_view phase;
  /// The same names, with the same shapes, in all frames of a phase. Step 0 has them too, without a phase.
  std::vector<Followed> followed;
};

/// For captions: "(row,column)", counted from 1 as in the input.
std::string nameOf(Cell cell);

}  // namespace sharklab
