#include "generators/fishing_king/pond.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "generators/draw.hpp"

namespace sharklab::fishing_king {

Shark after(const Input& input, Shark shark, int seconds) {
  const bool vertical = isVertical(shark.direction);
  const int length = axisLength(input, shark.direction);
  const int cycle = cycleOf(length);
  int& position = vertical ? shark.cell.row : shark.cell.column;
  const int start = shark.direction == kDown || shark.direction == kRight ? position : cycle - position;
  const int phase = ((start + shark.speed * seconds) % cycle + cycle) % cycle;
  position = phase < length ? phase : cycle - phase;
  if (phase < length) {
    shark.direction = vertical ? kDown : kRight;
  } else {
    shark.direction = vertical ? kUp : kLeft;
  }
  return shark;
}

Pond::Pond(generators::Rng& rng, int rows, int columns)
    : rng_(rng), input_{rows, columns, {}}, taken_(static_cast<std::size_t>(rows) * columns) {}

Cell Pond::anyCell() {
  const int row = rng_.below(rows());
  return {row, rng_.below(columns())};
}

Direction Pond::anyDirection() {
  return static_cast<Direction>(rng_.in(kDirection));
}

int Pond::anySpeed(Direction direction) {
  const int length = axisLength(input_, direction);
  switch (rng_.below(5)) {
    case 0:
      return generators::atBound(rng_, kSpeed);
    case 1: {
      const int crossings = rng_.in({1, rng_.chance(70) ? 4 : kSpeed.max / (length - 1)});
      return std::min(crossings * (length - 1) + rng_.in({-1, 1}), kSpeed.max);
    }
    case 2:
      return rng_.in(kSpeed);
    default:
      return rng_.in({0, cycleOf(length)});
  }
}

bool Pond::add(Cell cell, int speed, Direction direction) {
  const int index = cell.row * columns() + cell.column;
  if (taken_[index]) {
    return false;
  }
  taken_[index] = true;
  input_.sharks.push_back({cell, speed, direction});
  return true;
}

bool Pond::aim(Cell target, int seconds, Direction direction) {
  const Shark start = after(input_, {target, anySpeed(direction), direction}, -seconds);
  return add(start.cell, start.speed, start.direction);
}

void Pond::send(Cell from, Cell target) {
  Direction direction = target.column > from.column ? kRight : kLeft;
  if (from.column == target.column) {
    direction = target.row > from.row ? kDown : kUp;
  }
  const int distance = std::abs(target.row - from.row) + std::abs(target.column - from.column);
  const int cycle = cycleOf(axisLength(input_, direction));
  const int laps = rng_.chance(70) ? 0 : rng_.in({0, (kSpeed.max - distance) / cycle});
  add(from, distance + laps * cycle, direction);
}

Input Pond::finish() {
  const int count = static_cast<int>(input_.sharks.size());
  std::vector<int> sizes(count);
  std::iota(sizes.begin(), sizes.end(), kSize.min);
  const int spare = kSize.max - count;
  const int manner = rng_.below(4);
  const int split = rng_.below(count + 1);
  for (int rank = 0; rank < count; ++rank) {
    if (manner == 0 || (manner == 1 && rank >= split)) {
      sizes[rank] += spare;
    } else if (manner == 2) {
      sizes[rank] += rng_.in({spare * rank / count, spare * (rank + 1) / count});
    }
  }
  rng_.shuffle(sizes);
  for (int index = 0; index < count; ++index) {
    input_.sharks[index].size = sizes[index];
  }
  orderLines();
  return std::move(input_);
}

Input Pond::finishLargestFirst() {
  int size = kSize.max;
  for (Shark& shark : input_.sharks) {
    shark.size = size--;
  }
  orderLines();
  return std::move(input_);
}

Input Pond::finishUniformly() {
  std::vector<int> sizes(kSize.max);
  std::iota(sizes.begin(), sizes.end(), kSize.min);
  for (Shark& shark : input_.sharks) {
    std::swap(sizes[rng_.below(sizes.size())], sizes.back());
    shark.size = sizes.back();
    sizes.pop_back();
  }
  return std::move(input_);
}

void Pond::orderLines() {
  const int manner = rng_.below(8);
  if (manner == 0) {
    std::ranges::reverse(input_.sharks);
  } else if (manner > 1) {
    rng_.shuffle(input_.sharks);
  }
  // The first catch is sure to count, so on the last line it shows a program that loses that line.
  if (manner > 4) {
    const auto by_column = [](const Shark& shark) { return Cell{shark.cell.column, shark.cell.row}; };
    if (const auto first = std::ranges::min_element(input_.sharks, {}, by_column);
        first != input_.sharks.end()) {
      std::swap(*first, input_.sharks.back());
    }
  }
}

}  // namespace sharklab::fishing_king
