// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/tree_investment.hpp"

namespace sharklab::tree_investment::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<AfterYear>& observer);

/// The trees of one age on one cell.
struct Cohort {
  int age = 1;
  int count = 1;
};

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 10")},
    {"most-years", phrase("K is 1000")},
    {"ancient", phrase("a tree is older than 127")},
    {"hoard", phrase("a cell holds more than 65,535 food")},
    {"crowded", phrase("a cell holds more than 255 trees")},
    {"breeds-again", phrase("a tree breeds at age 10 or more")},
    {"several-parents", phrase("several trees on one cell breed in the same year")},
    {"age-splits", phrase("of trees of one age on one cell, only some feed")},
    {"elders-starve", phrase("younger trees feed, and older ones on their cell starve")},
    {"several-starve", phrase("several trees on one cell starve")},
    {"mixed-ages", phrase("trees of different ages share a cell")},
    {"starves-at-five", phrase("a tree starves at an age that is a multiple of 5")},
    {"last-autumn", phrase("trees are planted in the last year")},
    {"breeds-on-edge", phrase("a tree breeds on an edge of the grid")},
    {"exact-food", phrase("a tree takes all the food of its cell")},
    {"odd-age-starves", phrase("a tree starves at an odd age")},
    {"dies-out", phrase("no tree is left")},
    {"smallest-grid", phrase("N is 1")},
});
/// No tree gives back more than it ate, except one that starves in its first spring.
inline constexpr auto kQuantities = std::to_array<Quantity>(
    {{"food", phrase("food in one cell"), kFirstFood + kFirstAge.max / 2 + kYears.max* kSupply.max}});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("ages:food, where 3x1 is three trees of age 1, and 9* is nine trees of several ages");

  virtual Answer run(const Input& input);

  Observer<AfterYear> on_year;

 protected:
  virtual int firstFood(Cell /*cell*/) const { return kFirstFood; }
  virtual void plant(Cell cell, int age, int count);
  /// Spring on one cell.
  virtual void feedTrees(Cell cell);
  virtual int compostOf(int age) const { return age / 2; }
  virtual bool breedsAt(int age) const { return age % kBreedingPeriod == 0; }
  virtual int parentsOn(Cell cell) const;
  virtual int treesOn(Cell cell) const { return static_cast<int>(ages_[cell].size()); }
  /// Youngest first. For reports only.
  virtual std::vector<Cohort> cohortsOn(Cell cell) const;

  Board<> supply;
  Board<> food;
  Board<> compost;  ///< What the trees that died this spring will give back.

 private:
  /// After this year a replay shows only each winter, so that it stays small.
  static constexpr int kYearsInDetail = 100;

  void spring();
  void summer();
  void autumn();
  void winter();
  Answer total() const;
  void noteFeeding(Cell cell, const std::vector<Cohort>& before) const;
  void report() const;
  std::string labelOf(Cell cell) const;
  std::vector<Followed> followedAfter(std::string_view season) const;
  void drawSeason(std::string_view season, Mark changed,
                  const std::function<std::string(Answer gained)>& describe);

  Board<std::vector<int>> ages_;
  int year_ = 0;
  int last_year_ = 0;
  Board<> trees_drawn_;
};

}  // namespace sharklab::tree_investment::naive
