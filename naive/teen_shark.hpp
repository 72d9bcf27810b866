// The reference: the rules, followed literally for every choice that the shark has.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/teen_shark.hpp"

namespace sharklab::teen_shark::naive {

Answer solve(const Input& input);

/// Directions 1 to 8.
inline constexpr std::array kSteps{kUp, kUpLeft, kLeft, kDownLeft, kDown, kDownRight, kRight, kUpRight};

inline constexpr auto kEvents = std::to_array<Event>({
    {"all-eaten", phrase("the shark can eat every fish")},
    {"empty-line", phrase("the game ends with only empty cells ahead of the shark")},
    {"passes-empty-cell", phrase("the shark can pass over an empty cell")},
    {"three-choices", phrase("the shark has three fish to choose from")},
    {"longest-swim", phrase("the shark can move 3 cells")},
    {"longest-turn", phrase("a fish turns 6 times in one move")},
    {"enters-empty-cell", phrase("a fish moves to an empty cell")},
    {"turns-past-8", phrase("a fish turns from direction 8 to 1")},
    {"blocked-by-shark", phrase("a fish turns away from the shark")},
    {"no-move", phrase("the shark cannot leave its first cell")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"total", phrase("sum of the fish eaten"), 136},
    {"meals", phrase("fish eaten in one game"), 16},
});

/// A game in progress.
struct Position {
  Board<Fish> fish;  ///< Number 0 where there is none.
  Cell shark;
  int shark_direction = 1;
  int meals = 0;
  int total = 0;
};

/// The frames are those of the best game.
class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("5> is fish 5 facing right, S9> the shark with a total of 9");

  virtual Answer run(const Input& input);

 protected:
  virtual void moveFish(Cell from);
  virtual bool isOpen(Cell cell) const { return now.fish.contains(cell) && cell != now.shark; }
  virtual int turned(int direction) const { return direction % kDirections + 1; }
  /// The fish that the shark may eat, nearest first.
  virtual std::vector<Cell> prey() const;
  /// Returns to the position in which the shark chose the fish at `eaten`.
  virtual void takeBack(const Position& before, Cell /*eaten*/) { now = before; }

  [[nodiscard]] std::optional<Cell> placeOf(int number) const;
  [[nodiscard]] Cell ahead(int distance) const {
    return now.shark + kSteps[now.shark_direction - 1] * distance;
  }

  Position now;

 private:
  void eat(Cell cell);
  void playOn();
  void endGame();
  void record(const std::string& what_happened, Cell from, Cell to);

  int best_total_ = 0;
  std::vector<Frame> game_;
  std::vector<Frame> best_game_;
};

}  // namespace sharklab::teen_shark::naive
