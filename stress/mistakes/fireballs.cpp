#include "naive/fireballs.hpp"

#include <algorithm>
#include <cstdlib>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::fireballs {
namespace {

using stress::Catalogue;

/// The right rules. Unless frames are wanted, it leaves out the rounds that cannot change the mass.
struct Quick : naive::Rules {
  /// N moves bring every fireball back to its cell.
  virtual bool repeats() const { return quiet_rounds >= side; }
  void playRound() override {
    if (wantsFrames() || (!repeats() && std::ranges::any_of(fireballs, &Fireball::mass))) {
      Rules::playRound();
    }
  }
};

void addFlightMistakes(Catalogue& all) {
  struct AbsoluteWrap : Quick {
    int wrapped(int position) const override { return std::abs(position + side) % side; }
    /// Mirrored moves have no such cycle.
    bool repeats() const override { return false; }
  };
  all.add<AbsoluteWrap>(
      "absolute-wrap", tr("Wraps with abs(x + N) % N, which mirrors a position more than one lap before 0."),
      tr("Counting from 0, a fireball lands on ((x + d*s) % N + N) % N."), "4 2 1/2 2 1 2 1/1 3 1 5 1");

  struct GridTooSmall : Quick {
    Cell landingOf(const Fireball& fireball) const override {
      const Cell cell = Quick::landingOf(fireball);
      crashIf(std::max({cell.row, cell.column, fireball.cell.row, fireball.cell.column}) == kSide.max - 1);
      return cell;
    }
  };
  all.add<GridTooSmall>("grid-too-small",
                        tr("Counts from 1 in a grid of 50 rows, and runs past its end on row or column 50."),
                        tr("N can be 50, so counting from 1 takes 51 rows."), "50 1 1/1 1 1 1 0");
}

void addSpeedMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The new speed is the average of the full speeds of all that merged, rounded down.");
  struct SpeedsReducedFirst : Quick {
    int newSpeed(const Group& group) const override {
      Group reduced = group;
      for (Fireball& fireball : reduced) {
        fireball.speed %= side;
      }
      return Quick::newSpeed(reduced);
    }
  };
  all.add<SpeedsReducedFirst>("speeds-reduced-first",
                              tr("Keeps only the remainder of each speed by N, and averages the remainders."),
                              rule, "4 2 2/3 4 1 1 0/1 4 9 7 0");

  struct SpeedSumHalved : Quick {
    /// Such speeds can double in every round, so they are kept from overflowing.
    int newSpeed(const Group& group) const override {
      return static_cast<int>(speedSumOf(group) / 2 % 1'000'000'000);
    }
  };
  all.add<SpeedSumHalved>("speed-sum-halved", tr("Divides the sum of the speeds by 2, however many merged."),
                          rule, "4 2 3/4 3 1 12 0/1 4 14 1 7");
}

void addDirectionMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The new directions are 0, 2, 4 and 6 whenever the merged ones all have the same parity.");
  struct ParityOfSum : Quick {
    bool splitsStraight(const Group& group) const override { return countOddDirections(group) % 2 == 0; }
  };
  all.add<ParityOfSum>(
      "parity-of-sum",
      tr("Adds up the directions and tests whether the sum is even, a test that is right only for pairs."),
      rule, "4 3 5/1 2 1 1 0/1 1 43 1 0/1 4 2 1 1");

  struct OddStaysOdd : Quick {
    bool splitsStraight(const Group& group) const override { return countOddDirections(group) == 0; }
  };
  all.add<OddStaysOdd>("odd-stays-odd", tr("Splits diagonally when every merged direction is odd."), rule,
                       "4 2 2/3 3 1 5 1/3 1 9 7 3");
}

void addMassMistakes(Catalogue& all) {
  struct MasslessStay : Quick {
    bool vanishes(int /*mass*/) const override { return false; }
  };
  all.add<MasslessStay>("massless-stay", tr("Keeps new fireballs of mass 0, which then hit others."),
                        tr("A merge whose masses add up to less than 5 leaves nothing behind."),
                        "4 3 2/1 3 1 2 0/2 1 1 2 1/4 3 1 4 1");

  struct MassesDividedFirst : Quick {
    int newMass(const Group& group) const override {
      int mass = 0;
      for (const Fireball& fireball : group) {
        mass += fireball.mass / 5;
      }
      return mass;
    }
  };
  all.add<MassesDividedFirst>("masses-divided-first", tr("Rounds down a fifth of each mass, and adds those."),
                              tr("The masses are added first, and only their sum is divided by 5."),
                              "4 2 1/2 2 4 1 7/1 1 1 4 0");

  struct LastMergeSkipped : Quick {
    bool merges(const Group& group) const override { return round < round_count && Quick::merges(group); }
  };
  all.add<LastMergeSkipped>("last-merge-skipped", tr("Adds up the mass straight after the last move."),
                            tr("Fireballs that meet in round K merge too, before the mass is counted."),
                            "4 2 1/1 1 1 1 0/2 1 1 2 0");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addFlightMistakes(all);
  addSpeedMistakes(all);
  addDirectionMistakes(all);
  addMassMistakes(all);
}

}  // namespace sharklab::fireballs
