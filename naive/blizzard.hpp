// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/blizzard.hpp"

namespace sharklab::blizzard::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<BeadsAfterSpell>& observer);

inline constexpr auto kEvents = std::to_array<Event>({
    {"largest-grid", phrase("N is 49")},
    {"most-spells", phrase("M is 100")},
    {"all-burst", phrase("the last beads burst, and none is left")},
    {"starts-empty", phrase("there are no beads at the start")},
    {"burst-above-six", phrase("a run of more than 6 bursts")},
    {"bursts-touch", phrase("two runs side by side burst together")},
    {"several-bursts", phrase("several runs burst together")},
    {"third-wave", phrase("a spell has three waves of bursts")},
    {"second-wave", phrase("a spell has two waves of bursts")},
    {"first-run-bursts", phrase("the run at cell 1 bursts")},
    {"last-run-bursts", phrase("the outermost run bursts")},
    {"burst-above-four", phrase("a run of more than 4 bursts")},
    {"exact-fit", phrase("the regrouped beads just fill the spiral")},
    {"beads-lost", phrase("regrouped beads are lost past the last cell")},
    {"hits-empty", phrase("a spell reaches an empty cell")},
    {"starts-full", phrase("every cell of the spiral starts with a bead")},
    {"no-burst", phrase("no run bursts in a spell")},
    {"smallest-grid", phrase("N is 3")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    // Each wave takes 4 beads, and one of them from inside the farthest hit. A distance of 12 upwards is
    // best.
    {"waves", phrase("waves of bursts in one spell"), 597},
    {"destroyed", phrase("beads destroyed by one spell"), 24},
    {"beads", phrase("beads at once"), 2400},
});

struct Run {
  int first = 0;  ///< Its place among the beads, from 0.
  int length = 0;
  int value = 0;
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("S is the shark, arrows lead inwards, x destroyed, * bursts");

  Answer run(const Input& input);

  Observer<BeadsAfterSpell> on_spell;

 protected:
  /// The places among the beads, from 0, of the cells that the spell reaches. The nearest is first.
  virtual std::vector<int> targetsOf(Spell spell) const;
  virtual std::vector<Run> runsToBurst() const;
  virtual bool burstsAgain() const { return true; }
  virtual void regroup();
  virtual std::vector<Run> runsToRegroup() const { return runs(); }
  virtual std::array<int, 2> pairFor(Run run) const { return {run.length, run.value}; }
  virtual int capacity() const { return static_cast<int>(spiral_.size()); }

  std::vector<Run> runs() const;

  std::vector<int> beads;  ///< From cell 1 outwards, up to the last bead.

 private:
  void destroy(Spell spell);
  void slide();
  void burstAll();
  void burst(const std::vector<Run>& wave);
  void noteWave(const std::vector<Run>& wave) const;
  std::vector<Followed> followedWithout(const std::vector<int>& gone) const;
  void draw(std::string_view phase, std::string_view what_happened, const std::vector<int>& marked = {},
            char sign = ' ');

  std::vector<Cell> spiral_;
  Board<> places_;  ///< The place of each cell in `spiral_`.
  Cell shark_;
  int spell_number_ = 0;
  Answer score_ = 0;
};

}  // namespace sharklab::blizzard::naive
