#include "naive/easy_2048.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "naive/compass.hpp"
#include "stress/mistake.hpp"
#include "support/messages.hpp"

namespace sharklab::easy_2048 {
namespace {

using naive::Block;
using stress::Catalogue;

/// The right rules, without the moves that cannot be part of a better or a shorter play.
struct Quick : naive::Rules {
  int ceiling = 0;  ///< No block can pass the sum of all.

  Answer run(const Input& input) override {
    const int total = std::accumulate(input.board.cells.begin(), input.board.cells.end(), 0);
    ceiling = static_cast<int>(std::bit_floor(static_cast<unsigned>(total)));
    return Rules::run(input);
  }
  bool canImprove() const { return best < ceiling || moves_made + 1 < moves_to_best; }
  bool isFollowedUp() const override {
    return canImprove() &&
           !std::ranges::equal(board.cells, play[moves_made].board.cells, {}, &Block::value, &Block::value);
  }
};

void addMergeMistakes(Catalogue& all) {
  struct MergesTwice : Quick {
    bool mayMerge(Block /*block*/) const override { return true; }
  };
  all.add<MergesTwice>("merges-twice", tr("Merges a block that the same move has just made."),
                       tr("A block takes part in one merge a move, so 2 2 4 pushed left gives 4 4."),
                       "3/0 0 4/2 4 2/0 4 0");

  struct PairsFromOneSide : Quick {
    void mergePairs(Cell direction) override {
      const auto reverseIfBackwards = [&] {
        if (direction == kRight || direction == kDown) {
          std::ranges::reverse(line);
        }
      };
      reverseIfBackwards();
      Quick::mergePairs(direction);
      reverseIfBackwards();
    }
  };
  all.add<PairsFromOneSide>(
      "pairs-from-one-side", tr("Looks for pairs from the left or the top, whichever way the move goes."),
      tr("Of three equal blocks, the two that lead the move merge."), "3/2 2 2/4 4 4/2 2 8");
}

void addSearchMistakes(Catalogue& all) {
  struct OnlyMergedCount : Quick {
    int largestBlock() const override {
      int largest = 0;
      for (const Block block : board.cells) {
        largest = std::max(largest, block.merged ? block.value : 0);
      }
      return largest;
    }
  };
  all.add<OnlyMergedCount>("only-merged-blocks-count",
                           tr("Records a block only at the moment that it merges."),
                           tr("A block of the input can be the answer without ever merging."), "1/2");

  struct StuckBoardUnread : Quick {
    int largestBlock() const override { return moves_made == kMostMoves ? Quick::largestBlock() : 0; }
  };
  all.add<StuckBoardUnread>(
      "stuck-board-unread",
      tr("Drops moves that leave the board as it is, yet looks at it only after five moves."),
      tr("If no move changes the board, its largest block is the answer."), "1/2");

  const std::string_view move_rule = tr("A play has at most five moves, and the fifth can matter.");
  struct FourMoves : Quick {
    int mostMoves() const override { return 4; }
  };
  all.add<FourMoves>("four-moves", tr("Ends the search one move early."), move_rule, "3/0 0 0/8 8 4/0 4 8");

  struct SixMoves : Quick {
    int mostMoves() const override { return 6; }
  };
  all.add<SixMoves>("six-moves", tr("Lets the search run one move too deep."), move_rule,
                    "3/0 0 8/4 8 0/8 8 2");

  struct NeverTakesBack : Quick {
    bool isFollowedUp() const override { return canImprove(); }
    void takeBack() override {}
  };
  all.add<NeverTakesBack>(
      "board-not-restored",
      tr("Tries left, right, up and down on one board, each on what the last branch left."),
      tr("All four moves of a step start from the same board."), "3/2 0 2/0 0 2/2 0 2");

  struct BoardTooSmall : Quick {
    Answer run(const Input& input) override {
      crashIf(input.board.rows == kSide.max);
      return Quick::run(input);
    }
  };
  all.add<BoardTooSmall>(
      "board-too-small", tr("Counts from 1 in a board of 20 rows, and runs past its end when N is 20."),
      tr("N can be 20, so counting from 1 takes 21 rows."), "20/" + stress::repeated("0 ", 399) + "2");
}

}  // namespace

void listMistakes(Catalogue& all) {
  all.quick_rules = stress::makeRules<Quick>;
  addMergeMistakes(all);
  addSearchMistakes(all);
}

}  // namespace sharklab::easy_2048
