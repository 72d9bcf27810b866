// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <map>
#include <optional>

#include "naive/simulation.hpp"
#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Catch>& observer);

/// One second of motion, a cell at a time. O(speed).
void swim(Shark& shark, int rows, int columns);
Direction turnedRound(Direction direction);

inline constexpr auto kEvents = std::to_array<Event>({
    {"no-sharks", phrase("M is 0")},
    {"most-rows", phrase("R is 100")},
    {"most-columns", phrase("C is 100")},
    {"top-speed", phrase("a speed is 1000")},
    {"top-size", phrase("a size is 10000")},
    {"catch-in-last-cell", phrase("a shark is caught at (100,100)")},
    {"three-meet", phrase("three or more sharks meet in one cell")},
    {"sharks-meet", phrase("a shark is eaten")},
    {"enters-left-cell", phrase("a shark ends in a cell that another has just left")},
    {"whole-cycle", phrase("a shark swims a whole cycle or more in one second")},
    {"several-turns", phrase("a shark turns more than once in one second")},
    {"starts-outwards", phrase("a shark sets off from a wall, facing it")},
    {"turn", phrase("a shark turns at a wall")},
    {"ends-at-wall", phrase("a move ends exactly at a wall")},
    {"still-shark", phrase("a shark has speed 0")},
    {"choice-in-column", phrase("the angler's column holds several sharks")},
    {"none-left", phrase("every shark is gone before the last column")},
    {"full-grid", phrase("every cell holds a shark")},
    {"not-square", phrase("R and C differ")},
    {"last-column-catch", phrase("a shark is caught in the last column")},
    {"empty-column", phrase("the angler finds a column empty")},
    {"smallest-grid", phrase("the grid is 2×2")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"sharks", phrase("sharks"), 10000},
    {"sharks-per-cell", phrase("sharks in one cell"), 199},
    {"eaten-per-second", phrase("eaten in one second"), 9899},
    {"survivors", phrase("sharks left at the end"), 9900, Quantity::kFoundBySearch},
    {"turns-per-second", phrase("turns in one second"), 1000},
    {"catches", phrase("catches"), 100},
    {"total", phrase("total caught"), 995050},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("3>5 size 3 heading right at speed 5, 3x caught; the shore is at the top");

  virtual Answer run(const Input& input);

  Observer<Catch> on_catch;

 protected:
  using Sharks = std::vector<Shark>;
  static constexpr int kEaten = 0;  ///< The size of a shark from its fight until it is removed.

  virtual int columnsToVisit() const { return columns; }
  virtual bool isNearer(const Shark& one, const Shark& other) const { return one.cell.row < other.cell.row; }
  /// In the angler's column; end() if that is empty.
  virtual Sharks::iterator nearestShark();
  virtual void removeCaught(Sharks::iterator shark) { sharks.erase(shark); }
  virtual std::optional<Catch> catchShark();
  virtual void move(Shark& shark) { swim(shark, rows, columns); }
  virtual void moveAll();
  virtual void fight(Shark& owner, Shark& newcomer);
  virtual void fightInEachCell();

  /// The shark takes its cell, or fights for it. Returns whether there was a fight.
  bool arrive(Shark& shark);
  void removeEaten();
  int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
  static bool goesUpOrDown(const Shark& shark) { return shark.direction == kUp || shark.direction == kDown; }
  static bool goesForwards(const Shark& shark) {
    return shark.direction == kDown || shark.direction == kRight;
  }
  int axisOf(const Shark& shark) const { return goesUpOrDown(shark) ? rows : columns; }
  int cellsToWall(const Shark& shark) const;

  int rows = 0;
  int columns = 0;
  int angler = 0;  ///< The column.
  Sharks sharks;
  std::vector<Shark*> owners;  ///< Of each cell, while the sharks fight.

 private:
  void reportStart();
  void reportCatch(std::optional<Catch> caught);
  void noteMoves(const Sharks& departed, const Sharks& arrived);
  void noteMove(const Shark& shark) const;
  void showMoves(const Sharks& departed, const Sharks& arrived);
  bool mayFaceEitherWay(const Shark& shark) const;
  std::vector<Followed> followed() const;
  Frame draw(std::string_view phase, std::string caption) const;

  Answer total_ = 0;
  int catches_ = 0;
  std::map<int, int> order_by_size_;  ///< Where each shark stood in the input, for frames.
};

}  // namespace sharklab::fishing_king::naive
