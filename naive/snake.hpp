// The reference: the rules, followed literally and with no shortcut.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "naive/compass.hpp"
#include "naive/simulation.hpp"
#include "problems/board.hpp"
#include "problems/snake.hpp"

namespace sharklab::snake::naive {

Answer solve(const Input& input);

inline constexpr auto kEvents = std::to_array<Event>({
    {"bites-tail", phrase("the head hits the tail's cell")},
    {"follows-tail", phrase("the head enters the cell that the tail left a second before")},
    {"bites-itself", phrase("the head hits the snake")},
    {"largest-board", phrase("N is 100")},
    {"most-turns", phrase("the snake turns 100 times")},
    {"apple-cell-again", phrase("the head returns to a cell whose apple is gone")},
    {"back-at-start", phrase("the head returns to (1,1)")},
    {"turn-at-crash", phrase("a turn is timed for the second of the crash")},
    {"turns-twice-running", phrase("the snake turns in two seconds in a row")},
    {"eats-and-turns", phrase("the snake eats and turns in one second")},
    {"hits-left-wall", phrase("the head hits the left wall")},
    {"hits-top-wall", phrase("the head hits the top wall")},
    {"hits-bottom-wall", phrase("the head hits the bottom wall")},
    {"hits-right-wall", phrase("the head hits the right wall")},
    {"outlives-turns", phrase("the game goes on after the last turn")},
    {"no-apples", phrase("K is 0")},
});
inline constexpr auto kQuantities = std::to_array<Quantity>({
    {"seconds", phrase("seconds played"), 10000},  // 101 stretches of 99 moves, and the crash.
    {"length", phrase("length of the snake"), 101},
});

class Rules : public SimulationWith<kEvents, kQuantities> {
 public:
  static constexpr std::string_view kLegend =
      phrase("3> is the head of a snake of length 3, o its body, A an apple");

  virtual Answer run(const Input& input);

 protected:
  enum Ground { kBare, kApple, kAppleGone };

  virtual void placeApple(Cell cell) { board[cell] = kApple; }
  /// Returns whether the game goes on.
  virtual bool playSecond();
  virtual bool isWall(Cell cell) const { return !board.contains(cell); }
  virtual bool isSnake(Cell cell) const;
  virtual void eat(Cell cell) { board[cell] = kAppleGone; }
  virtual bool isDue(const Turn& turn) const { return turn.second == second; }
  virtual Cell turned(bool is_left) const { return is_left ? turnedLeft(heading) : turnedRight(heading); }

  /// Returns whether it turned.
  bool turnIfDue();

  Board<Ground> board;
  std::deque<Cell> body{Cell{0, 0}};  ///< From the head to the tail.
  Cell heading = kRight;
  std::vector<Turn> turns;
  std::size_t turns_made = 0;
  int second = 0;
  int last_turn_second = 0;

 private:
  void crashInto(Cell cell);
  std::vector<Followed> followed() const;
  void draw(std::string_view phase, const std::string& what_happened, Cell marked, Mark mark);

  Cell just_freed_{-1, -1};  ///< By the tail, in the second before.
};

}  // namespace sharklab::snake::naive
