// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <vector>

#include "naive/simulation.hpp"
#include "problems/fine_dust.hpp"

namespace sharklab::fine_dust::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<DustAfterSecond>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-room", phrase("R and C are 50")},
    {"most-seconds", phrase("T is 1000")},
    {"above-1000", phrase("a cell holds more than 1000")},
    {"ends-clean", phrase("the purifier takes all the dust")},
    {"purifier-at-top", phrase("only two rows lie above the purifier")},
    {"purifier-at-bottom", phrase("only two rows lie below the purifier")},
    {"taller-than-wide", phrase("R is more than C")},
    {"wider-than-tall", phrase("C is more than R")},
    {"exactly-five", phrase("a cell starts with exactly 5")},
    {"spreads-from-corner", phrase("dust spreads from a corner of the room")},
    {"spreads-beside-purifier", phrase("dust spreads from a cell beside the purifier")},
    {"blown-round-corner", phrase("the wind blows dust round a corner")},
    {"upper-intake", phrase("the purifier takes dust from above")},
    {"lower-intake", phrase("the purifier takes dust from below")},
});
/// Below 1005 no share passes 200, so a cell reaches at most 1000 plus its remainder by 5. That remainder can
/// be 4 only in a cell below 1000, whose own share is smaller.
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"dust-per-cell", phrase("dust in one cell"), 1003},
    {"total", phrase("dust left"), 2496000},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase("numbers are dust, P the purifier, arrows the wind");

  Answer run(const Input& input);

  Observer<DustAfterSecond> on_second;

 protected:
  /// The cells of a loop in the order of the wind, from the purifier's outlet to its intake.
  using Loop = std::vector<Cell>;

  virtual void passSecond();
  virtual void spread();
  /// What the cell gives to each neighbour.
  virtual int shareOf(Cell cell) const { return before[cell] / 5; }
  virtual bool takesDust(Cell cell) const { return room.contains(cell) && room[cell] != kPurifier; }
  virtual void give(Cell from, Cell to, int amount);
  virtual void blow(const Loop& loop);
  virtual Answer total() const;

  void spreadAndShow();
  void blowAndShow();

  Board<> room;
  Board<> before;  ///< The room before this second's spreading.
  int purifier_row = 0;
  int second = 0;  ///< From 1.

 private:
  Loop loopFrom(Cell purifier, Cell (*turned)(Cell)) const;
  void noteSpreading() const;
  void noteWind() const;
  void noteEnd(const Input& input) const;
  Frame frameOf(std::string_view phase, const std::string& what_happened) const;

  std::array<Loop, 2> loops_;
};

}  // namespace sharklab::fine_dust::naive
