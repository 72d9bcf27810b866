#include "naive/marble_escape_2.hpp"

#include <algorithm>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::marble_escape_2::naive {

Answer Rules::run(const Input& input) {
  board = input.board;
  const auto cell_of = [&](Symbol symbol) {
    return board.cellAt(std::ranges::find(board.cells, symbol) - board.cells.begin());
  };
  hole = cell_of(kHole);
  const Marbles start{cell_of(kRed), cell_of(kBlue)};
  const Outcome outcome = search(start, mostTilts());
  const int answer = outcome == Outcome::kSuccess ? positions_.back().tilts : -1;

  if (wantsFrames()) {
    // Without a success, the line shown is one of the longest that were tried.
    drawLineTo(static_cast<int>(positions_.size()) - 1);
    const Marbles last = positions_.back().marbles;
    draw(outcome == Outcome::kSuccess
             ? tr("That is a success, and no shorter sequence of tilts is. Answer: {}.", answer)
             : tr("No success: the search ends after {}, at most {} away. Answer: -1.",
                  trn(std::ssize(positions_), "{} position", "{} positions"),
                  trn(positions_.back().tilts, "{} tilt", "{} tilts")),
         last, last);
  }
  note("largest-board", board.rows == kSide.max && board.columns == kSide.max);
  note("needs-ten", answer == kMostTilts);
  note("no-way", outcome == Outcome::kDead);
  note("out-of-tilts", outcome == Outcome::kGoesOn);
  note("needs-eleven", wantsFacts() && outcome == Outcome::kGoesOn && needsEleven(start));
  reach("tilts", answer);
  return answer;
}

Rules::Outcome Rules::search(Marbles start, int most_tilts) {
  std::vector<bool> seen(board.cells.size() * board.cells.size());
  seen[numberOf(start)] = true;
  positions_ = {{start}};
  for (int index = 0; index < std::ssize(positions_); ++index) {
    const Position from = positions_[index];
    if (from.tilts == most_tilts) {
      return Outcome::kGoesOn;
    }
    for (const Cell step : {kLeft, kRight, kUp, kDown}) {
      Position next{from.marbles, from.tilts + 1, index, step};
      tilt(next.marbles, step);
      noteTilt(from.marbles, next.marbles, step);
      const Outcome outcome = outcomeOf(next.marbles);
      if (outcome == Outcome::kSuccess || outcome == Outcome::kGivesUp) {
        positions_.push_back(next);
        return outcome;
      }
      if (outcome == Outcome::kGoesOn && !seen[numberOf(next.marbles)]) {
        seen[numberOf(next.marbles)] = true;
        positions_.push_back(next);
      }
    }
  }
  return Outcome::kDead;
}

void Rules::tilt(Marbles& marbles, Cell step) const {
  for (bool rolling = true; rolling;) {
    const bool red_rolls = advance(marbles.red, marbles.blue, step);
    const bool blue_rolls = advance(marbles.blue, marbles.red, step);
    rolling = red_rolls || blue_rolls;
  }
}

bool Rules::advance(Cell& marble, Cell other, Cell step) const {
  const Cell ahead = marble + step;
  if (marble == hole || board[ahead] == kWall || (ahead == other && blocks(other))) {
    return false;
  }
  marble = ahead;
  return true;
}

Rules::Outcome Rules::outcomeOf(Marbles marbles) const {
  if (marbles.blue == hole) {
    return Outcome::kDead;
  }
  return marbles.red == hole ? Outcome::kSuccess : Outcome::kGoesOn;
}

int Rules::numberOf(Marbles marbles) const {
  const auto index_of = [&](Cell cell) { return cell.row * board.columns + cell.column; };
  return index_of(marbles.red) * board.rows * board.columns + index_of(marbles.blue);
}

bool Rules::needsEleven(Marbles start) {
  // An eleventh tilt is no part of the run, so its events are not noted.
  Facts* const facts = std::exchange(observer.facts, nullptr);
  const Outcome outcome = search(start, kMostTilts + 1);
  observer.facts = facts;
  return outcome == Outcome::kSuccess;
}

void Rules::noteTilt(Marbles before, Marbles after, Cell step) const {
  if (!wantsFacts()) {
    return;
  }
  const bool red_moves = after.red != before.red;
  const bool blue_moves = after.blue != before.blue;
  note("both-drop", after.blue == hole && after.red == hole);
  note("blue-drops", after.blue == hole && after.red != hole);
  note("drops-mid-roll", after.red == hole && board[hole + step] != kWall);
  note("only-blue-moves", blue_moves && !red_moves);
  if (after.red != hole && after.blue != hole) {
    note("red-stops-at-blue", red_moves && after.red + step == after.blue);
    note("blue-stops-at-red", blue_moves && after.blue + step == after.red);
  }
}

void Rules::drawLineTo(int index) {
  const Position& position = positions_[index];
  const Marbles after = position.marbles;
  if (index == 0) {
    draw(tr("The start. Shown is the shortest success, or else the last sequence of tilts tried."), after,
         after);
    return;
  }
  drawLineTo(position.parent);
  draw(captionOf(position), positions_[position.parent].marbles, after);
}

std::string Rules::captionOf(const Position& position) const {
  const auto [red, blue] = position.marbles;
  const int tilts = position.tilts;
  const std::string heading = headingOf(position.step);
  if (blue == hole) {
    return red == hole ? tr("Tilt {}, {}: red drops, blue drops.", tilts, heading)
                       : tr("Tilt {}, {}: red rests at {}, blue drops.", tilts, heading, nameOf(red));
  }
  return red == hole ? tr("Tilt {}, {}: red drops, blue rests at {}.", tilts, heading, nameOf(blue))
                     : tr("Tilt {}, {}: red rests at {}, blue rests at {}.", tilts, heading, nameOf(red),
                          nameOf(blue));
}

void Rules::draw(std::string caption, Marbles before, Marbles after) {
  if (!wantsFrames()) {
    return;
  }
  Frame frame(board.rows, board.columns, std::move(caption), [&](Cell cell) {
    return board[cell] == kWall ? Tile{"#", Mark::kMuted} : Tile{};
  });
  frame[hole].label = "O";
  frame[after.red] = {frame[after.red].label + 'R', Mark::kHit};
  frame[after.blue] = {frame[after.blue].label + 'B', Mark::kActor};
  for (const Cell origin : {before.red, before.blue}) {
    if (frame[origin].label.empty()) {
      frame[origin] = {"*", Mark::kTrail};
    }
  }
  frame.focus = after.red;
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::marble_escape_2::naive
