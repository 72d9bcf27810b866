// The reference: every sequence of moves is played out, block by block.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "naive/simulation.hpp"
#include "problems/easy_2048.hpp"

namespace sharklab::easy_2048::naive {

Answer solve(const Input& input);

/// The best play is the first of the shortest sequences of moves that give the answer.
inline constexpr auto kEvents = std::to_array<Event>({
    {"highest-block", phrase("the answer is 32768")},
    {"largest-board", phrase("N is 20")},
    {"five-moves", phrase("the best play takes all five moves")},
    {"stuck", phrase("no move changes the board")},
    {"one-block", phrase("there is only one block")},
    {"move-without-merge", phrase("a move of the best play merges nothing")},
    {"merged-meets-equal", phrase("in the best play, a block just merged stops beside an equal one")},
    {"three-equal", phrase("the best play pushes three equal blocks together")},
    {"several-pairs", phrase("the best play merges several pairs of one line at once")},
    {"merge-across-gap", phrase("the best play merges two blocks with empty cells between them")},
    {"above-1024", phrase("the answer is more than 1024")},
    {"largest-from-start", phrase("no play beats the largest block of the start")},
    {"full-board", phrase("no cell is empty at the start")},
    {"smallest-board", phrase("N is 1")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"largest-block", phrase("largest block"), 32768},
    {"moves", phrase("moves of the best play"), 5},
    {"blocks", phrase("blocks at the start"), 400},
    {"merges", phrase("merges in one move of the best play"), 200},
});

struct Block {
  int value = 0;        ///< 0 for an empty cell.
  bool merged = false;  ///< Made by the last move.
};

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend = phrase("numbers are blocks, + made by a merge in this move");

  virtual Answer run(const Input& input);

 protected:
  /// A move, and the board that it left.
  struct Position {
    Cell direction;
    Board<Block> board;
  };

  virtual int mostMoves() const { return kMostMoves; }
  /// Turns `line`, the blocks from the side pushed towards, into what the move leaves of them.
  virtual void mergePairs(Cell direction);
  virtual bool mayMerge(Block block) const { return !block.merged; }
  virtual int largestBlock() const;
  /// Whether the search goes on from the move just made.
  virtual bool isFollowedUp() const { return true; }
  virtual void takeBack() { board = play[moves_made].board; }

  Board<Block> board;
  std::vector<Block> line;
  std::vector<Position> play;  ///< The start, and then `moves_made` moves.
  int moves_made = 0;
  int best = 0;
  int moves_to_best = 0;

 private:
  void search();
  void push(Cell direction);
  /// The cell of the `index`th row or column on the side pushed towards.
  Cell frontOf(int index, Cell direction) const;
  void noteStart() const;
  void noteMove(const Board<Block>& before, const Position& after) const;
  void drawBestPlay();

  std::vector<Position> best_play_;
};

}  // namespace sharklab::easy_2048::naive
