// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <optional>

#include "naive/simulation.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<Meal>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-sea", phrase("N is 20")},
    {"size-10", phrase("the shark reaches size 10")},
    {"size-7", phrase("the shark outgrows every fish")},
    {"prey-freed", phrase("prey that was out of reach is eaten later")},
    {"ends-with-prey-left", phrase("the hunt ends with edible fish out of reach")},
    {"prey-blocked", phrase("the shark eats while other prey is out of reach")},
    {"detour", phrase("the path to a meal bends round larger fish")},
    {"tie-in-row", phrase("prey in one row tie for nearest")},
    {"tie-across-rows", phrase("prey in different rows tie for nearest")},
    {"equal-in-reach", phrase("a fish of the shark's own size is no farther than the prey")},
    {"eats-size-6", phrase("a fish of size 6 is eaten")},
    {"eats-all", phrase("every fish is eaten")},
    {"hemmed-in", phrase("the shark cannot move at all")},
    {"no-meal", phrase("nothing is eaten")},
    {"size-4", phrase("the shark grows twice")},
    {"size-3", phrase("the shark grows")},
    {"smallest-sea", phrase("N is 2")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"path-length", phrase("path to one meal"), 250, Quantity::kFoundBySearch},
    {"frontier-width", phrase("cells at one distance"), 66, Quantity::kFoundBySearch},
    {"tied-prey", phrase("prey tied for nearest"), 66, Quantity::kFoundBySearch},
    {"prey-in-reach", phrase("prey within reach"), 399},
    {"meals", phrase("meals"), 399},
    {"shark-size", phrase("shark size"), 28},
    {"seconds", phrase("seconds"), 1448, Quantity::kFoundBySearch},
});

using Steps = std::array<Cell, 4>;
inline constexpr Cell kUp{-1, 0};
inline constexpr Cell kDown{1, 0};
inline constexpr Cell kLeft{0, -1};
inline constexpr Cell kRight{0, 1};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("2@ the shark and its size, * its path, other numbers fish");

  Answer run(const Input& input);

  Observer<Meal> on_meal;

 protected:
  using Rank = std::array<int, 3>;
  static constexpr int kUnreachable = -1;

  /// The starting cell is empty water from then on.
  virtual void start() { sea[shark] = kEmpty; }
  virtual Steps steps() const { return {kUp, kLeft, kRight, kDown}; }
  virtual bool canEnter(int fish) const { return fish <= size; }
  virtual bool canEat(Cell cell) const { return sea[cell] != kEmpty && sea[cell] < size; }
  /// Breadth first, through the whole sea.
  virtual void search();
  /// The nearest prey comes first, then the topmost, then the leftmost.
  virtual Rank rankOf(Cell prey) const { return {distances[prey], prey.row, prey.column}; }
  virtual std::optional<Cell> choosePrey();
  virtual int secondsTo(Cell prey) const { return distances[prey]; }
  virtual void digest(int fish);
  virtual bool isReadyToGrow() const { return meals_at_this_size >= size; }
  virtual void grow();

  int manhattanTo(Cell cell) const;
  /// The edible fish that the last search did not reach.
  std::vector<Cell> blockedPrey() const;

  Board<> sea;
  Cell shark;
  int size = kStartSize;
  int meals_at_this_size = 0;
  int seconds = 0;
  Board<> distances;          ///< From the shark, or kUnreachable.
  std::vector<Cell> reached;  ///< In the order of the search.

 private:
  void eat(Cell prey);
  void noteSearch(std::optional<Cell> prey);
  void noteEnd() const;
  Frame draw(std::string caption) const;
  void drawPath(Frame& frame) const;

  Cell first_cell_;
  int meals_ = 0;
  Board<> was_blocked_;
};

}  // namespace sharklab::baby_shark::naive
