// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <vector>

#include "naive/simulation.hpp"
#include "problems/fireballs.hpp"

namespace sharklab::fireballs::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<LeftAfterRound>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 50")},
    {"most-rounds", phrase("K is 1000")},
    {"more-than-cells", phrase("there are more fireballs than cells")},
    {"above-1000", phrase("a new fireball has a mass above 1000")},
    {"longest-wait", phrase("fireballs meet after N-1 rounds in which none did")},
    {"no-fireballs", phrase("M is 0")},
    {"new-ones-stay", phrase("four new fireballs have a speed that is a multiple of N")},
    {"three-or-more", phrase("three or more fireballs meet")},
    {"mass-exactly-five", phrase("a merged mass is exactly 5, the least that survives")},
    {"vanish", phrase("a merged mass is below 5, and vanishes")},
    {"all-odd", phrase("the merged directions are all odd")},
    {"all-even", phrase("the merged directions are all even")},
    {"mixed-directions", phrase("the merged directions are both even and odd")},
    {"speed-rounded", phrase("an average speed is rounded down")},
    {"last-round-merge", phrase("fireballs meet in the last round")},
    {"light-and-alone", phrase("a fireball lighter than 5 is alone in its cell")},
    {"several-laps", phrase("a speed is more than N")},
    {"wraps-backwards", phrase("a fireball crosses the top or left edge")},
    {"wraps-forwards", phrase("a fireball crosses the bottom or right edge")},
    {"nothing-left", phrase("no mass is left")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"total", phrase("total mass at the end"), 2'500'000},
    {"laps", phrase("laps in one move"), 250},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase(
      "5>2 is mass 5 going right at speed 2, 5+2 and 5x2 four such going straight or diagonally, 3:12 three "
      "that meet with mass 12");

  Answer run(const Input& input);

  Observer<LeftAfterRound> on_round;

 protected:
  /// The fireballs in one cell.
  using Group = std::vector<Fireball>;

  virtual void playRound();
  virtual int wrapped(int position) const { return (position % side + side) % side; }
  virtual Cell landingOf(const Fireball& fireball) const;
  virtual bool merges(const Group& group) const { return group.size() >= 2; }
  virtual int newMass(const Group& group) const { return massOf(group) / 5; }
  virtual int newSpeed(const Group& group) const;
  /// Whether the new directions are 0, 2, 4 and 6.
  virtual bool splitsStraight(const Group& group) const;
  virtual bool vanishes(int mass) const { return mass == 0; }

  static int massOf(const Group& group);
  static Answer speedSumOf(const Group& group);
  static int countOddDirections(const Group& group);

  int side = 0;
  int round_count = 0;
  int round = 0;         ///< From 1.
  int quiet_rounds = 0;  ///< Since the last merge.
  std::vector<Fireball> fireballs;

 private:
  /// After this round a replay leaves out the merging where there is none, so that it reaches the end.
  static constexpr int kRoundsInDetail = 100;

  void moveAll();
  /// Returns the number of cells in which fireballs merged.
  int mergeAll();
  void split(const Group& group);
  void noteFlight(const Fireball& fireball) const;
  void noteMerge(const Group& group) const;
  std::vector<Followed> followedIn(const Board<Group>& groups) const;
  void draw(std::string_view phase, const std::string& what_happened);

  bool is_settled_ = false;
  Board<Group> arrivals_;
};

}  // namespace sharklab::fireballs::naive
