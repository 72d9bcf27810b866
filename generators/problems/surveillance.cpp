#include "problems/surveillance.hpp"

#include <algorithm>
#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::surveillance {
namespace {

using namespace generators;

/// At least 2×3, the least on which cameras get in each other's way, and 8×8 at full size.
Board<> emptyOffice(Rng& rng, int size) {
  const int longer = scaled({3, kSide.max}, size);
  const int shorter = size == kFullSize ? longer : rng.in({std::max(2, longer - 3), longer});
  return rng.chance(50) ? Board<>::filled(longer, shorter) : Board<>::filled(shorter, longer);
}

/// Requires room for them all.
template <class Types>
Input scattered(Rng& rng, Board<> office, int cameras, const Types& types, int walls) {
  std::generate_n(office.cells.begin(), cameras, [&] { return rng.pick(types); });
  std::fill_n(office.cells.begin() + cameras, walls, kWall);
  rng.shuffle(office.cells);
  return {office};
}

/// Eight cameras with four turns each give the most settings, and few walls keep their rays long.
Input mostSettings(Rng& rng, int /*size*/) {
  const int walls = rng.in({0, 4});
  return scattered(rng, Board<>::filled(kSide.max, kSide.max), kMostCameras, std::array{1, 3, 4}, walls);
}

Input furnished(Rng& rng, int size) {
  const Board<> office = emptyOffice(rng, size);
  const int cells = office.rows * office.columns;
  const int cameras = rng.in({2, std::min(kMostCameras, cells / 3)});
  const int walls = rng.in({0, cells / 4});
  return scattered(rng, office, cameras, std::array{1, 1, 2, 3, 3, 4, 4, 5}, walls);
}

/// Narrow cameras leave blind spots, so that it matters how they share the cells.
Input rivals(Rng& rng, int size) {
  const Board<> office = emptyOffice(rng, size);
  const int cameras = rng.in({2, std::min(office.rows, office.columns)});
  return scattered(rng, office, cameras, std::array{1, 1, 2, 3}, 0);
}

/// Nothing makes up for a fault in the rays or the turns of a lone camera.
Input alone(Rng& rng, int size) {
  const Board<> office = emptyOffice(rng, size);
  const int walls = rng.in({0, office.rows * office.columns / 4});
  return scattered(rng, office, 1, std::array{1, 2, 3, 3, 4, 4, 4, 5}, walls);
}

/// A camera on an edge has one clearly best turn, so a turn that is never tried shows.
Input onEdges(Rng& rng, int size) {
  Board<> office = emptyOffice(rng, std::max(size, kFullSize / 2));
  for (int count = rng.in({2, 3}); count > 0; --count) {
    const int type = rng.pick(std::array{1, 3, 4, 4, 4, 4});
    const Cell inside = office.cellAt(rng.below(office.cells.size()));
    const std::array edges{Cell{0, inside.column}, Cell{office.rows - 1, inside.column}, Cell{inside.row, 0},
                           Cell{inside.row, office.columns - 1}};
    office[rng.pick(edges)] = type;
  }
  return {office};
}

/// The cameras stand in one row or column, where they must look through each other.
Input inLine(Rng& rng, int size) {
  Board<> office = emptyOffice(rng, size);
  const Cell along = rng.chance(50) ? Cell{0, 1} : Cell{1, 0};
  const Cell first = along.row == 0 ? Cell{rng.below(office.rows), 0} : Cell{0, rng.below(office.columns)};
  for (Cell cell = first; office.contains(cell); cell = cell + along) {
    office[cell] = rng.chance(65) ? rng.in(kCameraType) : kEmpty;
  }
  return {office};
}

/// At full size it has no walls either, which gives the highest answer.
Input unwatched(Rng& rng, int size) {
  const Board<> office = emptyOffice(rng, size);
  const int walls = size == kFullSize ? 0 : rng.in({0, office.rows * office.columns});
  return scattered(rng, office, 0, std::array{1}, walls);
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("8×8, with 8 cameras of types 1, 3 and 4, and at most 4 walls"),
                     written(mostSettings)));
  shapes.add({"furnished", tr("cameras of all types and some walls, spread evenly"), written(furnished), 10});
  shapes.add({"rivals", tr("narrow cameras that compete for the same cells"), written(rivals), 6});
  shapes.add({"alone", tr("one camera and some walls"), written(alone), 2});
  shapes.add({"on-edges", tr("two or three cameras, on the edges"), written(onEdges), 2});
  shapes.add({"in-line", tr("all cameras in one row or column"), written(inLine), 3});
  shapes.add({"unwatched", tr("no camera at all"), written(unwatched)});
}

}  // namespace sharklab::surveillance
