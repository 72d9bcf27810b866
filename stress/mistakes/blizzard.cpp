#include "naive/blizzard.hpp"

#include <array>
#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::blizzard {
namespace {

using naive::Rules;
using naive::Run;
using stress::Catalogue;

void addBurstMistakes(Catalogue& all) {
  struct TargetsShift : Rules {
    std::vector<int> targetsOf(Spell spell) const override {
      std::vector<int> targets = Rules::targetsOf(spell);
      int erased = 0;
      for (int& place : targets) {
        place += erased++;
      }
      return targets;
    }
  };
  all.add<TargetsShift>("targets-shift",
                        tr("Erases the hit beads from a list one by one, so that the farther indices miss."),
                        tr("A spell destroys all its beads before any bead slides."),
                        "5 1/0 0 0 0 0/1 1 1 2 0/2 1 0 1 0/1 1 1 2 0/2 2 2 1 2/2 2");

  struct LastRunNeverBursts : Rules {
    std::vector<Run> runsToBurst() const override {
      std::vector<Run> wave = Rules::runsToBurst();
      std::erase_if(wave, [&](Run run) { return run.first + run.length == std::ssize(beads); });
      return wave;
    }
  };
  all.add<LastRunNeverBursts>(
      "last-run-never-bursts",
      tr("Tests a run's length only on meeting another value, and so skips the last run."),
      tr("The outermost run bursts like any other."), "3 1/0 0 0/1 0 1/1 2 1/2 1");

  struct OneWave : Rules {
    bool burstsAgain() const override { return false; }
  };
  all.add<OneWave>("one-wave", tr("Does not look for new runs after the first bursts."),
                   tr("Sliding and bursting repeat until no run of 4 is left."),
                   "5 1/0 0 0 0 0/1 1 2 1 0/1 1 0 1 0/2 1 2 2 0/2 0 0 0 0/1 1");

  struct OneRunAtATime : Rules {
    std::vector<Run> runsToBurst() const override {
      std::vector<Run> wave = Rules::runsToBurst();
      wave.resize(wave.empty() ? 0 : 1);
      return wave;
    }
  };
  all.add<OneRunAtATime>("one-run-at-a-time", tr("Bursts the innermost long run, slides, and starts again."),
                         tr("All long runs burst together, before anything slides."),
                         "5 1/0 0 0 0 0/2 1 1 1 2/2 2 0 2 1/2 1 2 1 2/1 1 1 2 2/4 2");
}

void addRegroupMistakes(Catalogue& all) {
  struct LastRunDropped : Rules {
    std::vector<Run> runsToRegroup() const override {
      std::vector<Run> all_runs = runs();
      all_runs.resize(all_runs.empty() ? 0 : all_runs.size() - 1);
      return all_runs;
    }
  };
  all.add<LastRunDropped>("last-run-dropped", tr("Writes no pair of beads for the outermost run."),
                          tr("Every run becomes two beads, as long as there is room."),
                          "5 2/0 0 0 0 0/1 1 2 1 0/2 2 0 1 0/1 1 1 2 0/0 0 0 0 0/2 1/2 2");

  struct ValueBeforeLength : Rules {
    std::array<int, 2> pairFor(Run run) const override { return {run.value, run.length}; }
  };
  all.add<ValueBeforeLength>("value-before-length", tr("Writes a run's value first, and then its length."),
                             tr("The length goes nearer the shark, and the value after it."),
                             "3 2/0 0 0/1 0 0/2 1 0/1 1/2 1");

  struct KeepsExtraBeads : Rules {
    int extra = 0;
    int capacity() const override { return Rules::capacity() + extra; }
  };
  all.add("keeps-extra-beads", tr("Cuts the regrouped beads off too late, and the extra ones slide back in."),
          tr("The spiral holds N²-1 beads, and the rest are lost."),
          "5 2/0 0 0 0 0/1 1 2 1 0/2 1 0 2 0/1 1 2 1 2/1 1 3 2 1/3 1/1 2",
          stress::variants(&KeepsExtraBeads::extra,
                           {{trc("blizzard", "one"), 1}, {trc("blizzard", "a pair"), 2}}));

  struct ReadsEmptyLine : Rules {
    void regroup() override {
      crashIf(beads.empty());
      Rules::regroup();
    }
  };
  all.add<ReadsEmptyLine>(
      "reads-empty-line", tr("Begins the first run with the first bead, even if there is none."),
      tr("The spiral can be empty, from the start or after a spell."), "3 1/0 0 0/0 0 0/0 0 0/1 1");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addBurstMistakes(all);
  addRegroupMistakes(all);
}

}  // namespace sharklab::blizzard
