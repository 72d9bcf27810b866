// A die that tips over its edges on a map with north at the top.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "naive/compass.hpp"
#include "naive/frame.hpp"

namespace sharklab {

/// The numbers on its faces, by where they point.
struct Die {
  int top = 0;
  int bottom = 0;
  int north = 0;
  int south = 0;
  int east = 0;
  int west = 0;

  /// Requires one of kFourSteps.
  void tip(Cell step) {
    int& front = facing(step);
    int& back = facing(-step);
    const int old_top = top;
    top = back;
    back = bottom;
    bottom = front;
    front = old_top;
  }

  int& facing(Cell step) {
    if (step.row == 0) {
      return step == kRight ? east : west;
    }
    return step == kUp ? north : south;
  }
};

/// For captions. Requires one of kFourSteps.
inline const char* compassPointOf(Cell step) {
  if (step.row == 0) {
    return step == kRight ? tr("east") : tr("west");
  }
  return step == kUp ? tr("north") : tr("south");
}

/// The map, with the die unfolded to its right. It follows the die's cell and faces.
inline Frame frameWithDie(const Board<>& map, const Die& die, Cell position, std::string caption,
                          const std::function<Tile(Cell)>& tile_of) {
  Frame frame(std::max(map.rows, 3), map.columns + 5, std::move(caption),
              [&](Cell cell) { return map.contains(cell) ? tile_of(cell) : Tile{}; });
  const auto draw_face = [&](Cell offset, char letter, int number) {
    frame[Cell{1, map.columns + 2} + offset] = {letter + std::to_string(number), Mark::kActor};
  };
  draw_face({}, 'T', die.top);
  draw_face(kUp, 'N', die.north);
  draw_face(kDown, 'S', die.south);
  draw_face(kLeft, 'W', die.west);
  draw_face(kRight, 'E', die.east);
  draw_face(kRight * 2, 'B', die.bottom);
  frame.followed = {Followed::coordinate(phrase("the die's row"), position.row),
                    Followed::coordinate(phrase("the die's column"), position.column),
                    Followed::number(phrase("the top face"), die.top),
                    Followed::number(phrase("the bottom face"), die.bottom),
                    Followed::number(phrase("the north face"), die.north),
                    Followed::number(phrase("the south face"), die.south),
                    Followed::number(phrase("the east face"), die.east),
                    Followed::number(phrase("the west face"), die.west)};
  return frame;
}

}  // namespace sharklab
