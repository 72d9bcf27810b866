#include "naive/snake.hpp"

#include <algorithm>

#include "stress/mistake.hpp"

namespace sharklab::snake {
namespace {

using naive::Rules;
using stress::Catalogue;

void addAppleMistakes(Catalogue& all) {
  struct AppleStays : Rules {
    void eat(Cell /*cell*/) override {}
  };
  all.add<AppleStays>("apple-stays", tr("Grows the snake each time that it passes an apple's cell."),
                      tr("An apple can be eaten only once."), "3/2/1 2/2 2/4/2 D/3 D/4 D/5 D");

  struct Transposed : Rules {
    void placeApple(Cell cell) override { Rules::placeApple({cell.column, cell.row}); }
  };
  all.add<Transposed>("apple-transposed", tr("Swaps the two numbers of an apple."),
                      tr("An apple's row comes first, and then its column."),
                      "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D");
}

void addCrashMistakes(Catalogue& all) {
  constexpr std::string_view kRingOfFour = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D";
  struct TailMovesFirst : Rules {
    bool isSnake(Cell cell) const override { return cell != body.back() && Rules::isSnake(cell); }
  };
  all.add<TailMovesFirst>(
      "tail-moves-first", tr("Lets the head into the cell that the tail is about to leave."),
      tr("The head moves while the tail is still in place, and can hit it."), kRingOfFour);

  struct StartNotMarked : Rules {
    bool isSnake(Cell cell) const override {
      const bool tail_is_on_start = std::ssize(body) == second;  // It has eaten in every second.
      return !(tail_is_on_start && cell == body.back()) && Rules::isSnake(cell);
    }
  };
  all.add<StartNotMarked>("start-not-marked", tr("Does not mark the snake's first cell as taken."),
                          tr("The snake lies on (1,1) until its tail first moves."), kRingOfFour);

  struct EntersLineZero : Rules {
    bool isWall(Cell cell) const override {
      return std::min(cell.row, cell.column) < -1 || std::max(cell.row, cell.column) >= board.rows;
    }
  };
  all.add<EntersLineZero>(
      "enters-row-or-column-0", tr("Counts from 1, but puts the top and left walls below 0."),
      tr("The board has rows and columns 1 to N, with a wall right outside them."), "2/0/1/1 L");
}

void addTurnMistakes(Catalogue& all) {
  struct StopsAfterLastTurn : Rules {
    bool playSecond() override { return Rules::playSecond() && turns_made < turns.size(); }
  };
  all.add<StopsAfterLastTurn>("stops-after-last-turn", tr("Ends the game at the last turn of the list."),
                              tr("Only a crash ends the game."), "2/0/1/1 D");

  const std::string_view rule = tr("The snake turns after its move in second X of the game.");
  struct RelativeTimes : Rules {
    bool isDue(const Turn& turn) const override { return turn.second == second - last_turn_second; }
  };
  all.add<RelativeTimes>("relative-times", tr("Waits X seconds from one turn to the next."), rule,
                         "2/0/2/1 D/2 D");

  struct TurnsFirst : Rules {
    bool playSecond() override {
      turnIfDue();
      return Rules::playSecond();
    }
  };
  all.add<TurnsFirst>("turns-before-moving", tr("Turns at the start of second X, which is one move early."),
                      rule, "2/0/1/1 L");

  struct SidesSwapped : Rules {
    Cell turned(bool is_left) const override { return Rules::turned(!is_left); }
  };
  all.add<SidesSwapped>("turns-swapped", tr("Turns right for L, and left for D."),
                        tr("L is a turn to the snake's left, and D to its right."), "2/0/1/1 L");

  struct TimetableTooShort : Rules {
    bool playSecond() override {
      crashIf(turns.back().second == kTurnTime.max);
      return Rules::playSecond();
    }
  };
  all.add<TimetableTooShort>("timetable-too-short", tr("Stores the turns by second, in an array of 10000."),
                             tr("X can be 10000, which takes 10001 entries."), "2/0/1/10000 L");
}

}  // namespace

void listMistakes(Catalogue& all) {
  addAppleMistakes(all);
  addCrashMistakes(all);
  addTurnMistakes(all);
}

}  // namespace sharklab::snake
