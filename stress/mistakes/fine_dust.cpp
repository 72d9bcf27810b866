#include "naive/fine_dust.hpp"

#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::fine_dust {
namespace {

using stress::Catalogue;
using stress::repeated;

/// The right rules, with the dust traded across each border in bulk. Mistakes in spreading cannot use them.
struct Quick : naive::Rules {
  void spread() override {
    shares.resize(before.cells.size());
    std::ranges::transform(before.cells, shares.begin(), [](int dust) { return dust / 5; });
    const int columns = room.columns;
    for (int row = 0; row < room.rows; ++row) {
      const bool has_purifier = row == purifier_row || row == purifier_row + 1;
      trade(row * columns + (has_purifier ? 1 : 0), (row + 1) * columns - 1, 1);
      if (row + 1 < room.rows) {
        trade(row * columns + (has_purifier || row + 1 == purifier_row ? 1 : 0), (row + 1) * columns,
              columns);
      }
    }
  }

  /// Between each cell from `first` up to `end`, and the one `step` further on.
  void trade(int first, int end, int step) {
    for (int cell = first; cell < end; ++cell) {
      room.cells[cell] += shares[cell + step] - shares[cell];
    }
    for (int cell = first; cell < end; ++cell) {
      room.cells[cell + step] += shares[cell] - shares[cell + step];
    }
  }

  std::vector<int> shares;
};

/// A witness of six columns, from the purifier's lower row down. The rows above it are clean.
std::string roomOf(std::string_view first_line, std::string_view lower_rows) {
  return std::string(first_line) + "/0 0 0 0 0 0/0 0 0 0 0 0/-1 0 0 0 0 0/" + std::string(lower_rows);
}

void addSpreadingMistakes(Catalogue& all) {
  struct RowCheckedAgainstColumns : naive::Rules {
    bool takesDust(Cell cell) const override { return cell.row < room.columns && Rules::takesDust(cell); }
  };
  all.add<RowCheckedAgainstColumns>(
      "row-checked-against-columns",
      tr("Compares a neighbour's row with C, so no dust spreads to rows past C."),
      tr("Rows run to R, which can be more than C."),
      "7 6 1/" + repeated("0 0 0 0 0 0/", 3) + "-1 0 0 0 0 0/-1 0 0 0 0 0/5 0 0 0 0 0/0 0 0 0 0 0");

  struct SpreadsInPlace : naive::Rules {
    int shareOf(Cell cell) const override { return room[cell] / 5; }
  };
  all.add<SpreadsInPlace>("spreads-in-place",
                          tr("Works in one grid, so a cell passes on dust that has just come in."),
                          tr("Every share is a fifth of what the cell held when the second began."),
                          roomOf("6 6 1", "-1 0 0 0 0 0/5 4 0 0 0 0/0 0 0 0 0 0"));

  struct SpreadsAboveFive : naive::Rules {
    int shareOf(Cell cell) const override { return before[cell] > 5 ? Rules::shareOf(cell) : 0; }
  };
  all.add<SpreadsAboveFive>("spreads-above-five", tr("Skips a cell that holds exactly 5."),
                            tr("A cell with 5 gives 1 to each neighbour."),
                            roomOf("6 6 1", "-1 0 0 0 0 0/5 0 0 0 0 0/0 0 0 0 0 0"));

  struct DustyCellsListedOnce : naive::Rules {
    Board<> at_start;
    void spread() override {
      if (second == 1) {
        at_start = room;
      }
      Rules::spread();
    }
    int shareOf(Cell cell) const override { return at_start[cell] > 0 ? Rules::shareOf(cell) : 0; }
  };
  all.add<DustyCellsListedOnce>("dusty-cells-listed-once",
                                tr("Never spreads from a cell that was clean in the input."),
                                tr("Any cell spreads once it holds 5, however the dust got there."),
                                roomOf("6 6 3", "-1 0 0 0 0 0/0 0 0 0 0 0/0 0 8 0 0 0"));

  struct SpreadsIntoPurifier : naive::Rules {
    bool takesDust(Cell cell) const override { return room.contains(cell); }
    void give(Cell from, Cell to, int amount) override {
      room[from] -= amount;
      room[to] += room[to] == kPurifier ? 0 : amount;
    }
  };
  all.add<SpreadsIntoPurifier>("spreads-into-purifier", tr("Gives the purifier a share, which vanishes."),
                               tr("The purifier blocks spreading as a wall does; only the wind feeds it."),
                               roomOf("6 6 1", "-1 5 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0"));
}

void addWindAndTotalMistakes(Catalogue& all) {
  struct OutletNotCleared : Quick {
    void blow(const Loop& loop) override {
      const int at_outlet = room[loop.front()];
      Quick::blow(loop);
      room[loop.front()] = at_outlet;
    }
  };
  all.add<OutletNotCleared>("outlet-not-cleared",
                            tr("Leaves a copy of the dust on the right of the purifier."),
                            tr("The purifier blows clean air, so the two cells on its right become 0."),
                            roomOf("6 6 1", "-1 1 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0"));

  struct WindFirst : Quick {
    void passSecond() override {
      blowAndShow();
      spreadAndShow();
    }
  };
  all.add<WindFirst>("wind-first", tr("Runs the purifier before the dust has spread."),
                     tr("In each second the dust spreads first, and then the wind blows."),
                     roomOf("6 6 1", "-1 0 0 0 0 0/5 0 0 0 0 0/0 0 0 0 0 0"));

  struct PurifierCounted : Quick {
    Answer total() const override { return Quick::total() + 2 * kPurifier; }
  };
  all.add<PurifierCounted>("purifier-counted", tr("Sums the whole grid, and so prints 2 too little."),
                           tr("The -1s mark the purifier, and are no dust."),
                           roomOf("6 6 1", "-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0"));

  struct TotalInShort : Quick {
    Answer total() const override { return stress::narrowed(Quick::total(), stress::kSignedShort); }
  };
  const std::string full_row = repeated("1000 ", 6);
  all.add<TotalInShort>("total-in-short", tr("Keeps the total in 16 bits, where it wraps round."),
                        tr("The total can come close to 2,500,000."),
                        "6 7 1/" + repeated("1000 " + full_row, 2) + repeated("-1 " + full_row, 2) +
                            repeated("1000 " + full_row, 2));
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addSpreadingMistakes(all);
  addWindAndTotalMistakes(all);
}

}  // namespace sharklab::fine_dust
