#include "problems/rolling_die.hpp"

#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::rolling_die {
namespace {

using namespace generators;

/// A random walk in which no command is ignored. Requires more than one cell.
Input walk(Rng& rng, int rows, int columns, int length) {
  constexpr std::array<Cell, 4> kSteps{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  Input input{Board<>::filled(rows, columns)};
  for (int& number : input.map.cells) {
    number = rng.in(kNumber);
  }
  input.start = input.map.cellAt(rng.below(input.map.cells.size()));
  input.map[input.start] = 0;
  for (Cell position = input.start; std::ssize(input.commands) < length;) {
    if (const int way = rng.below(4); input.map.contains(position + kSteps[way])) {
      position = position + kSteps[way];
      input.commands.push_back(way + 1);
    }
  }
  return input;
}

Input longestWalk(Rng& rng, int /*size*/) {
  return walk(rng, kSide.max, kSide.max, kCommands.max);
}

/// A number must go to a cell, back to a face and round to the top before the output shows it.
Input revisits(Rng& rng, int size) {
  const int length = rng.in({2, scaled({3, 6}, size)});
  const int width = rng.in({1, length});
  const int rolls = rng.in({5, scaled({12, kCommands.max}, size)});
  return rng.chance(50) ? walk(rng, width, length, rolls) : walk(rng, length, width, rolls);
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("1000 rolls on the largest map, none ignored"), written(longestWalk)));
  shapes.add({"revisits", tr("many rolls on a small map, none ignored"), written(revisits), 6});
  shapes.add(
      {"stuck", tr("1000 commands on a map of one cell"),
       shapes.of({.fields = {{"N", {}, Range{1, 1}}, {"M", {}, Range{1, 1}}, {"K", Fill::kHighest}}})});
}

}  // namespace sharklab::rolling_die
