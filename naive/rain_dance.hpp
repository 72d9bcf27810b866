// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include "naive/simulation.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<WaterAfterMove>& observer);

/// Directions 1 to 8.
inline constexpr std::array<Cell, 8> kSteps{
    {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}};
inline constexpr std::array<Cell, 4> kDiagonals{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 50")},
    {"most-moves", phrase("M is 100")},
    {"longest-move", phrase("a distance is 50")},
    {"above-100", phrase("a cell holds more than 100")},
    {"clouds-return", phrase("clouds come back after a move without any")},
    {"cloudless-move", phrase("a move has no clouds")},
    {"several-laps", phrase("a distance is more than N")},
    {"whole-laps", phrase("a distance is a multiple of N")},
    {"wraps-backwards", phrase("a cloud crosses the top or left edge")},
    {"wraps-forwards", phrase("a cloud crosses the bottom or right edge")},
    {"rained-on-again", phrase("a cell is rained on in two moves in a row")},
    {"forms-after-rain", phrase("a cloud forms on a cell rained on in the move before")},
    {"wet-by-this-rain", phrase("a diagonal is wet only from the same rain")},
    {"dry-diagonal", phrase("a diagonal neighbour is dry")},
    {"exactly-two", phrase("a cloud takes all the water of its cell")},
    {"rain-on-edge", phrase("rain falls on an edge of the grid")},
    {"ends-dry", phrase("no water is left")},
    {"smallest-grid", phrase("N is 2")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"water-per-cell", phrase("water in one cell"), 600},
    {"clouds", phrase("clouds at once"), 2498, Quantity::kFoundBySearch},
    {"clouds-in-all", phrase("clouds in all"), 125000, Quantity::kFoundBySearch},
    {"cloudless-moves", phrase("cloudless moves"), 99},
    {"laps", phrase("laps in one move"), 25},
    {"total", phrase("total water"), 605228, Quantity::kFoundBySearch},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are water, ~ a cloud, * rained on in this move");

  virtual Answer run(const Input& input);

  Observer<WaterAfterMove> on_move;

 protected:
  static constexpr int kNever = -1;

  virtual std::vector<Cell> firstClouds() const;
  virtual void play(Move move);
  virtual Cell stepOf(int direction) const { return kSteps[direction - 1]; }
  virtual void drift(Cell step, int distance);
  virtual void gain(Cell cell, int amount) { water[cell] += amount; }
  virtual void copyWater();
  virtual void copyFrom(Cell neighbour, Cell cell);
  virtual bool isWet(Cell cell) const { return water.contains(cell) && water[cell] > 0; }
  virtual bool wasJustRainedOn(Cell cell) const { return last_rain[cell] == move_number; }
  virtual bool formsCloud(Cell cell) const { return water[cell] >= 2 && !wasJustRainedOn(cell); }
  virtual void formClouds();

  Board<> water;
  Board<> last_rain;  ///< The number of the move in which each cell was last rained on, or kNever.
  std::vector<Cell> clouds;
  int move_count = 0;
  int move_number = 0;  ///< From 1.

 private:
  void rain();
  Answer total() const;
  void noteRain(Move move);
  void noteClouds() const;
  void draw(std::string_view phase, char cloud_symbol,
            const std::function<std::string(Answer gained)>& describe);

  int cloudless_moves_ = 0;
  int clouds_in_all_ = 0;
  Answer total_drawn_ = 0;
};

}  // namespace sharklab::rain_dance::naive
