#include "naive/baby_shark_2.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "naive/compass.hpp"
#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::baby_shark_2 {
namespace {

using naive::Rules;
using stress::Catalogue;
using stress::variants;

void addStepMistakes(Catalogue& all) {
  const std::string_view rule = tr("A step leads to any of the 8 cells around, straight or diagonal.");
  struct NoDiagonals : Rules {
    std::optional<Cell> neighbour(Cell cell, Cell step) const override {
      return step.row != 0 && step.column != 0 ? std::nullopt : Rules::neighbour(cell, step);
    }
  };
  all.add<NoDiagonals>("no-diagonals", tr("Steps only up, down, left and right."), rule, "2 2/0 0/0 1");

  struct DiagonalMissed : Rules {
    Cell missed;
    std::optional<Cell> neighbour(Cell cell, Cell step) const override {
      return step == missed ? std::nullopt : Rules::neighbour(cell, step);
    }
  };
  all.add("one-diagonal-missed", tr("Lacks one diagonal in its table of steps away from a shark."), rule,
          "2 2/0 1/0 0",
          variants(&DiagonalMissed::missed, {{tr("down-left"), kDownLeft},
                                             {tr("down-right"), kDownRight},
                                             {tr("up-left"), kUpLeft},
                                             {tr("up-right"), kUpRight}}));
}

void addEdgeMistakes(Catalogue& all) {
  const std::string_view rule = tr("Steps reach all N rows and all M columns, and never cross an edge.");
  struct NegativeIndexWraps : Rules {
    std::optional<Cell> neighbour(Cell cell, Cell step) const override {
      const Cell next = cell + step;
      return Rules::neighbour(next,
                              {next.row < 0 ? distances.rows : 0, next.column < 0 ? distances.columns : 0});
    }
  };
  all.add<NegativeIndexWraps>(
      "negative-index-wraps",
      tr("Has no lower bounds, so that index -1 is the last row or column, as in Python."), rule,
      "2 3/1 0 0/0 0 0");

  struct ColumnsEndAtN : Rules {
    std::optional<Cell> neighbour(Cell cell, Cell step) const override {
      return (cell + step).column >= distances.rows ? std::nullopt : Rules::neighbour(cell, step);
    }
  };
  all.add<ColumnsEndAtN>("columns-end-at-n",
                         tr("Compares a column with N, and so misses part of a wide grid."), rule,
                         "2 3/1 0 0/0 0 0");

  struct FirstLinesClosed : Rules {
    std::optional<Cell> neighbour(Cell cell, Cell step) const override {
      const Cell next = cell + step;
      return next.row > 0 && next.column > 0 ? Rules::neighbour(cell, step) : std::nullopt;
    }
  };
  all.add<FirstLinesClosed>("first-row-and-column-closed",
                            tr("Asks for an index above 0, which shuts out the first row and column."), rule,
                            "2 2/0 0/0 1");

  struct GridTooSmall : Rules {
    void spreadFrom(std::vector<Cell> cells) override {
      crashIf(std::max(distances.rows, distances.columns) == kSide.max);
      Rules::spreadFrom(cells);
    }
  };
  all.add<GridTooSmall>("grid-too-small", tr("Counts from 1 in a 50×50 array, and runs past its end."),
                        tr("N and M can be 50, so counting from 1 takes 51 rows and columns."),
                        "2 50/" + stress::repeated("0 ", 99) + "1");
}

void addDistanceMistakes(Catalogue& all) {
  struct FirstSharkWins : Rules {
    void spreadFrom(std::vector<Cell> cells) override {
      for (const Cell shark : cells) {
        Rules::spreadFrom({shark});
      }
    }
  };
  all.add<FirstSharkWins>(
      "first-shark-wins",
      tr("Searches from each shark in turn, and keeps the first distance that a cell gets."),
      tr("The nearest shark decides a cell's distance."), "2 3/1 0 0/0 0 1");

  struct CountsFromOne : Rules {
    int distanceOnShark() const override { return 1; }
  };
  all.add<CountsFromOne>("counts-from-one",
                         tr("Counts on from the 1 that marks a shark, and so prints 1 too many."),
                         tr("A shark's own cell is at distance 0."), "2 2/0 0/0 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addStepMistakes(all);
  addEdgeMistakes(all);
  addDistanceMistakes(all);
}

}  // namespace sharklab::baby_shark_2
