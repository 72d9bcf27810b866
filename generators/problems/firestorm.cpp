#include "problems/firestorm.hpp"

#include <array>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::firestorm {
namespace {

using namespace generators;

/// A grid with ice in about `percent` of its cells, and storms of any level.
Input scattered(Rng& rng, int order, int storms, int percent, Range amounts) {
  Input input{Board<>::filled(1 << order, 1 << order), std::vector<int>(storms)};
  for (int& amount : input.ice.cells) {
    amount = rng.chance(percent) ? rng.in(amounts) : 0;
  }
  for (int& level : input.levels) {
    level = rng.in({0, order});
  }
  return input;
}

/// Holes spread ever faster, and a uniform grid is bare before the end. This one starts with fewer.
Input longThaw(Rng& rng, int /*size*/) {
  return scattered(rng, kOrder.max, kStorms.max, 99, {kIce.max / 2, kIce.max});
}

/// Near 59%, lumps of all sizes occur, and one wrong cell joins or parts them.
Input floes(Rng& rng, int size) {
  const int storms = rng.in({1, 6});
  const int percent = rng.pick(std::array{10, 25, 45, 60, 75});
  const int order = rng.in({kOrder.min, scaled(kOrder, size)});
  return scattered(rng, order, storms, percent, {1, 4 * storms});
}

Input thinIce(Rng& rng, int size) {
  const int storms = rng.in({1, 8});
  return scattered(rng, scaled(kOrder, size), storms, 85, {1, 3});
}

Input solidIce(Rng& rng, int size) {
  return scattered(rng, scaled(kOrder, size), 1, 100, {kIce.max, kIce.max});
}

/// Every level keeps a checkerboard one, so each of its cells melts in every storm.
Input checkerboard(Rng& rng, int size) {
  const int storms = rng.in({1, scaled({1, kIce.max - 1}, size)});
  Input input = scattered(rng, scaled(kOrder, size), storms, 100, {storms + 1, kIce.max});
  for (const Cell cell : input.ice.everyCell()) {
    input.ice[cell] *= (cell.row + cell.column) % 2;
  }
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("N = 6 and Q = 1000, with ice that melts in many places and lasts"),
                     written(longThaw)));
  shapes.add({"floes", tr("a few storms on scattered ice, which leave many lumps"), written(floes), 4});
  shapes.add({"thin-ice", tr("amounts up to 3, so that many cells melt away at once"), written(thinIce), 2});
  shapes.add({"solid", tr("one storm on 100 in every cell, which leaves the most ice"), written(solidIce)});
  shapes.add({"checkerboard", tr("as many lumps as there can be, of one cell each"), written(checkerboard)});
  shapes.add({"corridor", tr("a long winding lump, which nothing turns"),
              shapes.of({.grids = Fill::kMaze, .fields = {{"Q", {}, Range{1, 3}}, {"L", {}, Range{0, 0}}}})});
}

}  // namespace sharklab::firestorm
