#include "naive/robot_vacuum.hpp"

#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::robot_vacuum {
namespace {

using naive::Rules;
using stress::Catalogue;

void addTurningMistakes(Catalogue& all) {
  struct EastAndWestSwapped : Rules {
    Cell headingFor(int number) const override { return Rules::headingFor((4 - number) % 4); }
  };
  all.add<EastAndWestSwapped>("east-and-west-swapped", tr("Numbers the input's headings counter-clockwise."),
                              tr("The input's headings go clockwise: 0 north, 1 east, 2 south and 3 west."),
                              "4 5/1 2 1/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1");

  struct TurnsClockwise : Rules {
    void turn() override { heading = turnedRight(heading); }
  };
  all.add<TurnsClockwise>("turns-clockwise", tr("Turns to the right."),
                          tr("Every turn is to the left: from north to west, south and east."),
                          "4 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 0 1 1/1 1 1 1 1");

  struct LooksAheadFirst : Rules {
    void turn() override {
      if (!isDirty(robot + heading)) {
        Rules::turn();
      }
    }
  };
  all.add<LooksAheadFirst>("looks-ahead-first", tr("Goes straight on whenever the cell ahead is dirty."),
                           tr("The robot turns before it looks, so straight on is its last choice."),
                           "4 5/1 1 1/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 1 1 1 1");

  struct ThreeTurnsOnly : Rules {
    bool seesDirt(Cell step) const override { return step != heading && Rules::seesDirt(step); }
  };
  all.add<ThreeTurnsOnly>("three-turns-only", tr("Looks left, behind and right, but never straight ahead."),
                          tr("A fourth turn brings the robot back to its heading, and it may go that way."),
                          "3 4/1 1 1/1 1 1 1/1 0 0 1/1 1 1 1");
}

void addBackingMistakes(Catalogue& all) {
  struct CleanedAsWall : Rules {
    bool canBackOnto(Cell cell) const override { return isDirty(cell); }
  };
  all.add<CleanedAsWall>("cleaned-as-wall",
                         tr("Cannot tell a cleaned cell from a wall, and so never backs up."),
                         tr("A cleaned cell is still floor, and the robot backs onto it."),
                         "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1");

  struct CarriesOnAfterStop : Rules {
    std::vector<Cell> calls;
    void clean() override {
      if (isDirty(robot)) {
        calls.push_back(robot);
      }
      Rules::clean();
    }
    bool backUp() override { return Rules::backUp() || returnToDirt(); }
    bool returnToDirt() {
      while (!calls.empty() && !hasDirtBeside(calls.back())) {
        calls.pop_back();
      }
      robot = calls.empty() ? robot : calls.back();
      return !calls.empty();
    }
  };
  all.add<CarriesOnAfterStop>(
      "carries-on-after-stop",
      tr("Returns to earlier calls after the stop, and so cleans all the floor in reach."),
      tr("A wall behind the robot ends the whole run, whatever dirt is left."),
      "4 5/1 1 2/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1");
}

void addCountingMistakes(Catalogue& all) {
  struct StartNotMarked : Rules {
    void clean() override {
      if (steps == 0) {
        cleaned = 1;
      } else {
        Rules::clean();
      }
    }
  };
  all.add<StartNotMarked>("start-not-marked", tr("Starts the count at 1, but leaves the first cell dirty."),
                          tr("The first cell is cleaned like any other, and counts once."),
                          "3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1");

  struct CountsBackwardSteps : Rules {
    void clean() override {
      cleaned += isDirty(robot) ? 0 : 1;
      Rules::clean();
    }
  };
  all.add<CountsBackwardSteps>(
      "counts-backward-steps", tr("Counts a cell again when the robot backs onto it."),
      tr("Only a cell that was still dirty adds to the count."), "3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addTurningMistakes(all);
  addBackingMistakes(all);
  addCountingMistakes(all);
}

}  // namespace sharklab::robot_vacuum
