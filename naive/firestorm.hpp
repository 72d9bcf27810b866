// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/firestorm.hpp"

namespace sharklab::firestorm::naive {

std::string solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 6")},
    {"most-storms", phrase("Q is 1000")},
    {"only-lone-cells", phrase("the largest lump is one cell")},
    {"tied-lumps", phrase("two lumps tie for largest")},
    {"all-melted", phrase("no ice is left")},
    {"several-lumps", phrase("more than one lump is left")},
    {"saved-by-last-ice", phrase("a cell is spared thanks to a neighbour that melts away in the same storm")},
    {"inner-cell-melts", phrase("a cell melts that is on no edge of the grid")},
    {"melts-away", phrase("a cell loses its last ice")},
    {"level-zero", phrase("a level is 0, so that nothing turns")},
    {"whole-grid-turns", phrase("a level is N")},
    {"blocks-turn", phrase("a level is between 0 and N")},
    {"smallest-grid", phrase("N is 2")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"lump", phrase("cells in the largest lump"), 4096},
    {"lumps", phrase("lumps"), 2048},
    {"total", phrase("ice left"), 409'596},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "numbers are ice, * melted in this storm, # the largest lump; every other block is tinted as it turns");

  std::string run(const Input& input);

 protected:
  using Cells = std::vector<Cell>;

  virtual void cast(int level);
  virtual void turnBlocks(int block_side);
  /// Takes 1 from each cell that melts, and returns those cells.
  virtual Cells melt();
  virtual bool melts(Cell cell) const { return holdsIce(cell) && countIcyNeighbours(cell) < 3; }
  /// The steps that lead from a cell to others of its lump.
  virtual std::span<const Cell> joins() const { return kFourSteps; }
  virtual std::vector<Cells> findLumps() const;
  /// The second line of the output. `largest` is empty if there is no lump.
  virtual std::size_t reportedSize(const Cells& largest) const { return largest.size(); }

  bool holdsIce(Cell cell) const { return ice.contains(cell) && ice[cell] > 0; }
  int countIcyNeighbours(Cell cell) const;

  Board<> ice;

 private:
  int total() const;
  void noteMelting(const Cells& melted) const;
  void noteLumps(const std::vector<Cells>& lumps, std::size_t largest) const;
  bool drawsThisStorm() const;
  Frame picture(std::string_view phase, const std::string& what_happened) const;
  void drawTurn(int level);
  void drawMarked(Frame frame, const Cells& cells, char sign, Mark mark);

  int storm_ = 0;  ///< From 1.
};

}  // namespace sharklab::firestorm::naive
