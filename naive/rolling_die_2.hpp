// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "naive/die.hpp"
#include "naive/simulation.hpp"
#include "problems/rolling_die_2.hpp"

namespace sharklab::rolling_die_2::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-map", phrase("the map is 20 by 20")},
    {"most-moves", phrase("K is 1000")},
    {"whole-map-region", phrase("a region covers the whole map")},
    {"split-number", phrase("the number scored also lies outside its region")},
    {"bounces-north", phrase("the die turns back at the north edge")},
    {"bounces-west", phrase("the die turns back at the west edge")},
    {"bounces-south", phrase("the die turns back at the south edge")},
    {"bounces-east", phrase("the die turns back at the east edge")},
    {"goes-straight", phrase("the bottom face equals the cell's number")},
    {"turns-anticlockwise", phrase("the bottom face is less than the cell's number")},
    {"turns-clockwise", phrase("the bottom face is more than the cell's number")},
    {"lone-cell", phrase("a region is one cell")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"region", phrase("cells in one region"), 400},
    {"score", phrase("total score"), 3'600'000},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "the arrow is the die and its heading, * the region scored; on the right, its faces (Top, Bottom)");

  virtual Answer run(const Input& input);

 protected:
  virtual Die firstDie() const {
    return {.top = 1, .bottom = 6, .north = 2, .south = 5, .east = 3, .west = 4};
  }
  virtual void bounce();
  virtual void roll(Cell step);
  virtual void clearRegion() { in_region = map.alike<char>(); }
  /// Marks the region under the die, and returns its size.
  virtual int measureRegion();
  virtual void addScore(Answer points) { score += points; }
  virtual int comparedFace() const { return die.bottom; }
  virtual void turn(int face, int number);

  bool holdsSameNumber(Cell cell) const { return map.contains(cell) && map[cell] == map[position]; }

  Board<> map;
  Board<char> in_region;
  std::vector<Cell> region;  ///< Nearest to the die first.
  Die die;
  Cell position;
  Cell heading = kRight;
  Answer score = 0;

 private:
  void play(int move_number);
  void noteLanding(int region_size) const;
  void draw(std::string_view phase, std::string caption);
};

}  // namespace sharklab::rolling_die_2::naive
