#include "naive/new_game_2.hpp"

#include <algorithm>

#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::new_game_2 {
namespace {

using naive::Rules;
using stress::Catalogue;

void addReversalMistakes(Catalogue& all) {
  const std::string_view rule =
      tr("A blocked piece, and no other, reverses for good, whether or not it can then move.");
  struct LoadReverses : Rules {
    void reverse(int mover) override {
      const Stack& stack = stacks[pieces[mover].cell];
      std::for_each(stack.begin() + heightOf(mover), stack.end(), [&](int piece) { Rules::reverse(piece); });
    }
  };
  all.add<LoadReverses>("load-reverses",
                        tr("Reverses the carried pieces along with the one that is blocked."), rule,
                        "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 2 1/2 2 1/1 4 3/1 3 3");

  struct StuckKeepsDirection : Rules {
    void stay(int mover) override { reverse(mover); }
  };
  all.add<StuckKeepsDirection>("stuck-keeps-direction",
                               tr("Reverses a piece only if the cell behind it is free."), rule,
                               "4 4/0 2 0 0/0 0 0 0/0 2 0 0/0 0 0 0/2 3 3/1 3 3/1 1 3/2 1 1");

  struct ReversalNotStored : Rules {
    void reverse(int /*mover*/) override {}
  };
  all.add<ReversalNotStored>("reversal-not-stored",
                             tr("Moves a blocked piece backwards, still facing the old way."), rule,
                             "4 4/0 0 0 0/0 1 0 0/0 0 0 0/0 0 0 0/1 3 1/2 1 3/1 1 1/1 2 3");
}

void addStackMistakes(Catalogue& all) {
  const std::string_view red_rule =
      tr("Whenever pieces arrive on red, they are turned over, and no others are.");
  struct WholeStackFlips : Rules {
    void turnOver(Stack& stack, int /*first*/) override { Rules::turnOver(stack, 0); }
  };
  all.add<WholeStackFlips>("whole-stack-flips",
                           tr("Also turns over the pieces that were waiting on a red cell."), red_rule,
                           "4 4/0 0 0 0/0 0 0 1/0 0 0 0/0 0 0 0/1 2 1/2 3 1/2 1 1/1 3 3");

  struct NoFlipAfterBounce : Rules {
    bool turnsOver(Cell target, bool bounced) const override {
      return !bounced && Rules::turnsOver(target, bounced);
    }
  };
  all.add<NoFlipAfterBounce>("no-flip-after-bounce",
                             tr("Ignores the colour of the cell that a piece bounces onto."), red_rule,
                             "4 4/0 0 2 0/0 0 0 0/0 0 1 0/0 0 0 0/1 2 3/3 2 1/2 4 1/2 3 3");

  struct OnlyBottomMoves : Rules {
    bool mayMove(int mover) const override { return heightOf(mover) == 0; }
  };
  all.add<OnlyBottomMoves>("only-bottom-moves",
                           tr("Skips a piece that stands on another, as problem 17780 does."),
                           tr("Every piece moves in every turn, from any height."),
                           "4 4/0 0 0 0/1 1 0 0/2 0 0 0/0 0 0 0/2 1 3/1 4 1/1 2 2/1 1 1");
}

void addEndingMistakes(Catalogue& all) {
  struct ChecksAfterTurn : Rules {
    bool endsGame(int mover) const override {
      return mover + 1 == std::ssize(pieces) &&
             std::ranges::any_of(pieces, [&](const Piece& piece) { return stacks[piece.cell].size() >= 4; });
    }
  };
  all.add<ChecksAfterTurn>("checks-after-turn",
                           tr("Misses a stack of 4 that comes apart within the same turn."),
                           tr("The game ends with the very move that brings 4 pieces together."),
                           "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 2 3/3 2 1/2 4 1/2 2 3");

  const std::string_view limit_rule = tr("An end in turn 1000 counts, and any later one gives -1.");
  struct OneTurnTooFew : Rules {
    int lastTurn() const override { return kLastTurn - 1; }
  };
  all.add<OneTurnTooFew>("one-turn-too-few", tr("Gives up after turn 999."), limit_rule,
                         "4 4/0 0 0 0/0 0 0 0/1 0 0 0/0 0 0 1/2 4 2/2 2 1/1 3 3/4 1 3");

  struct OneTurnTooMany : Rules {
    int lastTurn() const override { return kLastTurn + 1; }
  };
  all.add<OneTurnTooMany>("one-turn-too-many", tr("Plays turn 1001 before it gives up."), limit_rule,
                          "4 4/1 0 0 0/0 0 0 0/0 0 0 0/0 1 0 0/3 2 2/2 4 2/2 3 3/4 1 3");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addReversalMistakes(all);
  addStackMistakes(all);
  addEndingMistakes(all);
}

}  // namespace sharklab::new_game_2
