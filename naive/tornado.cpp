#include "naive/tornado.hpp"

#include <numeric>

namespace sharklab::tornado::naive {
namespace {

/// Placed from the cell that the tornado enters, as the tornado sees it.
struct Share {
  int ahead;
  int to_the_left;
  int percent;
};

constexpr std::array<Share, 9> kShares{{{2, 0, 5},
                                        {1, 1, 10},
                                        {1, -1, 10},
                                        {0, 1, 7},
                                        {0, -1, 7},
                                        {0, 2, 2},
                                        {0, -2, 2},
                                        {-1, 1, 1},
                                        {-1, -1, 1}}};

}  // namespace

Answer Rules::run(const Input& input) {
  sand = input.sand;
  const int side = sand.rows;
  tornado = {side / 2, side / 2};
  Cell step = kLeft;
  if (wantsFrames()) {
    sand_drawn_ = sand;
    passed_ = sand.alike<char>();
    draw("", tr("The start, on the centre"), step);
  }
  for (int length = 1; length < side; ++length) {
    for (int leg = 0; leg < 2; ++leg) {
      walkLeg(step, length);
      step = turned(step);
    }
  }
  walkLeg(step, side - 1);
  if (wantsFacts()) {
    const Answer at_start = std::accumulate(input.sand.cells.begin(), input.sand.cells.end(), Answer{0});
    note("smallest-grid", side == kSide.min);
    note("largest-grid", side == kSide.max);
    note("nothing-lost", lost == 0);
    note("all-lost", lost > 0 && lost == at_start);
    reach("steps", steps_);
  }
  return lost;
}

void Rules::walkLeg(Cell step, int length) {
  int amount = 0;
  for (int moved = 0; moved < length; ++moved) {
    ++steps_;
    tornado = tornado + step;
    amount = sand[tornado];
    const Answer lost_before = lost;
    scatter(step);
    if (wantsFrames()) {
      draw("step",
           tr("Going {} to {} scatters {}, and {} leaves the grid", headingOf(step), nameOf(tornado),
              amount - sand[tornado], lost - lost_before),
           step);
    }
  }
  if (on_leg) {
    on_leg({amount});
  }
}

void Rules::scatter(Cell step) {
  const int amount = std::exchange(sand[tornado], 0);
  int inside = 0;
  int outside = 0;
  for (const auto& [ahead, to_the_left, percent] : kShares) {
    const int share = shareOf(amount, percent);
    const bool stays = land(tornado + step * ahead + turnedLeft(step) * to_the_left, share);
    (stays ? inside : outside) += share;
  }
  landRest(tornado + step, restOf(amount, inside, outside));
  if (wantsFacts() && amount > 0) {
    note("above-1000", amount > kSand.max);
    note("only-the-rest", amount < 10);
    note("last-cell", tornado == Cell{0, 0});
    note("share-lost", outside > 0);
    note("rest-lost", !sand.contains(tornado + step));
    note("share-rounded", amount % 100 != 0);
  }
}

bool Rules::land(Cell cell, int amount) {
  if (wantsFacts() && amount > 0) {
    noteLanding(cell);
  }
  if (!sand.contains(cell)) {
    lost += amount;
    return false;
  }
  sand[cell] += amount;
  return true;
}

void Rules::noteLanding(Cell cell) const {
  note("lands-on-centre", cell == Cell{sand.rows / 2, sand.rows / 2});
  note("lost-backwards", std::min(cell.row, cell.column) < 0);
  note("lost-forwards", std::max(cell.row, cell.column) >= sand.rows);
}

void Rules::draw(std::string_view phase, const std::string& what_happened, Cell step) {
  Frame frame(sand.rows, sand.columns, tr("{}. Lost: {}.", what_happened, lost), [&](Cell cell) {
    const std::string amount = std::to_string(sand[cell]);
    if (cell == tornado) {
      return Tile{amount + arrowOf(step), Mark::kActor};
    }
    if (sand[cell] > sand_drawn_[cell]) {
      return Tile{amount + '*', Mark::kTrail};
    }
    return Tile{amount, sand[cell] == 0 ? Mark::kMuted : Mark::kNone};
  });
  frame.focus = tornado;
  frame.phase = phase;
  // Sand on a cell that has been passed never moves again, so some programs do not clear it.
  passed_[tornado] = 1;
  const auto sand_ahead = [&](Cell cell) { return passed_[cell] != 0 ? Followed::kAnything : sand[cell]; };
  frame.followed = {Followed::board(phrase("the sand"), sand.rows, sand.columns, sand_ahead),
                    Followed::coordinate(phrase("the tornado's row"), tornado.row),
                    Followed::coordinate(phrase("the tornado's column"), tornado.column),
                    Followed::number(phrase("the sand lost"), lost)};
  sand_drawn_ = sand;
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<EndOfLeg>& observer) {
  Rules rules;
  rules.on_leg = observer;
  return rules.run(input);
}

}  // namespace sharklab::tornado::naive
