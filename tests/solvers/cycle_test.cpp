#include "solvers/fishing_king/cycle.hpp"

#include <gtest/gtest.h>

#include "naive/fishing_king.hpp"

namespace sharklab::fishing_king::solver {
namespace {

/// A shark of speed s is where a shark of speed 1 is after s seconds, so one walk checks every speed.
::testing::AssertionResult matchesStepping(int length, int position, Direction direction) {
  const Cycle cycle = Cycle::along(length);
  const unsigned start = cycle.phaseOf(position, isOutwards(direction));
  Shark walker{{position, position}, 1, direction};
  for (int speed = kSpeed.min; speed <= kSpeed.max; ++speed) {
    const unsigned stepped = isVertical(direction) ? walker.cell.row : walker.cell.column;
    const unsigned phase = cycle.advance(start, cycle.stepOf(speed));
    // Comparing phases too shows that the shark faces the right way for the next second.
    if (cycle.positionAt(phase) != stepped ||
        phase != cycle.phaseOf(stepped, isOutwards(walker.direction)) % cycle.period) {
      return ::testing::AssertionFailure() << "length " << length << ", position " << position
                                           << ", direction " << direction << ", speed " << speed;
    }
    naive::swim(walker, length, length);
  }
  return ::testing::AssertionSuccess();
}

TEST(Cycle, MatchesSteppingForEveryLengthPositionDirectionAndSpeed) {
  for (int length = kSide.min; length <= kSide.max; ++length) {
    for (int position = 0; position < length; ++position) {
      for (const Direction direction : {kUp, kDown, kRight, kLeft}) {
        ASSERT_TRUE(matchesStepping(length, position, direction));
      }
    }
  }
}

}  // namespace
}  // namespace sharklab::fishing_king::solver
