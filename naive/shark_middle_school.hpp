// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/shark_middle_school.hpp"

namespace sharklab::shark_middle_school::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<GroupRemoved>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 20")},
    {"column-decides", phrase("the anchor's column decides between two groups")},
    {"row-decides", phrase("the anchor's row decides between two groups")},
    {"rainbows-decide", phrase("the rainbow blocks decide between two groups of one size")},
    {"rainbow-before-anchor", phrase("a rainbow block of the chosen group comes before its anchor")},
    {"shared-rainbow", phrase("a rainbow block of the chosen group is in another group too")},
    {"one-normal-block", phrase("the chosen group has only one normal block")},
    {"rainbows-left", phrase("the game ends with two rainbow blocks side by side")},
    {"lands-on-black", phrase("a falling block lands on a black one")},
    {"black-in-mid-air", phrase("a black block stays above an empty cell")},
    {"rainbow-falls", phrase("a rainbow block falls")},
    {"falls-far", phrase("a block falls more than one cell")},
    {"cleared", phrase("no block is left")},
    {"no-group", phrase("there is no group at the start")},
    {"smallest-grid", phrase("N is 1")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"blocks", phrase("blocks in one group"), 400},
    {"rainbows", phrase("rainbow blocks in one group"), 399},
    {"score", phrase("total score"), 160000},
});

struct Group {
  std::vector<Cell> cells;
  int rainbows = 0;
  Cell anchor;

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("numbers are colours, R rainbow, # black, * in the chosen group, @ its anchor");

  virtual Answer run(const Input& input);

  Observer<GroupRemoved> on_round;

 protected:
  static constexpr int kEmpty = -2;

  virtual bool startsGroup(int block) const { return block > kRainbow; }
  /// A rainbow block is free to join groups of other colours.
  virtual void releaseRainbow(Cell cell) { taken[cell] = 0; }
  virtual bool canBeAnchor(int block) const { return block != kRainbow; }
  virtual bool isLargeEnough(const Group& group) const { return group.size() >= 2; }
  virtual bool beats(const Group& group, const Group& other) const;
  virtual bool winsByAnchor(const Group& group, const Group& other) const {
    return group.anchor > other.anchor;
  }
  virtual bool falls(int block) const { return block != kBlack; }
  virtual Cell turned(Cell cell) const { return {grid.columns - 1 - cell.column, cell.row}; }

  Board<> grid;
  Board<char> taken;  ///< While groups are sought, the blocks that cannot join another.

 private:
  std::vector<Group> findGroups();
  Group groupFrom(Cell start);
  void play(const Group& group);
  void applyGravity();
  void turn();
  void noteChoice(const Group& chosen, const std::vector<Group>& groups) const;
  void noteEnd() const;
  std::vector<Followed> followedWithout(const Group& removed) const;
  /// `what_happened` may be a phrase(), which is translated only if frames are wanted.
  void draw(std::string_view phase, std::string_view what_happened, const Group& marked = {});

  int round_ = 0;
  Answer score_ = 0;
};

}  // namespace sharklab::shark_middle_school::naive
