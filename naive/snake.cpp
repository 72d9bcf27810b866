#include "naive/snake.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::snake::naive {
namespace {

std::string describeMove(Cell to, bool eats) {
  return eats ? tr("the snake eats the apple at {}", nameOf(to)) : tr("the snake moves to {}", nameOf(to));
}

std::string describeTurn(Cell at, bool eats, Cell heading) {
  return eats ? tr("the snake eats the apple at {} and faces {}", nameOf(at), headingOf(heading))
              : tr("the snake moves to {} and faces {}", nameOf(at), headingOf(heading));
}

}  // namespace

Answer Rules::run(const Input& input) {
  board = Board<Ground>::filled(input.side, input.side, kBare);
  for (const Cell apple : input.apples) {
    placeApple(apple);
  }
  turns = input.turns;
  if (wantsFrames()) {
    draw("", tr("the start"), body.front(), Mark::kActor);
  }
  do {
    ++second;
  } while (playSecond());
  note("largest-board", input.side == kSide.max);
  note("most-turns", turns_made == kTurns.max);
  note("outlives-turns", turns_made == turns.size());
  note("no-apples", input.apples.empty());
  reach("seconds", second);
  reach("length", std::ssize(body));
  return second;
}

bool Rules::playSecond() {
  const Cell next = body.front() + heading;
  if (isWall(next) || isSnake(next)) {
    crashInto(next);
    return false;
  }
  body.push_front(next);
  const Ground ground = board.contains(next) ? board[next] : kBare;
  note("apple-cell-again", ground == kAppleGone);
  note("back-at-start", next == Cell{0, 0});
  note("follows-tail", next == just_freed_);
  if (ground == kApple) {
    eat(next);
    just_freed_ = next;
  } else {
    just_freed_ = body.back();
    body.pop_back();
  }
  const bool has_turned = turnIfDue();
  note("eats-and-turns", ground == kApple && has_turned);
  if (wantsFrames()) {
    draw("second",
         has_turned ? describeTurn(next, ground == kApple, heading) : describeMove(next, ground == kApple),
         next, Mark::kActor);
  }
  return true;
}

bool Rules::isSnake(Cell cell) const {
  return std::find(body.begin(), body.end(), cell) != body.end();
}

bool Rules::turnIfDue() {
  if (turns_made == turns.size() || !isDue(turns[turns_made])) {
    return false;
  }
  note("turns-twice-running", turns_made > 0 && last_turn_second == second - 1);
  heading = turned(turns[turns_made++].is_left);
  last_turn_second = second;
  return true;
}

void Rules::crashInto(Cell cell) {
  const bool is_wall = isWall(cell);
  note("bites-tail", cell == body.back());
  note("bites-itself", !is_wall);
  note("turn-at-crash", turns_made < turns.size() && turns[turns_made].second == second);
  note("hits-left-wall", is_wall && heading == kLeft);
  note("hits-top-wall", is_wall && heading == kUp);
  note("hits-bottom-wall", is_wall && heading == kDown);
  note("hits-right-wall", is_wall && heading == kRight);
  if (wantsFrames()) {
    draw("",
         is_wall ? tr("the snake hits the wall at {}, and the game ends", nameOf(cell))
                 : tr("the snake hits itself at {}, and the game ends", nameOf(cell)),
         is_wall ? body.front() : cell, Mark::kHit);
  }
}

/// Programs keep the snake and the apples on one board, or apart. Some give the head a mark of its own.
std::vector<Followed> Rules::followed() const {
  Board<> is_snake = board.alike(0);
  for (const Cell part : body) {
    if (board.contains(part)) {
      is_snake[part] = 1;
    }
  }
  const auto is_apple = [&](Cell cell) { return board[cell] == kApple ? 1 : 0; };
  const auto content_of = [&](Cell cell) {
    return Followed::code(cell == body.front() ? 3 : (is_snake[cell] == 1 ? 2 : is_apple(cell)));
  };
  return {Followed::board(phrase("the board"), board.rows, board.columns, content_of),
          Followed::board(phrase("the snake"), board.rows, board.columns,
                          [&](Cell cell) { return is_snake[cell]; }),
          Followed::board(phrase("the apples"), board.rows, board.columns, is_apple),
          Followed::coordinate(phrase("the head's row"), body.front().row),
          Followed::coordinate(phrase("the head's column"), body.front().column),
          Followed::number(phrase("the snake's direction"), Followed::code(quarterOf(heading))),
          Followed::number(phrase("the snake's length"), std::ssize(body)),
          Followed::number(phrase("the time"), second)};
}

void Rules::draw(std::string_view phase, const std::string& what_happened, Cell marked, Mark mark) {
  Frame frame(board.rows, board.columns,
              tr("Second {}: {}. Length: {}.", second, what_happened, body.size()));
  for (const Cell cell : board.everyCell()) {
    if (board[cell] == kApple) {
      frame[cell].label = "A";
    }
  }
  // A mistake can take the snake off the board.
  const auto put = [&](Cell cell, Tile tile) {
    if (board.contains(cell)) {
      frame[cell] = std::move(tile);
    }
  };
  for (const Cell part : body) {
    put(part, {"o", Mark::kTrail});
  }
  put(body.front(), {std::to_string(body.size()) + arrowOf(heading), Mark::kActor});
  if (board.contains(marked)) {
    frame[marked].mark = mark;
    frame.focus = marked;
  }
  frame.phase = phase;
  frame.followed = followed();
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::snake::naive
