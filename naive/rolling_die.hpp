// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "naive/die.hpp"
#include "naive/simulation.hpp"
#include "problems/rolling_die.hpp"

namespace sharklab::rolling_die::naive {

std::string solve(const Input& input);

/// Commands 1 to 4.
inline constexpr std::array kSteps{kRight, kLeft, kUp, kDown};

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-map", phrase("the map is 20 by 20")},
    {"most-commands", phrase("K is 1000")},
    {"single-cell", phrase("the map is one cell")},
    {"no-output", phrase("every command is ignored")},
    {"overwrites-face", phrase("a cell's number replaces one on the bottom face")},
    {"copies-to-cell", phrase("the bottom face's number, other than 0, is copied to a cell")},
    {"prints-number", phrase("a top face other than 0 is printed")},
    {"both-zero", phrase("a face with 0 lands on a cell with 0")},
    {"copies-to-face", phrase("a cell's number is copied to the bottom face")},
    {"off-north-or-south", phrase("a command would cross the north or south edge")},
    {"off-east-or-west", phrase("a command would cross the east or west edge")},
    {"off-diagonal-start", phrase("x and y differ")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"rolls", phrase("rolls"), 1000},
    {"ignored", phrase("ignored commands"), 1000},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("@ the die; on the right, its Top, Bottom, North, South, East and West faces");

  virtual std::string run(const Input& input);

 protected:
  virtual Cell startOf(const Input& input) const { return input.start; }
  virtual Cell stepOf(int command) const { return kSteps[command - 1]; }
  virtual void ignore(Cell /*step*/) {}
  virtual void tip(Cell step) { die.tip(step); }
  virtual void copyToCell() { map[position] = die.bottom; }
  virtual void copyToFace();
  virtual void printTop();

  Board<> map;
  Die die;
  Cell position;
  int command_number = 0;  ///< From 1.

 private:
  void obey(Cell step);
  void draw(std::string_view phase, std::string caption);

  std::string output_;
  int rolls_ = 0;
};

}  // namespace sharklab::rolling_die::naive
