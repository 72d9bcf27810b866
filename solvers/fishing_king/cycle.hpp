// Bouncing along an axis of L cells, unfolded into a cycle. Phases 0 to L-1 are the cells on the way out, and
// phases L to 2L-3 the cells on the way back. Every operation is O(1), with no branch.
#pragma once

#include <algorithm>

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::solver {

struct Cycle {
  unsigned period = 0;

  /// Requires length >= 2.
  static Cycle along(int length) { return {2 * static_cast<unsigned>(length - 1)}; }

  /// A shark at a wall is at the same phase whichever way it faces, since turning round is free. At the near
  /// wall that phase may be given as `period`, which every function here takes for 0.
  [[nodiscard]] unsigned phaseOf(unsigned position, bool outwards) const {
    const unsigned backwards = outwards ? 0 : ~0U;
    return position + ((period - 2 * position) & backwards);
  }

  [[nodiscard]] unsigned stepOf(unsigned speed) const { return speed % period; }

  /// Requires step < period. A sum below the period wraps round to a huge number when that is taken away.
  [[nodiscard]] unsigned advance(unsigned phase, unsigned step) const {
    return std::min(phase + step, phase + step - period);
  }

  [[nodiscard]] unsigned positionAt(unsigned phase) const { return std::min(phase, period - phase); }
};

inline bool isVertical(Direction direction) {
  return direction <= kDown;
}

/// Towards higher rows or columns.
inline bool isOutwards(Direction direction) {
  static_assert(kDown == 2 && kRight == 3);
  return (direction & 2) != 0;
}

}  // namespace sharklab::fishing_king::solver
