#include "naive/laboratory.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "stress/mistake.hpp"

namespace sharklab::laboratory {
namespace {

using stress::Catalogue;

/// A set of cells, with a byte for each row.
using Cells = std::uint64_t;

constexpr Cells kLeftEdge = 0x0101010101010101;

Cells only(Cell cell) {
  return Cells{1} << (kSide.max * cell.row + cell.column);
}
Cells firstOf(Cells cells) {
  return cells & ~(cells - 1);
}
Cells rightOf(Cells cells) {
  return cells << 1 & ~kLeftEdge;
}
Cells beside(Cells cells) {
  return rightOf(cells) | (cells & ~kLeftEdge) >> 1;
}
Cells aboveAndBelow(Cells cells) {
  return cells << kSide.max | cells >> kSide.max;
}
Cells neighboursOf(Cells cells) {
  return beside(cells) | aboveAndBelow(cells);
}

template <class Step>
Cells grown(Cells cells, Cells within, Step step) {
  for (Cells before = 0; cells != before;) {
    before = cells;
    cells |= step(cells) & within;
  }
  return cells;
}

/// The right rules, on sets of cells in place of a queue.
struct Quick : naive::Rules {
  Cells empty = 0;
  Cells viruses = 0;
  Cells infected = 0;
  Cells safe = 0;

  Answer run(const Input& input) override {
    for (const Cell cell : input.lab.everyCell()) {
      empty |= input.lab[cell] == kEmpty ? only(cell) : 0;
      viruses |= input.lab[cell] == kVirus ? only(cell) : 0;
    }
    return Rules::run(input);
  }
  virtual Cells reached(Cells sources, Cells open) const { return grown(sources, open, neighboursOf); }
  void spread() override {
    const Cells built = only(walls[0]) | only(walls[1]) | only(walls[2]);
    infected = reached(viruses & ~built, empty & ~built);
    safe = empty & ~built & ~infected;
  }
  bool isInfected(Cell cell) const override { return (infected & only(cell)) != 0; }
  int safeArea() const override { return std::popcount(safe); }
};

void addWallMistakes(Catalogue& all) {
  struct SameCellTwice : Quick {
    bool mayFollow(Cell wall, Cell next) const override { return wall <= next; }
  };
  all.add<SameCellTwice>(
      "same-cell-twice", tr("Can pick one cell for two walls, and so builds fewer than three."),
      tr("Three different cells get a wall, even if that costs safe cells."), "3 3/0 0 0/0 0 0/1 2 2");

  struct ColumnNotReset : Quick {
    bool mayFollow(Cell wall, Cell next) const override { return wall < next && wall.column <= next.column; }
  };
  all.add<ColumnNotReset>(
      "column-not-reset",
      tr("Looks for the next wall from the last wall's column on, in the rows below too."),
      tr("A wall in a lower row can be in any column."), "3 3/2 2 0/0 0 0/0 0 0");

  struct WallOnVirus : Quick {
    bool canBuildOn(Cell cell) const override { return lab[cell] != kWall; }
  };
  all.add<WallOnVirus>("wall-on-virus", tr("Builds on a virus, which then disappears."),
                       tr("Only an empty cell can take a new wall."), "3 3/2 2 0/0 0 0/0 0 0");
}

void addSpreadMistakes(Catalogue& all) {
  struct FirstVirusOnly : Quick {
    Cells reached(Cells sources, Cells open) const override { return Quick::reached(firstOf(sources), open); }
  };
  all.add<FirstVirusOnly>("first-virus-only",
                          tr("Starts the spread from just the first virus that it finds."),
                          tr("Every virus spreads."), "3 3/0 0 0/0 0 2/0 2 0");

  struct OneSweep : Quick {
    /// A cell passes the virus on only if it had it before its turn, so from above or from the left.
    Cells reached(Cells sources, Cells open) const override {
      const Cells in_time =
          grown(sources, open, [](Cells cells) { return rightOf(cells) | cells << kSide.max; });
      return in_time | (neighboursOf(in_time) & open);
    }
  };
  all.add<OneSweep>("one-sweep",
                    tr("Passes over the grid once in reading order, infecting the neighbours of each virus."),
                    tr("The virus goes on until no cell is left to infect, upwards and leftwards too."),
                    "3 3/0 0 0/0 2 0/0 0 2");

  struct SpreadsDiagonally : Quick {
    Cells reached(Cells sources, Cells open) const override {
      return grown(sources, open,
                   [](Cells cells) { return neighboursOf(cells) | beside(aboveAndBelow(cells)); });
    }
  };
  all.add<SpreadsDiagonally>(
      "spreads-diagonally", tr("Lets the virus reach all eight neighbours."),
      tr("The virus crosses only the sides of a cell, so a diagonal line of walls stops it."),
      "3 3/2 2 0/0 0 0/0 0 0");
}

void addCountingMistakes(Catalogue& all) {
  struct StartsBelowZero : Quick {
    Answer answer() const override { return best == 0 ? -1 : best; }
  };
  all.add<StartsBelowZero>("minus-one-if-none-safe",
                           tr("Keeps its first best of -1 unless it comes across a safe cell."),
                           tr("Where no cell can be saved, the answer is 0."), "3 3/0 0 1/2 2 1/0 1 1");

  struct LargestRegion : Quick {
    int safeArea() const override {
      int largest = 0;
      for (Cells rest = safe; rest != 0;) {
        const Cells region = grown(firstOf(rest), rest, neighboursOf);
        largest = std::max(largest, std::popcount(region));
        rest ^= region;
      }
      return largest;
    }
  };
  all.add<LargestRegion>("largest-region", tr("Counts only the biggest connected group of safe cells."),
                         tr("All safe cells count, wherever they are."), "3 3/0 0 0/0 2 0/0 0 2");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addWallMistakes(all);
  addSpreadMistakes(all);
  addCountingMistakes(all);
}

}  // namespace sharklab::laboratory
