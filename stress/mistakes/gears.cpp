#include "naive/gears.hpp"

#include <cstdlib>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::gears {
namespace {

using naive::Rules;
using stress::Catalogue;
using stress::variants;

void addContactMistakes(Catalogue& all) {
  struct ComparesWithCommanded : Rules {
    bool drives(int gear, int side) const override {
      return gears[commanded][toothFacing(side)] != gears[gear + side][toothFacing(-side)];
    }
  };
  all.add<ComparesWithCommanded>("compares-with-commanded-gear",
                                 tr("Tests each gear of a chain against the gear that the command names."),
                                 tr("Each gear is driven by the one that it touches."),
                                 "00000000/00000001/01000000/01100010/1/4 1");

  struct TurnsBeforeReading : Rules {
    bool commanded_too = true;
    bool drives(int gear, int side) const override {
      const Gear teeth =
          gear != commanded || commanded_too ? turned(gears[gear], directions[gear]) : gears[gear];
      return teeth[toothFacing(side)] != gears[gear + side][toothFacing(-side)];
    }
  };
  all.add("turns-before-reading", tr("Turns a gear, and only then looks at its contact with the next."),
          tr("All contacts count as they were before the command."),
          "00000000/00000000/00100100/01000010/1/3 1",
          variants(&TurnsBeforeReading::commanded_too,
                   {{tr("every gear"), true}, {tr("the driven gears"), false}}));

  struct ContactsSwapped : Rules {
    int toothFacing(int side) const override { return Rules::toothFacing(-side); }
  };
  all.add<ContactsSwapped>("contacts-swapped",
                           tr("Compares a gear's left tooth with the next gear's right tooth."),
                           tr("Counted from 0, tooth 2 faces right and tooth 6 faces left."),
                           "00000000/01100000/00000000/00000000/1/1 1");
}

void addChainMistakes(Catalogue& all) {
  struct OneSideOnly : Rules {
    void spread(int side) override {
      if (side < 0 || !exists(commanded - 1) || directions[commanded - 1] == kStill) {
        Rules::spread(side);
      }
    }
  };
  all.add<OneSideOnly>("one-side-only", tr("Skips the right side whenever the left neighbour turns."),
                       tr("A gear can drive both its neighbours at once."),
                       "00000000/00100010/10000000/00000000/1/2 1");

  struct ShortChain : Rules {
    bool drives(int gear, int side) const override {
      return std::abs(gear - commanded) < 2 && Rules::drives(gear, side);
    }
  };
  all.add<ShortChain>("short-chain", tr("Drives no gear more than two places from the commanded one."),
                      tr("A chain can run from one end of the row to the other."),
                      "01000000/00100010/10000000/00000010/1/4 1");

  struct PastStillGear : Rules {
    bool flips_at_still = true;
    void spread(int side) override {
      int direction = directions[commanded];
      for (int gear = commanded; exists(gear + side); gear += side) {
        direction = drives(gear, side) || flips_at_still ? -direction : direction;
        directions[gear + side] = drives(gear, side) ? direction : kStill;
      }
    }
  };
  all.add("past-still-gear", tr("Goes on testing contacts beyond a gear that does not turn."),
          tr("A chain ends at the first contact of like poles."), "00000000/00000000/00000000/10001010/1/2 1",
          variants(&PastStillGear::flips_at_still,
                   {{tr("reversing at every gear"), true}, {tr("reversing at those that turn"), false}}));

  struct StaleDirections : Rules {
    void clearDirections() override {}
  };
  all.add<StaleDirections>("stale-directions",
                           tr("Keeps each gear's direction from earlier commands, so that it turns again."),
                           tr("A gear that this command does not reach stays still."),
                           "00000000/00000000/00000000/10000001/2/4 1/2 1");
}

void addDirectionMistakes(Catalogue& all) {
  struct TurnsBackwards : Rules {
    Gear turned(const Gear& gear, int direction) const override { return Rules::turned(gear, -direction); }
  };
  all.add<TurnsBackwards>("turns-backwards", tr("Moves the first tooth to the end for a clockwise turn."),
                          tr("A clockwise turn brings the last tooth to the top."),
                          "00000000/00000000/00000000/00000001/1/4 1");

  struct SameDirection : Rules {
    int drivenDirection(int direction) const override { return direction; }
  };
  all.add<SameDirection>("driven-the-same-way", tr("Turns every gear of a chain in the command's direction."),
                         tr("Neighbours turn in opposite directions."),
                         "00000000/00000011/00000000/00000000/1/1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addContactMistakes(all);
  addChainMistakes(all);
  addDirectionMistakes(all);
}

}  // namespace sharklab::gears
