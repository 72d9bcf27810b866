#include "naive/tornado.hpp"

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::tornado {
namespace {

using naive::Rules;
using stress::Catalogue;

void addRestMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The cell ahead gets whatever the nine rounded shares leave over, wherever they land.");
  struct RestIs55Percent : Rules {
    int restOf(int amount, int /*inside*/, int /*outside*/) const override { return shareOf(amount, 55); }
  };
  all.add<RestIs55Percent>("rest-is-55-percent",
                           tr("Gives the cell ahead 55%, so that what the rounding leaves over disappears."),
                           rule, "3/1 0 0/0 0 0/0 0 0");

  struct LostSharesKept : Rules {
    int restOf(int amount, int inside, int /*outside*/) const override { return amount - inside; }
  };
  all.add<LostSharesKept>(
      "lost-shares-kept",
      tr("Takes from the rest only the shares that land inside, so lost sand counts twice."), rule,
      "3/10 0 0/0 0 0/0 0 0");
}

void addShareMistakes(Catalogue& all) {
  const std::string_view rule = tr("A share is S * p / 100, multiplied first and then rounded down.");
  struct DividesFirst : Rules {
    int shareOf(int amount, int percent) const override { return amount / 100 * percent; }
  };
  all.add<DividesFirst>("divides-first",
                        tr("Divides the sand by 100 before it multiplies by the percentage."), rule,
                        "3/0 10 0/0 0 0/0 0 0");

  struct RoundsToNearest : Rules {
    int shareOf(int amount, int percent) const override { return (amount * percent + 50) / 100; }
  };
  all.add<RoundsToNearest>("rounds-to-nearest", tr("Rounds a share up from one half."), rule,
                           "3/0 0 0/0 0 0/0 8 0");
}

void addEdgeMistakes(Catalogue& all) {
  const std::string_view rule = tr("All sand that lands beyond any of the four edges adds to the answer.");
  struct LostRestUncounted : Rules {
    void landRest(Cell cell, int amount) override {
      if (sand.contains(cell)) {
        Rules::landRest(cell, amount);
      }
    }
  };
  all.add<LostRestUncounted>("lost-rest-uncounted",
                             tr("Counts the nine shares that leave the grid, but not the rest thrown ahead."),
                             rule, "3/0 0 0/0 0 0/0 0 1");

  struct NegativeIndexWraps : Rules {
    bool land(Cell cell, int amount) override {
      const auto wrapped = [this](int index) { return index < 0 ? index + sand.rows : index; };
      return Rules::land({wrapped(cell.row), wrapped(cell.column)}, amount);
    }
  };
  all.add<NegativeIndexWraps>(
      "negative-index-wraps",
      tr("Puts sand from beyond the top or left edge on the far side, as Python's lists do."), rule,
      "3/0 0 0/0 0 1/0 0 0");

  struct TotalInShort : Rules {
    Answer run(const Input& input) override {
      return stress::narrowed(Rules::run(input), stress::kSignedShort);
    }
  };
  all.add<TotalInShort>("total-in-short", tr("Keeps the total in 16 bits, where it wraps round."),
                        tr("Over two million can leave the largest grid."),
                        "9/" + stress::repeated("1000 ", 40) + "0 " + stress::repeated("1000 ", 40));
}

void addPathMistakes(Catalogue& all) {
  struct LastCellSkipped : Rules {
    void scatter(Cell step) override {
      if (tornado != Cell{0, 0}) {
        Rules::scatter(step);
      }
    }
  };
  all.add<LastCellSkipped>("last-cell-skipped", tr("Ends as soon as the tornado is on the top left cell."),
                           tr("The last step scatters its cell's sand like any other."),
                           "3/7 0 0/0 0 0/0 0 0");

  struct Clockwise : Rules {
    Cell turned(Cell step) const override { return turnedRight(step); }
  };
  all.add<Clockwise>("clockwise", tr("Goes up after the first step, and so spirals the other way round."),
                     tr("The tornado goes left, down, right and up, in that order."), "3/0 0 0/0 0 0/0 10 0");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addRestMistakes(all);
  addShareMistakes(all);
  addEdgeMistakes(all);
  addPathMistakes(all);
}

}  // namespace sharklab::tornado
