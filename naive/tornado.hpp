// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/tornado.hpp"

namespace sharklab::tornado::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<EndOfLeg>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 499")},
    {"above-1000", phrase("the tornado scatters more than 1000 from one cell")},
    {"nothing-lost", phrase("no sand leaves the grid")},
    {"all-lost", phrase("there is sand, and all of it leaves the grid")},
    {"only-the-rest", phrase("a cell holds less than 10, so that every share is 0")},
    {"lands-on-centre", phrase("sand lands on the centre")},
    {"last-cell", phrase("the top left cell has sand to scatter")},
    {"lost-backwards", phrase("sand leaves by the top or left edge")},
    {"lost-forwards", phrase("sand leaves by the bottom or right edge")},
    {"share-lost", phrase("a share lands outside the grid")},
    {"rest-lost", phrase("the rest lands outside the grid")},
    {"share-rounded", phrase("a share is rounded down")},
    {"smallest-grid", phrase("N is 3")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"steps", phrase("steps of the tornado"), 249'000},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are sand, the arrow is the tornado, * gained sand in this step");

  virtual Answer run(const Input& input);

  Observer<EndOfLeg> on_leg;

 protected:
  /// The direction of the next leg.
  virtual Cell turned(Cell step) const { return turnedLeft(step); }
  /// Scatters the sand under the tornado, which has just moved by `step`.
  virtual void scatter(Cell step);
  virtual int shareOf(int amount, int percent) const { return amount * percent / 100; }
  /// What the cell ahead gets, once the nine shares have landed inside and outside the grid.
  virtual int restOf(int amount, int inside, int outside) const { return amount - inside - outside; }
  /// Returns whether the sand stays on the grid.
  virtual bool land(Cell cell, int amount);
  virtual void landRest(Cell cell, int amount) { land(cell, amount); }

  Board<> sand;
  Cell tornado;
  Answer lost = 0;

 private:
  void walkLeg(Cell step, int length);
  void noteLanding(Cell cell) const;
  void draw(std::string_view phase, const std::string& what_happened, Cell step);

  int steps_ = 0;
  Board<> sand_drawn_;
  Board<char> passed_;  ///< Kept for frames only.
};

}  // namespace sharklab::tornado::naive
