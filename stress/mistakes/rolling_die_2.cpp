#include "naive/rolling_die_2.hpp"

#include <utility>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::rolling_die_2 {
namespace {

using naive::Rules;
using stress::Catalogue;

void addRollMistakes(Catalogue& all) {
  const std::string_view edge_rule =
      tr("At an edge the heading is reversed for good, and the die rolls the new way.");
  struct HeadingNotReversed : Rules {
    void bounce() override { roll(-heading); }
  };
  all.add<HeadingNotReversed>("heading-not-reversed",
                              tr("Rolls away from an edge, but keeps the old heading."), edge_rule,
                              "2 3 3/1 4 1/1 1 2");

  struct TipsTowardsEdge : Rules {
    void bounce() override {
      die.tip(heading);
      heading = -heading;
      position = position + heading;
    }
  };
  all.add<TipsTowardsEdge>("tips-towards-edge", tr("Moves away from an edge, but tips the die towards it."),
                           edge_rule, "2 2 3/1 3/1 2");

  struct MirroredDie : Rules {
    Die firstDie() const override {
      Die mirrored = Rules::firstDie();
      std::swap(mirrored.north, mirrored.south);
      return mirrored;
    }
  };
  all.add<MirroredDie>("mirrored-die", tr("Starts with the 5 facing north, or tips north for south."),
                       tr("At the start 1 is on top, 2 faces north and 3 faces east."), "2 2 3/1 2/1 2");
}

void addTurnMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("The heading turns clockwise if the bottom face is more than the cell, and anticlockwise if it is "
         "less.");
  struct ComparesTop : Rules {
    int comparedFace() const override { return die.top; }
  };
  all.add<ComparesTop>("compares-top", tr("Steers by the top face."), rule, "2 2 4/1 1/1 4");

  struct TurnsOnEqual : Rules {
    void turn(int face, int number) override {
      heading = face > number ? turnedRight(heading) : turnedLeft(heading);
    }
  };
  all.add<TurnsOnEqual>("turns-on-equal", tr("Turns anticlockwise also when the face equals the cell."), rule,
                        "2 2 3/1 1/3 5");
}

void addScoreMistakes(Catalogue& all) {
  /// Such a search queues a cell once for each shortest path to it, so the paths are counted instead.
  struct MarksWhenDequeued : Rules {
    int measureRegion() override {
      constexpr int kTooManyToQueue = 100'000'000;
      Rules::measureRegion();
      Board<> paths = map.alike(0);
      paths[position] = 1;
      int queued = 0;
      for (const Cell cell : region) {
        for (const Cell step : kFourSteps) {
          paths[cell] += map.contains(cell + step) ? paths[cell + step] : 0;
        }
        queued += paths[cell];
        hangIf(queued > kTooManyToQueue);
      }
      return queued;
    }
  };
  all.add<MarksWhenDequeued>(
      "marks-when-dequeued",
      tr("Marks cells only as it takes them from the queue, which some enter many times."),
      tr("Each cell of a region counts once, so mark it when it is queued."), "2 2 1/1 1/1 1");

  struct MarksNeverCleared : Rules {
    void clearRegion() override {}
  };
  all.add<MarksNeverCleared>(
      "marks-never-cleared",
      tr("Counts only the die's cell when it lands on a region that it has scored before."),
      tr("Every landing scores its whole region, however often it was scored before."), "2 2 2/1 1/1 1");

  struct ScoreInShort : Rules {
    void addScore(Answer points) override { score = stress::narrowed(score + points, stress::kSignedShort); }
  };
  all.add<ScoreInShort>("score-in-short", tr("Keeps the score in 16 bits, where it wraps round."),
                        tr("The score can reach 3,600,000."), "2 2 911/9 9/9 9");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addRollMistakes(all);
  addTurnMistakes(all);
  addScoreMistakes(all);
}

}  // namespace sharklab::rolling_die_2
