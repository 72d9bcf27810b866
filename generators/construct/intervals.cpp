#include "generators/construct/intervals.hpp"

#include <algorithm>

namespace sharklab::generators {
namespace {

using format::calculate;

/// For an operation whose extremes lie at the corners.
Interval atCorners(Op op, Interval left, Interval right) {
  const auto [low, high] =
      std::minmax({calculate(op, left.low, right.low), calculate(op, left.low, right.high),
                   calculate(op, left.high, right.low), calculate(op, left.high, right.high)});
  return {low, high};
}

Interval remainderOf(Interval left, Interval right) {
  if (right.low == right.high && right.low != 0 && left.low / right.low == left.high / right.low) {
    return {left.low % right.low, left.high % right.low};
  }
  const Wide most = std::max({-right.low, right.high, Wide{1}}) - 1;
  return {std::clamp<Wide>(left.low, -most, 0), std::clamp<Wide>(left.high, 0, most)};
}

}  // namespace

Interval combine(Op op, Interval left, Interval right) {
  const bool are_exact = left.low == left.high && right.low == right.high;
  switch (op) {
    case Op::kAnd:
    case Op::kOr:
      return combine(op == Op::kAnd ? Op::kMin : Op::kMax, left, right);
    case Op::kEqual:
      return left.high < right.low || right.high < left.low ? exactly(0) : Interval{are_exact ? 1 : 0, 1};
    case Op::kUnequal:
      return combine(Op::kSubtract, exactly(1), combine(Op::kEqual, left, right));
    case Op::kRemainder:
      return remainderOf(left, right);
    case Op::kDivide:
      if (right.low <= 0 && right.high >= 0) {
        return kAnything;
      }
      break;
    case Op::kPower:
      if (right.low < 0 || (left.low < 0 && !are_exact)) {
        return kAnything;
      }
      break;
    default:
      break;
  }
  return are_exact ? exactly(calculate(op, left.low, right.low)) : atCorners(op, left, right);
}

}  // namespace sharklab::generators
