#include "naive/adult_shark.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::adult_shark {
namespace {

using naive::Rules;
using naive::Swimmer;
using stress::Catalogue;
using stress::variants;

/// Sharks that start on different colours of a chessboard never meet, as long as each moves in every second.
/// That spares most large inputs their 1000 seconds, under the mistakes that cannot leave a shark stuck.
struct Quick : Rules {
  Answer run(const Input& input) override {
    std::array<bool, 2> is_used{};
    for (const Cell cell : input.grid.everyCell()) {
      is_used[(cell.row + cell.column) % 2] |= input.grid[cell] != kNobody;
    }
    return is_used[0] && is_used[1] && !wantsFrames() && !wantsFacts() ? -1 : Rules::run(input);
  }
};

void addEndMistakes(Catalogue& all) {
  const std::string_view rule = tr("The answer can be 1000, and anything later is -1.");
  struct StopsEarly : Quick {
    int lastSecond() const override { return kLastSecond - 1; }
  };
  all.add<StopsEarly>(
      "stops-at-999", tr("Gives up one second early, and prints -1 in place of 1000."), rule,
      "3 2 998/1 0 0/0 2 0/0 0 0/3 2/3 1 2 4/1 2 3 4/4 1 2 3/1 2 3 4/1 4 2 3/2 1 3 4/1 2 3 4/3 1 2 4");

  struct StopsLate : Quick {
    int lastSecond() const override { return kLastSecond + 1; }
  };
  all.add<StopsLate>(
      "runs-to-1001", tr("Plays one second too many, and can print 1001."), rule,
      "3 2 999/0 2 0/0 0 0/0 1 0/2 1/3 2 4 1/1 4 2 3/2 4 1 3/2 1 3 4/4 1 3 2/3 1 2 4/2 3 1 4/2 3 4 1");

  struct OneRemovalPerCell : Quick {
    std::size_t uncounted = 0;
    void driveOut() override {
      Rules::driveOut();
      for (auto loser = removed.begin(); loser != removed.end(); ++loser) {
        uncounted += std::ranges::find(removed, loser->cell, &Swimmer::cell) != loser ? 1 : 0;
      }
    }
    bool isOver() const override { return sharks.size() + uncounted == 1; }
  };
  all.add<OneRemovalPerCell>("one-removal-per-cell",
                             tr("Counts one shark fewer for each cell where sharks meet."),
                             tr("Up to four sharks can meet in a cell, and all but one of them go."),
                             "3 3 8/0 0 0/1 0 3/0 2 0/1 1 1/1 4 3 2/3 2 1 4/1 4 3 2/1 4 3 2/"
                             "2 1 3 4/1 4 3 2/2 1 3 4/2 1 4 3/1 3 2 4/3 1 4 2/1 4 3 2/4 1 3 2");
}

void addScentMistakes(Catalogue& all) {
  struct WrongLifetime : Quick {
    int excess = 0;
    int lifetime() const override { return Rules::lifetime() + excess; }
  };
  all.add(
      "scent-lifetime-off-by-one", tr("Ages the scents at the wrong point of a second."),
      tr("A scent counts for exactly the next k moves."),
      "2 2 2/1 0/0 2/1 1/4 1 2 3/1 2 3 4/1 2 3 4/1 2 3 4/4 3 1 2/1 2 3 4/1 2 3 4/1 2 3 4",
      variants(&WrongLifetime::excess, {{tr("they last k-1 moves"), -1}, {tr("they last k+1 moves"), 1}}));

  struct LifetimeInByte : Quick {
    int lifetime() const override { return stress::narrowed(Rules::lifetime(), stress::kUnsignedByte); }
  };
  all.add<LifetimeInByte>(
      "lifetime-in-byte", tr("Keeps a scent's remaining time in 8 bits, where it wraps round."),
      tr("A scent can last 1000 moves."),
      "2 2 256/1 0/0 2/1 1/1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4/3 1 2 4/1 2 3 4/1 2 3 4");

  struct NotRenewed : Rules {
    void leaveScent(const Swimmer& shark) override {
      if (scentOn(shark.cell) == kNobody) {
        Rules::leaveScent(shark);
      }
    }
  };
  all.add<NotRenewed>("own-scent-not-renewed", tr("Leaves a scent only on a cell that has none."),
                      tr("A shark that returns to its own scent makes it last k moves again."),
                      "2 2 2/1 0/0 2/1 1/1 4 2 3/1 2 3 4/1 2 3 4/1 2 3 4/2 3 1 4/4 1 2 3/1 2 3 4/1 2 3 4");

  struct LosersLeaveScent : Rules {
    void leaveScents() override {
      Rules::leaveScents();
      for (const Swimmer& loser : removed) {
        leaveScent(loser);
      }
    }
  };
  all.add<LosersLeaveScent>("removed-shark-leaves-scent",
                            tr("Lets a shark that is driven out put its scent over the winner's."),
                            tr("The cell where sharks meet gets the scent of the one that stays."),
                            "3 3 8/0 0 0/1 0 2/0 3 0/1 1 1/3 4 2 1/3 1 2 4/1 2 4 3/4 2 3 1/"
                            "4 2 3 1/4 3 2 1/1 2 3 4/4 2 3 1/2 1 3 4/1 3 4 2/3 2 4 1/2 3 1 4");

  struct OneAtATime : Rules {
    void move(Swimmer& shark) override {
      Rules::move(shark);
      leaveScent(shark);
    }
  };
  all.add<OneAtATime>(
      "moves-one-at-a-time",
      tr("Leaves each shark's new scent at once, so that later sharks avoid it and none meet."),
      tr("All sharks choose from the scents of the second before."),
      "2 2 1/1 0/0 2/1 1/1 2 3 4/1 2 3 4/1 2 3 4/1 2 3 4/1 3 2 4/1 2 3 4/1 2 3 4/1 2 3 4");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addEndMistakes(all);
  addScentMistakes(all);
}

}  // namespace sharklab::adult_shark
