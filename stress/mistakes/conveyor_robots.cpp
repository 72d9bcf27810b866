#include "naive/conveyor_robots.hpp"

#include <iterator>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::conveyor_robots {
namespace {

using naive::Rules;
using stress::Catalogue;

void addOrderMistakes(Catalogue& all) {
  struct EndsOnlyAfterLoading : Rules {
    bool playStep() override {
      turnBelt();
      walkRobots();
      if (loadRobot()) {
        return hasEnded();
      }
      hangIf(countWorn() == std::ssize(durability));
      return false;
    }
  };
  all.add<EndsOnlyAfterLoading>(
      "ends-only-after-loading", tr("Skips the count of worn cells in a step in which no robot is loaded."),
      tr("Walking wears cells out too, so they are counted at the end of every step."), "3 4/1 2 1 4 4 1");

  struct EndsBeforeLoading : Rules {
    bool playStep() override {
      turnBelt();
      walkRobots();
      if (hasEnded()) {
        return true;
      }
      loadRobot();
      return false;
    }
  };
  all.add<EndsBeforeLoading>("ends-before-loading", tr("Counts the worn cells before it loads a robot."),
                             tr("A cell that loading wears out counts in that same step."), "2 1/1 1 1 1");

  struct NewestFirst : Rules {
    void walkRobots() override {
      for (int position = 0; position < exit; ++position) {
        if (robot_at[position] != 0) {
          walk(position);
          position += robot_at[position] == 0 ? 1 : 0;  // No robot walks twice.
        }
      }
      drawWalk();
    }
  };
  all.add<NewestFirst>("newest-first", tr("Walks the robots in order from position 1."),
                       tr("The robot nearest N walks first, and so makes room for the one behind it."),
                       "4 7/1 1 2 3 1 1 1 1");
}

void addRobotMistakes(Catalogue& all) {
  struct LoadsOnWornCell : Rules {
    bool canLoad() const override { return true; }
  };
  all.add<LoadsOnWornCell>("loads-on-worn-cell",
                           tr("Loads a robot in every step, whatever the cell's durability."),
                           tr("A cell of durability 0 takes no robot."), "3 4/4 3 1 1 1 4");

  struct LeavesLate : Rules {
    void arriveByBelt() override {}
    void walkRobots() override {
      Rules::walkRobots();
      robot_at[exit] = 0;
    }
  };
  all.add<LeavesLate>("carried-robot-leaves-late",
                      tr("Keeps a robot that the belt brings to N there until the others have walked."),
                      tr("A robot leaves as soon as it is at N, so the next can walk onto its cell."),
                      "3 2/2 2 2 2 1 3");

  struct RidesRound : Rules {
    void arriveOnFoot() override {}
    bool canLoad() const override { return Rules::canLoad() && isFree(0); }
  };
  all.add<RidesRound>(
      "walker-rides-round", tr("Takes robots off only after the belt turns, not after they walk."),
      tr("A robot that walks to N leaves too; none ever rides the lower side."), "3 2/3 2 2 3 3 3");

  struct WalksOntoRobot : Rules {
    bool isFree(int /*position*/) const override { return true; }
  };
  all.add<WalksOntoRobot>("walks-onto-robot", tr("Checks only the durability of the cell ahead of a robot."),
                          tr("A robot also waits if the cell ahead holds a robot."), "4 4/2 1 1 1 2 1 3 3");
}

void addLimitMistakes(Catalogue& all) {
  struct BeltTooShort : Rules {
    bool playStep() override {
      crashIf(std::ssize(durability) > kLength.max);
      return Rules::playStep();
    }
  };
  all.add<BeltTooShort>("belt-too-short", tr("Has room for 100 cells."),
                        tr("N can be 100, and the belt has 2N cells."),
                        "51 1/" + stress::repeated("1 ", 102));
}

}  // namespace

void listMistakes(Catalogue& all) {
  addOrderMistakes(all);
  addRobotMistakes(all);
  addLimitMistakes(all);
}

}  // namespace sharklab::conveyor_robots
