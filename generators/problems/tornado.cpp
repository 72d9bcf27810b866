#include "problems/tornado.hpp"

#include <array>
#include <utility>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::tornado {
namespace {

using namespace generators;

/// Sand far from the edges hardly changes the answer, so a pattern shows no more on a larger grid than this.
constexpr Range kPatternSide{kSide.min, 41};

/// Of the next odd side, if `side` is even.
Input filledWith(Rng& rng, int side, Range amounts) {
  Board<> sand = Board<>::filled(side | 1, side | 1);
  for (int& amount : sand.cells) {
    amount = rng.in(amounts);
  }
  sand[{side / 2, side / 2}] = 0;
  return {std::move(sand)};
}

Input deepAndLargest(Rng& rng, int /*size*/) {
  return filledWith(rng, kSide.max, {kSand.max / 2, kSand.max});
}

Input dunes(Rng& rng, int size) {
  return filledWith(rng, scaled(kPatternSide, size), {kSand.max, kSand.max});
}

/// Nothing is added to the heap before the tornado gets there, so its shares are rounded as planned.
Input oneHeap(Rng& rng, int size) {
  Board<> sand = filledWith(rng, scaled(kPatternSide, size), {0, 0}).sand;
  const int round_amount = rng.pick(std::array{10, 15, 20, 50, 100, 700, kSand.max});
  const int amount = round_amount - rng.below(2);
  const int index = rng.below(sand.cells.size());
  sand.cells[index == std::ssize(sand.cells) / 2 ? 0 : index] = amount;
  return {std::move(sand)};
}

}  // namespace

void addShapes(Shapes& shapes) {
  const auto pattern = [&](Fill fill) {
    return shapes.of({.fill = fill, .fields = {{"N", {}, kPatternSide}}});
  };
  shapes.add(slowest("worst-case", tr("N = 499, with deep sand everywhere"), written(deepAndLargest)));
  shapes.add({"mixed", tr("sand spread in any one way"), pattern(Fill::kMixed), 3});
  shapes.add({"low-values", tr("so little sand that most shares are 0"), pattern(Fill::kLow)});
  shapes.add({"few-values", tr("a few different amounts, so that many are equal"), pattern(Fill::kFew)});
  shapes.add({"sparse", tr("grids that are nearly empty"), pattern(Fill::kSparse)});
  shapes.add({"full", tr("grids with one amount in every cell"), pattern(Fill::kConstant)});
  shapes.add({"stripes", tr("striped and checkered grids"), pattern(Fill::kStripes)});
  shapes.add({"maze", tr("grids of winding corridors"), pattern(Fill::kMaze)});
  shapes.add({"one-heap", tr("one cell of sand, at or just below an amount where a share grows"),
              written(oneHeap), 2});
  shapes.add({"dunes", tr("1000 in every cell but the centre"), written(dunes)});
}

}  // namespace sharklab::tornado
