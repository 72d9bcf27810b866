#include "naive/duplication.hpp"

#include <array>
#include <numeric>
#include <optional>
#include <utility>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::duplication {
namespace {

using naive::Count;
using naive::Route;
using stress::Catalogue;

/// The right rules, with fish that are alike counted and not listed.
struct Quick : naive::Rules {
  using Counts = Board<std::array<Count, kDirection.max>>;

  void add(Fish fish) override { ++counts[fish.cell][fish.direction - 1]; }
  void recordFish() override { recorded = counts; }
  void moveFish() override {
    const Counts before = std::exchange(counts, Counts::filled(kSide, kSide));
    for (const Cell cell : before.everyCell()) {
      for (int way = 0; way < kDirection.max; ++way) {
        if (const std::optional<Fish> fish = before[cell][way] > 0 ? moved({cell, way + 1}) : std::nullopt) {
          counts[fish->cell][fish->direction - 1] += before[cell][way];
        }
      }
    }
  }
  void removeFishOn(Cell cell) override { counts[cell] = {}; }
  void addCopies() override {
    for (const Cell cell : counts.everyCell()) {
      for (int way = 0; way < kDirection.max; ++way) {
        counts[cell][way] += recorded[cell][way];
      }
    }
  }
  Count fishOn(Cell cell) const override {
    return std::accumulate(counts[cell].begin(), counts[cell].end(), Count{0});
  }
  Count fishLike(Fish fish) const override { return counts[fish.cell][fish.direction - 1]; }

  Counts counts = Counts::filled(kSide, kSide);
  Counts recorded;
};

void addFishMistakes(Catalogue& all) {
  struct SevenDirections : Quick {
    int directionsTried() const override { return 7; }
  };
  all.add<SevenDirections>("seven-directions", tr("Gives up on a fish after seven directions."),
                           tr("A fish tries all eight directions, beginning with its own."), "1 3/4 1 2/2 1");

  struct StuckFishDropped : Quick {
    std::optional<Fish> whenStuck(Fish /*fish*/) const override { return std::nullopt; }
  };
  all.add<StuckFishDropped>("stuck-fish-dropped", tr("Loses a fish that has nowhere to go."),
                            tr("A fish with no open neighbour keeps its cell and its direction."),
                            "1 4/1 2 1/3 3");

  struct TurnsClockwise : Quick {
    int turned(int direction) const override { return direction % kDirection.max + 1; }
  };
  all.add<TurnsClockwise>("turns-clockwise", tr("Turns a blocked fish from direction d to d+1."),
                          tr("The directions are numbered clockwise, and a fish turns the other way."),
                          "1 1/1 1 1/1 4");

  struct WrongSmell : Quick {
    int rounds = 0;
    int smellRounds() const override { return rounds; }
  };
  all.add("smell-duration", tr("Lets a smell block the fish for the wrong number of rounds."),
          tr("A smell blocks in the two rounds after the one in which the fish were eaten."), "1 5/2 1 1/1 4",
          stress::variants(&WrongSmell::rounds,
                           {{trc("duplication", "one round"), 1}, {trc("duplication", "three rounds"), 3}}));

  struct FishListTooShort : Quick {
    void addCopies() override {
      Quick::addCopies();
      crashIf(total() > 100'000);
    }
  };
  all.add<FishListTooShort>("fish-list-too-short", tr("Has room for 100,000 fish."),
                            tr("Ten fish at the start can become 1,000,000."), "1 25/1 1 1/3 4");
}

void addSharkMistakes(Catalogue& all) {
  struct StaysWhenHungry : Quick {
    void follow(const Route& route) override {
      if (catchOf(route) > 0) {
        Quick::follow(route);
      }
    }
  };
  all.add<StaysWhenHungry>(
      "best-starts-at-zero",
      tr("Takes a route only if it beats a catch of 0, so a shark with no prey does not move."),
      tr("With nothing to eat, the shark still takes the first possible route."), "1 2/2 3 4/2 1");

  struct NeverRevisits : Quick {
    bool isPossible(const Route& route) const override {
      return route[2] != route[0] && Quick::isPossible(route);
    }
  };
  all.add<NeverRevisits>("never-revisits", tr("Rules out the routes that step on one cell twice."),
                         tr("The shark may go back to a cell that it has just left."), "1 2/2 3 4/2 1");

  struct CountsTwice : Quick {
    Count catchOf(const Route& route) const override {
      return fishOn(route[0]) + fishOn(route[1]) + fishOn(route[2]);
    }
  };
  all.add<CountsTwice>("revisit-counted-twice", tr("Adds a cell's fish to a route's catch on each visit."),
                       tr("A cell is empty by the second visit, so its fish count once."), "1 6/1 2 1/3 3");

  struct EatsAtStart : Quick {
    Count catchOf(const Route& route) const override {
      return Quick::catchOf(route) + (route[1] == shark ? 0 : fishOn(shark));
    }
    void follow(const Route& route) override {
      eatOn(shark);
      Quick::follow(route);
    }
  };
  all.add<EatsAtStart>("eats-at-start", tr("Treats the shark's starting cell as part of every route."),
                       tr("The shark eats only on cells that it steps onto."), "1 6/4 3 4/1 2");

  struct WrongTieOrder : Quick {
    std::array<Cell, 4> stepsInOrder() const override { return {kUp, kDown, kLeft, kRight}; }
  };
  all.add<WrongTieOrder>("wrong-tie-order", tr("Prefers down to left among routes with the same catch."),
                         tr("Routes are compared step by step, in the order up, left, down, right."),
                         "1 2/1 1 1/1 4");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addFishMistakes(all);
  addSharkMistakes(all);
}

}  // namespace sharklab::duplication
