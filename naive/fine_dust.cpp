#include "naive/fine_dust.hpp"

#include "naive/compass.hpp"

namespace sharklab::fine_dust::naive {

Answer Rules::run(const Input& input) {
  room = input.room;
  purifier_row = input.purifierRow();
  loops_ = {loopFrom({purifier_row, 0}, turnedLeft), loopFrom({purifier_row + 1, 0}, turnedRight)};
  if (wantsFrames()) {
    show(frameOf("", tr("The start")));
  }
  for (second = 1; second <= input.seconds; ++second) {
    passSecond();
    if (on_second) {
      on_second({room});
    }
  }
  noteEnd(input);
  return total();
}

Rules::Loop Rules::loopFrom(Cell purifier, Cell (*turned)(Cell)) const {
  Loop loop;
  Cell wind = kRight;
  for (Cell cell = purifier + wind; cell != purifier; cell = cell + wind) {
    loop.push_back(cell);
    if (!room.contains(cell + wind)) {
      wind = turned(wind);
    }
  }
  return loop;
}

void Rules::passSecond() {
  spreadAndShow();
  blowAndShow();
}

void Rules::spread() {
  for (const Cell cell : room.everyCell()) {
    if (const int share = shareOf(cell); share > 0) {
      for (const Cell step : kFourSteps) {
        if (takesDust(cell + step)) {
          give(cell, cell + step, share);
        }
      }
    }
  }
}

void Rules::give(Cell from, Cell to, int amount) {
  room[from] -= amount;
  room[to] += amount;
}

void Rules::blow(const Loop& loop) {
  int carried = 0;  // The purifier blows clean air, and takes what is still carried at the end.
  for (const Cell cell : loop) {
    std::swap(carried, room[cell]);
  }
}

Answer Rules::total() const {
  Answer sum = 0;
  for (const int dust : room.cells) {
    sum += dust == kPurifier ? 0 : dust;
  }
  return sum;
}

void Rules::spreadAndShow() {
  before = room;
  spread();
  noteSpreading();
  if (!wantsFrames()) {
    return;
  }
  Frame frame = frameOf("spreading", tr("Second {}: the dust spreads", second));
  for (const Cell cell : room.everyCell()) {
    if (room[cell] != before[cell]) {
      frame[cell].mark = room[cell] < before[cell] ? Mark::kHit : Mark::kTrail;
    }
  }
  show(std::move(frame));
}

void Rules::blowAndShow() {
  noteWind();
  const int taken = room[loops_[0].back()] + room[loops_[1].back()];
  for (const Loop& loop : loops_) {
    blow(loop);
  }
  if (!wantsFrames()) {
    return;
  }
  Frame frame = frameOf("wind", tr("Second {}: the wind blows {} into the purifier", second, taken));
  for (const Loop& loop : loops_) {
    Cell next{loop.front().row, 0};
    for (auto cell = loop.rbegin(); cell != loop.rend(); next = *cell++) {
      frame[*cell].label += arrowOf(next - *cell);
      frame[*cell].mark = room[*cell] > 0 ? Mark::kTrail : Mark::kMuted;
    }
  }
  show(std::move(frame));
}

void Rules::noteSpreading() const {
  if (!wantsFacts()) {
    return;
  }
  int most = 0;
  for (const int dust : room.cells) {
    most = std::max(most, dust);
  }
  reach("dust-per-cell", most);
  note("above-1000", most > kDust.max);
  for (const int row : {0, room.rows - 1}) {
    note("spreads-from-corner", std::max(before[{row, 0}], before[{row, room.columns - 1}]) >= 5);
  }
  for (const Loop& loop : loops_) {
    note("spreads-beside-purifier", std::max(before[loop.front()], before[loop.back()]) >= 5);
  }
}

void Rules::noteWind() const {
  if (!wantsFacts()) {
    return;
  }
  note("upper-intake", room[loops_[0].back()] > 0);
  note("lower-intake", room[loops_[1].back()] > 0);
  for (const int row : {0, purifier_row, purifier_row + 1, room.rows - 1}) {
    note("blown-round-corner", std::max(room[{row, 0}], room[{row, room.columns - 1}]) > 0);
  }
}

void Rules::noteEnd(const Input& input) const {
  if (!wantsFacts()) {
    return;
  }
  note("largest-room", room.rows == kSide.max && room.columns == kSide.max);
  note("most-seconds", input.seconds == kSeconds.max);
  note("ends-clean", total() == 0 && room != input.room);
  note("purifier-at-top", purifier_row == kClearance);
  note("purifier-at-bottom", purifier_row + 2 == room.rows - kClearance);
  note("taller-than-wide", room.rows > room.columns);
  note("wider-than-tall", room.columns > room.rows);
  note("exactly-five", std::ranges::count(input.room.cells, 5) > 0);
  reach("total", total());
}

Frame Rules::frameOf(std::string_view phase, const std::string& what_happened) const {
  Frame frame(room.rows, room.columns, tr("{}. Dust: {}.", what_happened, total()), [&](Cell cell) {
    const int dust = room[cell];
    return dust == kPurifier ? Tile{"P", Mark::kActor}
                             : Tile{std::to_string(dust), dust == 0 ? Mark::kMuted : Mark::kNone};
  });
  frame.focus = {purifier_row, 0};
  frame.phase = phase;
  frame.followed = {Followed::board(phrase("the dust"), room.rows, room.columns, [&](Cell cell) {
    return room[cell] == kPurifier ? Followed::kAnything : room[cell];
  })};
  return frame;
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<DustAfterSecond>& observer) {
  Rules rules;
  rules.on_second = observer;
  return rules.run(input);
}

}  // namespace sharklab::fine_dust::naive
