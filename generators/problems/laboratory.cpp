#include "problems/laboratory.hpp"

#include <algorithm>
#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::laboratory {
namespace {

using namespace generators;

/// One side is as long as the size allows. At full size both are.
Board<> emptyLab(Rng& rng, int size) {
  const int longer = scaled(kSide, size);
  const int shorter = size == kFullSize ? longer : rng.in({kSide.min, longer});
  return rng.chance(50) ? Board<>::filled(longer, shorter) : Board<>::filled(shorter, longer);
}

/// Places fewer than asked for where the lab would otherwise lack three empty cells.
Input scattered(Rng& rng, Board<> lab, int viruses, int walls) {
  const int room = static_cast<int>(lab.cells.size()) - kNewWalls;
  std::fill_n(lab.cells.begin(), std::min(room, viruses + walls), kWall);
  std::fill_n(lab.cells.begin(), std::min(room, viruses), kVirus);
  rng.shuffle(lab.cells);
  return {lab};
}

/// The choices of walls grow with the cube of the empty cells, and the virus reaches nearly all of them.
Input nearlyEmpty(Rng& rng, int size) {
  const int viruses = rng.in({2, 4});
  const int walls = rng.in({0, 3});
  return scattered(rng, emptyLab(rng, size), viruses, walls);
}

Input largestNearlyEmpty(Rng& rng, int /*size*/) {
  return nearlyEmpty(rng, kFullSize);
}

Input rooms(Rng& rng, int size) {
  const Board<> lab = emptyLab(rng, size);
  const int viruses = rng.in({2, std::max(3, lab.rows * lab.columns / 8)});
  return scattered(rng, lab, viruses, lab.rows * lab.columns * rng.in({10, 45}) / 100);
}

Input outbreak(Rng& rng, int size) {
  const int walls = rng.below(4);
  return scattered(rng, emptyLab(rng, size), kViruses.max, walls);
}

Input cramped(Rng& rng, int size) {
  const Board<> lab = emptyLab(rng, size);
  const int viruses = rng.in(kViruses);
  const int empty = rng.pick(std::array{3, 3, 4, 5, 6});
  return scattered(rng, lab, viruses, std::max(0, lab.rows * lab.columns - viruses - empty));
}

/// Two viruses side by side in a corner take exactly three walls to shut in. Below full size, some of those
/// may stand already.
Input cornered(Rng& rng, int size) {
  Board<> lab = emptyLab(rng, size);
  const bool at_bottom = rng.chance(50);
  const bool at_right = rng.chance(50);
  const auto fromCorner = [&](Cell cell) {
    return Cell{at_bottom ? lab.rows - 1 - cell.row : cell.row,
                at_right ? lab.columns - 1 - cell.column : cell.column};
  };
  lab[fromCorner({0, 0})] = lab[fromCorner({0, 1})] = kVirus;
  for (const Cell gap : {Cell{0, 2}, {1, 0}, {1, 1}}) {
    lab[fromCorner(gap)] = size < kFullSize && rng.chance(40) ? kWall : kEmpty;
  }
  return {lab};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(
      slowest("worst-case", tr("8×8, with 2 to 4 viruses and at most 3 walls"), written(largestNearlyEmpty)));
  shapes.add({"open", tr("2 to 4 viruses and at most 3 walls"), written(nearlyEmpty), 3});
  shapes.add({"rooms", tr("enough walls to form rooms and narrow doors"), written(rooms), 8});
  shapes.add({"outbreak", tr("as many viruses as allowed, and few walls"), written(outbreak)});
  shapes.add({"cramped", tr("only 3 to 6 empty cells"), written(cramped), 2});
  shapes.add({"cornered", tr("two viruses in a corner, where they can be shut in"), written(cornered), 2});
}

}  // namespace sharklab::laboratory
