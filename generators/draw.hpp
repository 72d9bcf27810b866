// Ways to draw a number that the strategies of all problems share.
#pragma once

#include <algorithm>
#include <array>

#include "generators/input_space.hpp"

namespace sharklab::generators {

/// The top of `range` at this size: its minimum at 0, its maximum at kFullSize, and every value in between at
/// some size.
constexpr int scaled(Range range, int size) {
  return range.min + ((range.max - range.min) * size + kFullSize - 1) / kFullSize;
}

/// Another size for each size, far from that of its neighbours: the stride is prime to the number of sizes.
constexpr int shuffledSize(std::uint64_t size) {
  return static_cast<int>(size % (kFullSize + 1) * 39 % (kFullSize + 1));
}

inline int upToScaled(Rng& rng, Range range, int size) {
  return rng.in({range.min, scaled(range, size)});
}

/// Mostly an end of the range, sometimes its neighbour, and now and then anything.
inline int atBound(Rng& rng, Range range) {
  const int anything = rng.in(range);
  const std::array choices{range.min, range.min,     range.min,     range.max, range.max,
                           range.max, range.min + 1, range.max - 1, anything};
  return std::clamp(rng.pick(choices), range.min, range.max);
}

/// Draws one field of many records, in a manner that it picks once: all alike at a bound, each at a bound of
/// its own, or uniform. Several of them together give every combination of bounds.
class BoundDrawer {
 public:
  BoundDrawer(Rng& rng, Range range) : range_(range), manner_(rng.below(4)), constant_(atBound(rng, range)) {}

  int operator()(Rng& rng) const {
    if (manner_ < 2) {
      return constant_;
    }
    return manner_ == 2 ? atBound(rng, range_) : rng.in(range_);
  }

 private:
  Range range_;
  int manner_;
  int constant_;
};

/// Turns a function that makes a typed input into one that makes its text.
template <class Input>
std::function<std::string(Rng&, int)> written(Input (*make)(Rng&, int)) {
  return [make](Rng& rng, int size) { return make(rng, size).write(); };
}

/// Takes the lowest digit, in base `base`, off an index into an exhaustive list.
inline int takeDigit(std::uint64_t& index, int base) {
  const auto digit = static_cast<int>(index % base);
  index /= base;
  return digit;
}

inline int takeBound(std::uint64_t& index, Range range) {
  return takeDigit(index, 2) == 0 ? range.min : range.max;
}

}  // namespace sharklab::generators
