// The reference: the virus is let loose once for every choice of three walls.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/laboratory.hpp"

namespace sharklab::laboratory::naive {

Answer solve(const Input& input);

/// The best walls are the first choice, in reading order, that gives the answer.
inline constexpr auto kEvents = std::to_array<Event>({
    {"three-empty", phrase("only three cells are empty")},
    {"largest-lab", phrase("N and M are 8")},
    {"most-viruses", phrase("there are 10 viruses")},
    {"wall-on-last-cell", phrase("one of the best walls is in the bottom right corner")},
    {"wasted-wall", phrase("one of the best walls has no virus beside it")},
    {"sealed-virus", phrase("a virus has no empty neighbour at the start")},
    {"split-safe-area", phrase("the safe cells are not all connected")},
    {"nothing-safe", phrase("no choice of walls leaves a safe cell")},
    {"nothing-infected", phrase("the best walls keep the virus from every empty cell")},
    {"wall-further-left", phrase("one of the best walls is below and left of another")},
    {"one-best-choice", phrase("only one choice of walls gives the answer")},
    {"not-square", phrase("N and M differ")},
    {"smallest-lab", phrase("N and M are 3")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"safe-area", phrase("safe area"), 59},
    {"choices", phrase("choices of walls"), 37820},
    {"viruses", phrase("viruses at the start"), 10},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase("V a virus, # a wall, W a new wall, * infected, S safe");

  virtual Answer run(const Input& input);

 protected:
  virtual bool canBuildOn(Cell cell) const { return lab[cell] == kEmpty; }
  /// Walls are chosen in reading order, so that each choice comes up once.
  virtual bool mayFollow(Cell wall, Cell next) const { return wall < next; }
  /// Builds `walls` and lets the virus go as far as it can.
  virtual void spread();
  /// These two describe the last spread.
  virtual bool isInfected(Cell cell) const { return outcome_[cell] == kVirus; }
  virtual int safeArea() const;
  virtual Answer answer() const { return best; }

  Board<> lab;
  std::array<Cell, kNewWalls> walls;
  int best = 0;

 private:
  void chooseWalls(int chosen, std::size_t first_site);
  void tryWalls();
  bool isNewWall(Cell cell) const;
  bool isSafe(Cell cell) const { return lab[cell] == kEmpty && !isNewWall(cell) && !isInfected(cell); }
  bool isSafeAreaSplit() const;
  void noteBestWalls() const;
  Tile tileAt(Cell cell) const;
  void draw(const std::string& caption);

  std::vector<Cell> sites_;
  Board<> outcome_;
  std::vector<Cell> queue_;
  std::array<Cell, kNewWalls> best_walls_;
  int choices_ = 0;
  int best_choices_ = 0;
};

}  // namespace sharklab::laboratory::naive
