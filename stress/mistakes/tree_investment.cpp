#include "naive/tree_investment.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::tree_investment {
namespace {

using naive::Cohort;
using stress::Catalogue;

/// The right rules, with the trees of one age counted and not listed.
struct Quick : naive::Rules {
  Answer run(const Input& input) override {
    cohorts = input.supply.alike<std::vector<Cohort>>();
    return Rules::run(input);
  }
  void plant(Cell cell, int age, int count) override {
    if (cohorts[cell].empty() || cohorts[cell].back().age != age) {
      cohorts[cell].push_back({age, 0});
    }
    cohorts[cell].back().count += count;
  }
  void feedTrees(Cell cell) override {
    feedInOrder(cell, cohorts[cell]);
    std::erase_if(cohorts[cell], [](Cohort cohort) { return cohort.count == 0; });
  }
  virtual void feedInOrder(Cell cell, std::vector<Cohort>& oldest_first) {
    std::for_each(oldest_first.rbegin(), oldest_first.rend(), [&](Cohort& cohort) { feed(cell, cohort); });
  }
  virtual int portions(Cell cell, int age) const { return food[cell] / age; }
  virtual void starve(Cell cell, Cohort dead) { compost[cell] += dead.count * compostOf(dead.age); }
  virtual void feed(Cell cell, Cohort& cohort) {
    const int fed = std::min(cohort.count, portions(cell, cohort.age));
    food[cell] -= fed * cohort.age;
    if (fed < cohort.count) {
      starve(cell, {cohort.age, cohort.count - fed});
    }
    cohort = {cohort.age + 1, fed};
  }
  int parentsOn(Cell cell) const override {
    int parents = 0;
    for (const Cohort cohort : cohorts[cell]) {
      parents += breedsAt(cohort.age) ? cohort.count : 0;
    }
    return parents;
  }
  int treesOn(Cell cell) const override {
    int trees = 0;
    for (const Cohort cohort : cohorts[cell]) {
      trees += cohort.count;
    }
    return trees;
  }
  std::vector<Cohort> cohortsOn(Cell cell) const override {
    return {cohorts[cell].rbegin(), cohorts[cell].rend()};
  }

  Board<std::vector<Cohort>> cohorts;  ///< Oldest first.
};

void addStartMistakes(Catalogue& all) {
  struct SwappedPosition : Quick {
    Answer run(const Input& input) override {
      Input swapped = input;
      for (Tree& tree : swapped.trees) {
        std::swap(tree.cell.row, tree.cell.column);
      }
      return Quick::run(swapped);
    }
  };
  all.add<SwappedPosition>("swapped-position", tr("Takes the first number of a tree's line as its column."),
                           tr("A tree's line gives the row, then the column, then the age."),
                           "2 1 4/1 1/2 1/2 1 1");

  struct StartsWithSupply : Quick {
    int firstFood(Cell cell) const override { return supply[cell]; }
  };
  all.add<StartsWithSupply>("starts-with-supply", tr("Uses the grid A as the food of the first spring."),
                            tr("The first spring finds 5 food on every cell; A is only added in winter."),
                            "1 1 1/1/1 1 2");
}

void addFeedingMistakes(Catalogue& all) {
  struct OldestFirst : Quick {
    void feedInOrder(Cell cell, std::vector<Cohort>& oldest_first) override {
      std::ranges::for_each(oldest_first, [&](Cohort& cohort) { feed(cell, cohort); });
    }
  };
  all.add<OldestFirst>("oldest-first", tr("Feeds a cell's trees in the order in which they were planted."),
                       tr("The youngest tree on a cell feeds first."), "2 1 7/1 2/1 2/1 1 4");

  struct NeedsMoreThanAge : Quick {
    int portions(Cell cell, int age) const override { return std::max(food[cell] - 1, 0) / age; }
  };
  all.add<NeedsMoreThanAge>("exact-food-starves",
                            tr("Starves a tree whose age equals the food that is left."),
                            tr("A tree may take the last of its cell's food."), "1 1 1/1/1 1 5");

  struct OnlyFirstComposted : Quick {
    bool has_starved = false;
    void feedTrees(Cell cell) override {
      has_starved = false;
      Quick::feedTrees(cell);
    }
    void starve(Cell cell, Cohort dead) override {
      if (!std::exchange(has_starved, true)) {
        Quick::starve(cell, {dead.age, 1});
      }
    }
  };
  all.add<OnlyFirstComposted>(
      "only-first-composted",
      tr("Removes all of a cell's starving trees, but turns only the first into food."),
      tr("Every tree that starves gives back half its age."), "2 1 8/1 1/1 2/2 2 3");

  struct CompostAtOnce : Quick {
    /// One at a time, since each death may feed the next tree. A dead seedling gives nothing.
    void feed(Cell cell, Cohort& cohort) override {
      if (cohort.age == 1) {
        Quick::feed(cell, cohort);
        return;
      }
      int fed = 0;
      for (int count = 0; count < cohort.count; ++count) {
        const bool eats = food[cell] >= cohort.age;
        food[cell] += eats ? -cohort.age : compostOf(cohort.age);
        fed += eats ? 1 : 0;
      }
      cohort = {cohort.age + 1, fed};
    }
  };
  all.add<CompostAtOnce>(
      "compost-at-once", tr("Lets trees feed on those that starved earlier in the same spring."),
      tr("Dead trees become food only when all the feeding is over."), "2 1 8/7 1/1 2/1 1 3");
}

void addBreedingMistakes(Catalogue& all) {
  struct BreedsOnce : Quick {
    bool breedsAt(int age) const override { return age == kBreedingPeriod; }
  };
  all.add<BreedsOnce>("breeds-only-at-five", tr("Tests for an age of exactly 5 in autumn."),
                      tr("A tree breeds at 5, 10, 15 and every later multiple of 5."), "2 1 8/1 1/1 6/2 2 2");

  struct OneParent : Quick {
    int parentsOn(Cell cell) const override { return std::min(Quick::parentsOn(cell), 1); }
  };
  all.add<OneParent>("one-parent-per-cell", tr("Notes whether a cell has a breeding tree, and not how many."),
                     tr("Each breeding tree seeds every neighbour, however many share its cell."),
                     "2 1 9/1 2/2 6/1 1 4");

  struct CellTooSmall : Quick {
    void plant(Cell cell, int age, int count) override {
      Quick::plant(cell, age, count);
      crashIf(treesOn(cell) > 100);
    }
  };
  all.add<CellTooSmall>(
      "cell-too-small", tr("Has room for 100 trees on a cell."),
      tr("There are at most 100 trees at the start, but one cell can come to hold many more."),
      "2 1 21/49 63/9 45/1 1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addStartMistakes(all);
  addFeedingMistakes(all);
  addBreedingMistakes(all);
}

}  // namespace sharklab::tree_investment
