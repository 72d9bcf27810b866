#include "naive/marble_escape_2.hpp"

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::marble_escape_2 {
namespace {

using naive::Rules;
using stress::Catalogue;

void addSearchMistakes(Catalogue& all) {
  const std::string_view limit_rule = tr("A success on the tenth tilt counts, and any later one gives -1.");
  struct ElevenTilts : Rules {
    int mostTilts() const override { return kMostTilts + 1; }
  };
  all.add<ElevenTilts>("eleven-tilts", tr("Still tilts from a position that took 10 tilts to reach."),
                       limit_rule, "4 10/##########/#....#..O#/##.#R..B##/##########");

  struct NineTilts : Rules {
    int mostTilts() const override { return kMostTilts - 1; }
  };
  all.add<NineTilts>("nine-tilts", tr("Gives up before the tenth tilt."), limit_rule,
                     "4 10/##########/#..BO.#.##/#.R......#/##########");

  struct SeenByRedAlone : Rules {
    int numberOf(Marbles marbles) const override { return Rules::numberOf({marbles.red, {}}); }
  };
  all.add<SeenByRedAlone>("seen-by-red-alone", tr("Skips a position if red has been on that cell before."),
                          tr("A position is the cells of both marbles: moving only blue can be needed."),
                          "4 5/#####/###.#/#ORB#/#####");
}

void addRollMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The marbles roll together: the one in front goes to the wall, and the other stops next to it.");
  struct RedRollsFirst : Rules {
    void tilt(Marbles& marbles, Cell step) const override {
      while (advance(marbles.red, marbles.blue, step)) {
      }
      while (advance(marbles.blue, marbles.red, step)) {
      }
    }
  };
  all.add<RedRollsFirst>("red-rolls-first", tr("Stops red behind a blue marble that has yet to roll away."),
                         rule, "4 5/#####/##O##/#.BR#/#####");

  struct MarblesOverlap : Rules {
    bool blocks(Cell /*other*/) const override { return false; }
  };
  all.add<MarblesOverlap>("marbles-overlap", tr("Rolls each marble as if the other were not there."), rule,
                          "4 5/#####/##O##/#.BR#/#####");
}

void addHoleMistakes(Catalogue& all) {
  struct BlueMayFollow : Rules {
    Outcome outcomeOf(Marbles marbles) const override {
      return marbles.red == hole ? Outcome::kSuccess : Rules::outcomeOf(marbles);
    }
  };
  all.add<BlueMayFollow>("blue-may-follow", tr("Counts a tilt that drops both marbles as a success."),
                         tr("A tilt that drops blue fails, whatever red does."), "3 5/#####/#BRO#/#####");

  struct BlueEndsSearch : Rules {
    Outcome outcomeOf(Marbles marbles) const override {
      return marbles.blue == hole ? Outcome::kGivesUp : Rules::outcomeOf(marbles);
    }
  };
  all.add<BlueEndsSearch>("blue-ends-search",
                          tr("Prints -1 at the first tilt that drops blue, trying left, right, up and down."),
                          tr("Dropping blue ends only that sequence of tilts."), "3 5/#####/#ROB#/#####");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addSearchMistakes(all);
  addRollMistakes(all);
  addHoleMistakes(all);
}

}  // namespace sharklab::marble_escape_2
