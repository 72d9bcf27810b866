// The textbook's motion along one axis.
#pragma once

namespace sharklab::fishing_king::textbook {

/// Goes `distance` cells on an axis from 0 to `last`, a wall at a time. `heading` is 1 or -1.
inline void jumpFromWallToWall(int& position, int& heading, int distance, int last) {
  position += heading * distance;
  while (position < 0 || position > last) {
    position = position < 0 ? -position : 2 * last - position;
    heading = -heading;
  }
}

}  // namespace sharklab::fishing_king::textbook
