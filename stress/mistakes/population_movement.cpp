#include "naive/population_movement.hpp"

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::population_movement {
namespace {

using naive::Rules;
using stress::Catalogue;

void addBorderMistakes(Catalogue& all) {
  const std::string_view bounds_rule = tr("A gap of exactly L or exactly R opens the border.");
  struct UpperBoundExcluded : Rules {
    bool opensAt(int gap) const override { return gaps.min <= gap && gap < gaps.max; }
  };
  all.add<UpperBoundExcluded>("upper-bound-excluded", tr("Keeps a border shut when the gap is exactly R."),
                              bounds_rule, "2 1 1/0 0/0 1");

  struct LowerBoundExcluded : Rules {
    bool opensAt(int gap) const override { return gaps.min < gap && gap <= gaps.max; }
  };
  all.add<LowerBoundExcluded>("lower-bound-excluded", tr("Keeps a border shut when the gap is exactly L."),
                              bounds_rule, "2 1 1/0 0/0 1");

  struct VisitedBeforeTesting : Rules {
    bool joins(Cell neighbour, Cell member) override {
      const bool is_joining = Rules::joins(neighbour, member);
      if (reached_from[neighbour] == kNone) {
        reached_from[neighbour] = neighbour;
      }
      return is_joining;
    }
  };
  all.add<VisitedBeforeTesting>(
      "visited-before-testing",
      tr("Uses up a country as soon as a search looks at it, even across a shut border."),
      tr("A country behind a shut border can still join a union by another border."), "2 1 1/0 0/0 1");

  struct RightAndDownOnly : Rules {
    bool joins(Cell neighbour, Cell member) override {
      return member < neighbour && Rules::joins(neighbour, member);
    }
  };
  all.add<RightAndDownOnly>("right-and-down-only", tr("Never grows a union upwards or to the left."),
                            tr("A union follows open borders in all four directions."), "2 1 1/0 0/2 1");
}

void addMovingMistakes(Catalogue& all) {
  struct AverageRounded : Rules {
    int averageOf(int total, int countries) const override {
      return (2 * total + countries) / (2 * countries);
    }
    bool goesOn() const override {
      hangIf(days > kMostDays);
      return Rules::goesOn();
    }
  };
  all.add<AverageRounded>(
      "average-rounded",
      tr("Rounds a union's average up from a half, which makes people, so a world may never settle."),
      tr("The average is rounded down, and the remainder is lost."), "2 1 1/1 0/1 1");

  struct AveragesAtOnce : Rules {
    bool joins(Cell neighbour, Cell member) override {
      return reached_from[neighbour] != members.front() && opensAt(gapOf(neighbour, member));
    }
    void gather(Cell first) override {
      Rules::gather(first);
      evenOut(members);
    }
    void movePeople() override {}
  };
  all.add<AveragesAtOnce>(
      "averages-at-once",
      tr("Evens out each union as it is found, and lets later unions of the day reuse its countries."),
      tr("All of a day's borders depend on the morning's numbers, and unions never overlap."),
      "2 1 3/0 0/0 3");

  struct UnionsPooled : Rules {
    void movePeople() override {
      Union pool;
      for (const Union& countries : unions) {
        pool.insert(pool.end(), countries.begin(), countries.end());
      }
      evenOut(pool);
    }
  };
  all.add<UnionsPooled>("unions-pooled", tr("Takes one average over every country with an open border."),
                        tr("Each union has an average of its own."), "2 1 1/1 0/1 2");

  struct CountsUnions : Rules {
    void countDay() override { days += static_cast<int>(unions.size()); }
  };
  all.add<CountsUnions>("counts-unions", tr("Adds 1 to the answer for each union."),
                        tr("A day adds 1, whatever its number of unions."), "2 1 1/0 0/1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addBorderMistakes(all);
  addMovingMistakes(all);
}

}  // namespace sharklab::population_movement
