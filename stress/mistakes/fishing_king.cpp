#include <fmt/format.h>

#include "stress/mistakes/fishing_king/swimming.hpp"

namespace sharklab::fishing_king {
namespace {

using stress::Catalogue;
using stress::variant;
using stress::variants;

/// The same mistake in a program that scans its grid, and so moves the sharks in that order.
template <class Mistaken>
struct InGridOrder : Mistaken {
  void moveAll() override {
    std::ranges::sort(this->sharks, {}, &Shark::cell);
    Mistaken::moveAll();
  }
};

/// Moves the sharks within the one grid that holds them all, where each fights as it arrives.
struct OneGrid : Quick {
  virtual void takeTurns() = 0;
  void moveAll() override {
    owners.assign(static_cast<std::size_t>(rows) * columns, nullptr);
    std::ranges::for_each(sharks, [&](Shark& shark) { arrive(shark); });
    takeTurns();
    removeEaten();
  }
  void takeTurn(Shark* shark) {
    if (shark != nullptr && shark->size != kEaten) {
      owners[indexOf(shark->cell)] = nullptr;
      move(*shark);
      arrive(*shark);
    }
  }
};

void addGridMistakes(Catalogue& all) {
  const std::string_view rule = tr("Sharks fight only once all have moved: move them into a new grid.");
  struct MovesInPlace : OneGrid {
    void takeTurns() override {
      std::ranges::for_each(owners, [&](Shark* shark) { takeTurn(shark); });
    }
  };
  all.add<MovesInPlace>(
      "moves-in-place",
      tr("Moves sharks within the grid that it is scanning, so a shark can move twice in one second."), rule,
      "2 3 1/1 2 1 3 1");

  struct FightsUnmovedShark : OneGrid {
    void takeTurns() override {
      std::ranges::for_each(sharks, [&](Shark& shark) { takeTurn(&shark); });
    }
  };
  all.add("fights-unmoved-shark", tr("Lets a shark fight one that has not moved yet."), rule,
          "2 2 2/2 2 1 1 1/1 2 1 1 2",
          {variant<FightsUnmovedShark>(tr("sharks move in input order")),
           variant<InGridOrder<FightsUnmovedShark>>(tr("sharks move in grid order"))});

  struct StaleCellSize : Quick {
    std::vector<int> sizes;  ///< Of the last shark in each cell.
    void moveAll() override {
      sizes.resize(static_cast<std::size_t>(rows) * columns);
      std::ranges::for_each(sharks, [&](const Shark& shark) { sizes[indexOf(shark.cell)] = shark.size; });
      Quick::moveAll();
    }
    void fightInEachCell() override {
      Quick::fightInEachCell();
      std::erase_if(sharks, [&](const Shark& shark) { return shark.size < sizes[indexOf(shark.cell)]; });
    }
    void removeCaught(Sharks::iterator shark) override {
      if (!sizes.empty()) {
        sizes[indexOf(shark->cell)] = 0;
      }
      Quick::removeCaught(shark);
    }
  };
  all.add<StaleCellSize>(
      "stale-cell-size",
      tr("Lets a cell keep the size of a shark that has left, which then eats smaller ones that arrive."),
      rule, "2 2 2/2 2 1 1 1/1 2 1 1 2");

  struct StillSharkVanishes : Quick {
    void moveAll() override {
      std::erase_if(sharks, [](const Shark& shark) { return shark.speed == 0; });
      Quick::moveAll();
    }
  };
  all.add<StillSharkVanishes>("still-shark-vanishes", tr("Loses a shark of speed 0 when the others move."),
                              tr("A shark of speed 0 stays in its cell, and can be caught and fight there."),
                              "2 2 1/1 2 0 1 1");
}

void addListMistakes(Catalogue& all) {
  struct FightSkipsNext : Quick {
    void moveAll() override {
      owners.assign(static_cast<std::size_t>(rows) * columns, nullptr);
      for (std::size_t index = 0; index < sharks.size(); ++index) {
        move(sharks[index]);
        index += arrive(sharks[index]) ? 1 : 0;
      }
      removeEaten();
    }
    void fightInEachCell() override {}
  };
  struct CatchSkipsNext : Quick {
    const Shark* skipped = nullptr;
    void removeCaught(Sharks::iterator shark) override { skipped = std::to_address(sharks.erase(shark)); }
    void moveAll() override {
      for (Shark& shark : sharks) {
        bounce(shark, &shark == skipped ? 0 : shark.speed, 0);
      }
      skipped = nullptr;
    }
  };
  struct GridKeepsOldIndices : Quick {
    Sharks before_fights;
    void fightInEachCell() override {
      before_fights = sharks;
      Quick::fightInEachCell();
    }
    Sharks::iterator nearestShark() override {
      const auto nearest = Quick::nearestShark();
      if (nearest == sharks.end() || angler == 0) {
        return nearest;
      }
      const auto old_index = std::ranges::find(before_fights, *nearest) - before_fights.begin();
      crashIf(old_index >= std::ssize(sharks));
      return sharks.begin() + old_index;
    }
  };
  all.add("erase-while-iterating",
          tr("Erases a shark from the list that it is going through, which shifts the sharks after it."),
          tr("Every shark moves every second: mark the dead and leave them in place, or build a new list."),
          "2 3 3/1 3 0 1 3/1 2 1 3 1/2 2 1 3 2",
          {variant<FightSkipsNext>(tr("a fight makes the next shark miss its move")),
           variant<CatchSkipsNext>(tr("a catch makes the next shark miss its move")),
           variant<GridKeepsOldIndices>(tr("the grid keeps the old indices"))});

  struct CaughtSharkReturns : Quick {
    void removeCaught(Sharks::iterator /*shark*/) override {}
  };
  all.add<CaughtSharkReturns>("caught-shark-returns", tr("Counts a caught shark, but leaves it swimming."),
                              tr("A caught shark is gone for good, from the list as well as the grid."),
                              "2 2 1/1 1 1 3 1");
}

void addFightMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("Only the largest shark in a cell survives, with its own size, speed and direction.");
  struct NoEating : Quick {
    void fightInEachCell() override {}
  };
  struct LargestIsCaught : NoEating {
    bool isNearer(const Shark& one, const Shark& other) const override {
      return one.cell == other.cell ? one.size > other.size : one.cell < other.cell;
    }
  };
  struct LastIsCaught : NoEating {
    bool isNearer(const Shark& one, const Shark& other) const override { return one.cell <= other.cell; }
  };
  all.add("no-eating", tr("Lets sharks share a cell without eating each other."), rule,
          "2 3 2/1 2 1 3 2/1 3 0 1 1",
          {variant<LargestIsCaught>(tr("the largest is caught")),
           variant<NoEating>(tr("the first in the input is caught")),
           variant<LastIsCaught>(tr("the last in the input is caught"))});

  struct SmallestWins : Quick {
    void fight(Shark& owner, Shark& newcomer) override {
      (owner.size > newcomer.size ? owner : newcomer).size = kEaten;
    }
  };
  struct LastWins : Quick {
    void fight(Shark& owner, Shark& /*newcomer*/) override { owner.size = kEaten; }
  };
  struct FirstWins : Quick {
    void fight(Shark& /*owner*/, Shark& newcomer) override { newcomer.size = kEaten; }
  };
  all.add("wrong-winner", tr("Does not keep the largest of the sharks that meet in a cell."), rule,
          "2 2 2/2 2 0 1 1/1 2 1 1 2",
          {variant<SmallestWins>(tr("the smallest survives")),
           variant<LastWins>(tr("the last in the input survives")),
           variant<FirstWins>(tr("the first in the input survives")),
           variant<InGridOrder<LastWins>>(tr("the last in grid order survives")),
           variant<InGridOrder<FirstWins>>(tr("the first in grid order survives"))});

  struct WinnerGrows : Quick {
    void fightInEachCell() override {
      std::vector<int> sums(static_cast<std::size_t>(rows) * columns);
      std::ranges::for_each(sharks, [&](const Shark& shark) { sums[indexOf(shark.cell)] += shark.size; });
      Quick::fightInEachCell();
      std::ranges::for_each(sharks, [&](Shark& shark) { shark.size = sums[indexOf(shark.cell)]; });
    }
  };
  all.add<WinnerGrows>("winner-grows", tr("Adds the sizes of the eaten sharks to the winner."), rule,
                       "2 2 2/2 2 0 1 1/1 2 1 1 2");

  struct KeepsOnlySize : Quick {
    void fight(Shark& owner, Shark& newcomer) override {
      owner.size = std::max(owner.size, std::exchange(newcomer.size, kEaten));
    }
  };
  all.add("winner-keeps-only-size",
          tr("Stores the winner's size in a cell, but keeps the speed and direction of the first to arrive."),
          rule, "2 3 2/1 2 1 3 1/1 3 0 1 2",
          {variant<KeepsOnlySize>(tr("sharks move in input order")),
           variant<InGridOrder<KeepsOnlySize>>(tr("sharks move in grid order"))});
}

void addCatchMistakes(Catalogue& all) {
  const std::string_view rule = tr("The angler catches one shark a column: the one with the smallest row.");
  struct CatchesFarthest : Quick {
    bool isNearer(const Shark& one, const Shark& other) const override {
      return one.cell.row > other.cell.row;
    }
  };
  all.add<CatchesFarthest>("catches-farthest", tr("Catches the shark with the largest row."), rule,
                           "2 2 2/1 2 0 1 2/2 2 0 1 1");

  struct CatchesWholeColumn : Quick {
    std::optional<Catch> catchShark() override {
      std::optional<Catch> caught = Quick::catchShark();
      for (Shark& shark : sharks) {
        if (shark.cell.column == angler) {
          caught->size += std::exchange(shark.size, kEaten);
        }
      }
      removeEaten();
      return caught;
    }
  };
  all.add<CatchesWholeColumn>("catches-whole-column", tr("Catches every shark in the angler's column."), rule,
                              "2 2 2/1 2 0 1 2/2 2 0 1 1");

  struct MovesBeforeCatch : Quick {
    std::optional<Catch> catchShark() override {
      if (angler == 0) {
        moveAll();
        fightInEachCell();
      }
      return Quick::catchShark();
    }
  };
  all.add<MovesBeforeCatch>("moves-before-catch", tr("Moves the sharks before the first catch."),
                            tr("In each second the angler catches first, and then the sharks move."),
                            "2 2 1/1 1 1 3 1");

  struct SkipsLastColumn : Quick {
    int columnsToVisit() const override { return columns - 1; }
  };
  struct CountsRows : Quick {
    int columnsToVisit() const override { return std::min(rows, columns); }
  };
  all.add("stops-early", tr("Stops before the angler has visited every column."),
          tr("The angler visits all C columns, the last one too."), "2 2 1/1 2 0 1 1",
          {variant<SkipsLastColumn>(tr("after C-1 columns")), variant<CountsRows>(tr("after R columns"))});
}

void addLimitMistakes(Catalogue& all) {
  struct RowSentinel : Quick {
    Sharks::iterator nearestShark() override {
      const auto nearest = Quick::nearestShark();
      return nearest != sharks.end() && nearest->cell.row + 1 < kSide.max ? nearest : sharks.end();
    }
  };
  all.add<RowSentinel>(
      "row-sentinel", tr("Never catches a shark in row 100, as when the nearest row starts at 100."),
      tr("A shark can be in row 100, so start the search above that."), "100 2 1/100 1 0 1 1");

  struct TotalInShort : Quick {
    Range type{};
    Answer run(const Input& input) override { return stress::narrowed(Quick::run(input), type); }
  };
  all.add("total-in-short", tr("Keeps the total in 16 bits, where it wraps round."),
          tr("The total can reach 995,050."), "2 4 4/1 2 0 1 2797/1 1 0 1 9984/1 3 0 1 9998/1 4 0 1 9989",
          variants(&TotalInShort::type,
                   {{tr("signed"), stress::kSignedShort}, {tr("unsigned"), stress::kUnsignedShort}}));
}

/// 101 sharks that all end the first second at (4,2).
std::string pileUp() {
  std::string input = "4 100 101/1 2 3 2 101/2 2 2 2 1/3 2 1 2 2";
  for (int column = 3; column <= 100; ++column) {
    input += fmt::format("/4 {0} {1} 4 {0}", column, column - 2);
  }
  return input;
}

void addCrashes(Catalogue& all) {
  struct ReadsPastEmptyList : Quick {
    std::optional<Catch> catchShark() override {
      crashIf(sharks.empty());
      return Quick::catchShark();
    }
  };
  all.add<ReadsPastEmptyList>("reads-past-empty-list",
                              tr("Reads from its list of sharks once every one is gone."),
                              tr("There may be no sharks, at the start or later."), "2 2 0");

  struct CellBufferOverrun : Quick {
    void fightInEachCell() override {
      std::vector<int> counts(static_cast<std::size_t>(rows) * columns);
      std::ranges::for_each(sharks,
                            [&](const Shark& shark) { crashIf(++counts[indexOf(shark.cell)] > 100); });
      Quick::fightInEachCell();
    }
  };
  all.add<CellBufferOverrun>("cell-buffer-overrun", tr("Has room for 100 sharks in one cell."),
                             tr("R+C-1 sharks, which is up to 199, can arrive in one cell."), pileUp());

  struct SizeTableOverrun : Quick {
    std::optional<Catch> catchShark() override {
      crashIf(angler == 0 && std::ranges::count(sharks, kSize.max, &Shark::size) > 0);
      return Quick::catchShark();
    }
  };
  all.add<SizeTableOverrun>(
      "size-table-overrun", tr("Indexes a table of 10,000 entries by size, and runs past its end."),
      tr("A size can be 10,000, so such a table needs 10,001 entries."), "2 2 1/1 1 0 1 10000");

  struct GridTooSmall : Quick {
    std::optional<Catch> catchShark() override {
      crashIf(std::max(rows, columns) == kSide.max);
      return Quick::catchShark();
    }
  };
  all.add<GridTooSmall>("grid-too-small", tr("Counts from 1 in a grid of 100 by 100, and runs past its end."),
                        tr("R and C can be 100, so counting from 1 takes 101."), "2 100 0");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addSwimmingMistakes(all);
  addGridMistakes(all);
  addListMistakes(all);
  addFightMistakes(all);
  addCatchMistakes(all);
  addLimitMistakes(all);
  addCrashes(all);
}

}  // namespace sharklab::fishing_king
