// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/new_game_2.hpp"

namespace sharklab::new_game_2::naive {

Answer solve(const Input& input);
Answer solve(const Input& input, const Observer<PiecesAfterTurn>& observer);

/// Directions 1 to 4, and the reverse of each.
inline constexpr std::array kSteps{kRight, kLeft, kUp, kDown};
inline constexpr std::array kReversed{2, 1, 4, 3};

inline constexpr auto kEvents = std::to_array<Event>({
    {"ends-in-last-turn", phrase("the game ends in turn 1000")},
    {"more-than-four", phrase("a stack passes 4 pieces in one move")},
    {"ends-in-first-turn", phrase("the game ends in turn 1")},
    {"largest-board", phrase("N is 12")},
    {"most-pieces", phrase("K is 10")},
    {"stuck-with-load", phrase("a piece that carries others is blocked both ways")},
    {"bounces-onto-red", phrase("a piece reverses and carries others onto red")},
    {"flips-onto-stack", phrase("several pieces land on a red cell that already holds some")},
    {"bounces-with-load", phrase("a piece that carries others reverses")},
    {"ends-mid-turn", phrase("the game ends before the last piece has moved")},
    {"flips", phrase("several pieces land on red")},
    {"leaves-some-behind", phrase("a piece moves from above the bottom of a stack")},
    {"stuck", phrase("a piece is blocked both ways")},
    {"starts-on-blue", phrase("a piece starts on blue")},
    {"bounces-off-blue", phrase("a piece reverses at a blue cell")},
    {"never-ends", phrase("the game outlasts turn 1000")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"ending-turn", phrase("turns up to a stack of 4"), 1000},
    {"stack", phrase("pieces on one cell"), 6},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("r a red cell, # a blue one; pieces and their directions are listed from the bottom up");

  virtual Answer run(const Input& input);

  Observer<PiecesAfterTurn> on_turn;

 protected:
  using Stack = std::vector<int>;  ///< Indices of pieces, from the bottom up.

  virtual int lastTurn() const { return kLastTurn; }
  virtual bool mayMove(int /*mover*/) const { return true; }
  virtual void reverse(int mover) { pieces[mover].direction = kReversed[pieces[mover].direction - 1]; }
  virtual void stay(int /*mover*/) {}
  virtual bool turnsOver(Cell target, bool /*bounced*/) const { return colours[target] == kRed; }
  /// The load is the end of `stack`, from `first`.
  virtual void turnOver(Stack& stack, int first);
  virtual bool endsGame(int mover) const { return stacks[pieces[mover].cell].size() >= 4; }

  int heightOf(int piece) const;

  Board<> colours;
  Board<Stack> stacks;
  std::vector<Piece> pieces;

 private:
  bool isBlocked(Cell cell) const { return !colours.contains(cell) || colours[cell] == kBlue; }
  void move(int mover);
  void carry(int mover, Cell target, bool bounced);
  Answer finish(int mover);
  PiecesAfterTurn checkpoint() const;
  std::vector<Followed> followed() const;
  void draw(std::string_view phase, std::string caption, Cell focus, Mark mark);

  int turn_ = 0;
};

}  // namespace sharklab::new_game_2::naive
