// The reference: distances are counted out from the sharks, one step at a time.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/baby_shark_2.hpp"

namespace sharklab::baby_shark_2::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N and M are 50")},
    {"safest-inside", phrase("no cell on an edge is among the safest")},
    {"one-empty-cell", phrase("only one cell is empty")},
    {"one-safest-cell", phrase("one cell is safer than all others")},
    {"one-shark", phrase("there is only one shark")},
    {"wide-grid", phrase("M is more than N")},
    {"tall-grid", phrase("N is more than M")},
    {"all-beside-sharks", phrase("every empty cell is beside a shark")},
    {"shark-on-edge", phrase("a shark is on an edge of the grid")},
    {"smallest-grid", phrase("N and M are 2")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"distance", phrase("safe distance"), 49},
    {"sharks", phrase("sharks"), 2499},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase("S a shark, numbers are steps to the nearest shark");

  virtual Answer run(const Input& input);

 protected:
  static constexpr int kUnknown = -1;

  virtual int distanceOnShark() const { return 0; }
  /// Gives a distance to each cell that has none yet and can be reached from these.
  virtual void spreadFrom(std::vector<Cell> cells);
  virtual std::optional<Cell> neighbour(Cell cell, Cell step) const;

  Board<> distances;

 private:
  void noteOutcome(const std::vector<Cell>& sharks) const;
  void draw(const std::vector<Cell>& reached, int distance);
  Frame picture(std::string_view phase, std::string caption) const;

  int largest_ = 0;
};

}  // namespace sharklab::baby_shark_2::naive
