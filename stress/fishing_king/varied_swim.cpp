// The rule of motion, with a switch for each mistake of the catalogue that bears on it.
#include "stress/fishing_king/varied_swim.hpp"

#include <algorithm>
#include <array>

#include "generators/fishing_king/pond.hpp"
#include "stress/fishing_king/parts.hpp"

namespace sharklab::fishing_king {
namespace {

int variedSpeed(const Input& input, const Shark& shark, int fault, int variant) {
  const bool vertical = isVertical(shark.direction);
  const int length = axisLength(input, shark.direction);
  switch (fault) {
    case kOneWayPeriod:
      return variant == (vertical ? 2 : 1) ? shark.speed : shark.speed % (length - 1);
    case kOtherAxisPeriod:
      return shark.speed %
             cycleOf(std::array{vertical ? input.columns : input.rows, input.rows, input.columns}[variant]);
    case kWrongPeriod:
      return shark.speed % std::array{length, 2 * length, 2 * length - 1}[variant];
    case kSpeedInByte:
      return shark.speed % 256;
    default:
      return shark.speed;
  }
}

}  // namespace

void variedSwim(const Input& input, Shark& shark, int fault, int variant) {
  const bool vertical = isVertical(shark.direction);
  const int length = axisLength(input, shark.direction);
  int& position = vertical ? shark.cell.row : shark.cell.column;
  bool forwards = shark.direction == kDown || shark.direction == kRight;
  const int to_wall = forwards ? length - 1 - position : position;
  int speed = variedSpeed(input, shark, fault, variant);
  if (fault == kTurnsOnce) {
    speed = std::min(speed, to_wall + length - 1);
  }
  if (speed <= to_wall) {
    position += forwards ? speed : -speed;
    return;
  }
  const int turn_cost = fault == kTurnCostsStep ? 1 : 0;
  const int crossing = length - 1 + turn_cost;
  const int beyond = speed - to_wall - 1;
  const int from_wall = beyond % crossing + 1 - turn_cost;
  forwards = forwards == (beyond / crossing % 2 == 1);
  position = forwards ? from_wall : length - 1 - from_wall;
  if (fault != kDirectionNotStored) {
    shark.direction = vertical ? (forwards ? kDown : kUp) : (forwards ? kRight : kLeft);
  }
}

}  // namespace sharklab::fishing_king
