#include "naive/new_game_2.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::new_game_2::naive {
namespace {

std::string describeMove(int piece, const std::string& heading, int carried, bool bounced, bool flips) {
  if (carried == 0) {
    return bounced ? tr("piece {} bounces {}", piece, heading) : tr("piece {} goes {}", piece, heading);
  }
  if (flips) {
    return bounced ? tr("piece {} bounces {} with {} more, turned over on red", piece, heading, carried)
                   : tr("piece {} goes {} with {} more, turned over on red", piece, heading, carried);
  }
  return bounced ? tr("piece {} bounces {} with {} more", piece, heading, carried)
                 : tr("piece {} goes {} with {} more", piece, heading, carried);
}

}  // namespace

Answer Rules::run(const Input& input) {
  colours = input.colours;
  pieces = input.pieces;
  stacks = colours.alike<Stack>();
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    stacks[pieces[piece].cell].push_back(piece);
    note("starts-on-blue", colours[pieces[piece].cell] == kBlue);
  }
  note("largest-board", colours.rows == kSide.max);
  note("most-pieces", std::ssize(pieces) == kPieces.max);
  if (wantsFrames()) {
    draw("", tr("The start, with {} pieces.", pieces.size()), pieces[0].cell, Mark::kActor);
  }
  for (turn_ = 1; turn_ <= lastTurn(); ++turn_) {
    for (int mover = 0; mover < std::ssize(pieces); ++mover) {
      if (mayMove(mover)) {
        move(mover);
      }
      if (endsGame(mover)) {
        return finish(mover);
      }
    }
    if (on_turn) {
      on_turn(checkpoint());
    }
  }
  note("never-ends", true);
  if (wantsFrames()) {
    draw("", tr("The game has not ended after turn {}. Answer: -1.", lastTurn()), pieces[0].cell,
         Mark::kActor);
  }
  return -1;
}

void Rules::move(int mover) {
  const Cell origin = pieces[mover].cell;
  Cell step = kSteps[pieces[mover].direction - 1];
  const bool bounced = isBlocked(origin + step);
  if (bounced) {
    note("bounces-off-blue", colours.contains(origin + step));
    note("bounces-with-load", stacks[origin].back() != mover);
    reverse(mover);
    step = -step;
  }
  if (!isBlocked(origin + step)) {
    carry(mover, origin + step, bounced);
    return;
  }
  note("stuck", true);
  note("stuck-with-load", stacks[origin].back() != mover);
  stay(mover);
  if (wantsFrames()) {
    draw("move", tr("Turn {}: piece {} is blocked both ways, and stays.", turn_, mover + 1), origin,
         Mark::kActor);
  }
}

void Rules::carry(int mover, Cell target, bool bounced) {
  const Cell origin = pieces[mover].cell;
  Stack& from = stacks[origin];
  Stack& onto = stacks[target];
  const int left_behind = heightOf(mover);
  const int load = static_cast<int>(from.size()) - left_behind;
  const int underneath = static_cast<int>(onto.size());
  for (int height = left_behind; height < std::ssize(from); ++height) {
    onto.push_back(from[height]);
    pieces[from[height]].cell = target;
  }
  from.resize(left_behind);
  const bool flips = turnsOver(target, bounced);
  if (flips) {
    turnOver(onto, underneath);
    note("flips", load > 1);
    note("flips-onto-stack", load > 1 && underneath > 0);
    note("bounces-onto-red", load > 1 && bounced);
  }
  note("leaves-some-behind", left_behind > 0);
  reach("stack", underneath + load);
  if (wantsFrames()) {
    const std::string what = describeMove(mover + 1, headingOf(target - origin), load - 1, bounced, flips);
    draw("move", tr("Turn {}: {}. Stack: {}.", turn_, what, underneath + load), target, Mark::kActor);
  }
}

void Rules::turnOver(Stack& stack, int first) {
  std::reverse(stack.begin() + first, stack.end());
}

int Rules::heightOf(int piece) const {
  const Stack& stack = stacks[pieces[piece].cell];
  return static_cast<int>(std::ranges::find(stack, piece) - stack.begin());
}

Answer Rules::finish(int mover) {
  const auto tallest =
      std::ranges::max_element(stacks.cells, {}, [](const Stack& stack) { return stack.size(); });
  note("ends-in-first-turn", turn_ == 1);
  note("ends-in-last-turn", turn_ == kLastTurn);
  note("ends-mid-turn", mover + 1 < std::ssize(pieces));
  note("more-than-four", tallest->size() > 4);
  reach("ending-turn", turn_);
  if (wantsFrames()) {
    const Cell cell = pieces[tallest->front()].cell;
    draw("", tr("{} holds {} pieces, which ends the game. Answer: {}.", nameOf(cell), tallest->size(), turn_),
         cell, Mark::kTrail);
  }
  return turn_;
}

PiecesAfterTurn Rules::checkpoint() const {
  PiecesAfterTurn after{pieces};
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    after.heights.push_back(heightOf(piece));
  }
  return after;
}

std::vector<Followed> Rules::followed() const {
  const auto bottoms_from = [&](int first_number, std::string_view name) {
    return Followed::board(name, stacks.rows, stacks.columns, [&](Cell cell) {
      return stacks[cell].empty() ? Followed::kAnything : first_number + stacks[cell].front();
    });
  };
  std::vector<std::int64_t> directions(pieces.size());
  std::ranges::transform(pieces, directions.begin(),
                         [](const Piece& piece) { return Followed::code(piece.direction - 1); });
  return {Followed::board(phrase("the number of pieces"), stacks.rows, stacks.columns,
                          [&](Cell cell) { return std::ssize(stacks[cell]); }),
          bottoms_from(1, phrase("the bottom pieces")), bottoms_from(0, phrase("the bottom pieces' indices")),
          Followed::list(phrase("the pieces' directions"), std::move(directions))};
}

void Rules::draw(std::string_view phase, std::string caption, Cell focus, Mark mark) {
  const std::array<Tile, 3> grounds{{{}, {"r", Mark::kHit}, {"#", Mark::kMuted}}};
  Frame frame(colours.rows, colours.columns, std::move(caption), [&](Cell cell) {
    Tile tile = grounds[colours[cell]];
    for (const int piece : stacks[cell]) {
      tile.label += std::to_string(piece + 1);
      if (stacks[cell].size() < 4) {  // The stack that ends the game would widen every cell.
        tile.label += arrowOf(kSteps[pieces[piece].direction - 1]);
      }
    }
    return tile;
  });
  frame[focus].mark = mark;
  frame.focus = focus;
  frame.phase = phase;
  frame.followed = followed();
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<PiecesAfterTurn>& observer) {
  Rules rules;
  rules.on_turn = observer;
  return rules.run(input);
}

}  // namespace sharklab::new_game_2::naive
