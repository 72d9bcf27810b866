#include "naive/robot_vacuum.hpp"

namespace sharklab::robot_vacuum::naive {

Answer Rules::run(const Input& input) {
  room = input.room;
  order = room.alike(0);
  robot = input.start;
  heading = last_heading_ = headingFor(input.heading);
  note("starts-east-or-west", heading.row == 0);
  clean();
  draw("", phrase("The robot starts and cleans"));
  while (act()) {
  }
  draw("", phrase("The robot sees no dirt, has no way back, and stops"));
  noteEnd();
  return cleaned;
}

bool Rules::act() {
  if (std::ranges::any_of(kFourSteps, [&](Cell step) { return seesDirt(step); })) {
    turnAndStep();
    return true;
  }
  if (!backUp()) {
    return false;
  }
  ++steps;
  ++backward_run;
  note("backs-up", true);
  note("backs-up-twice", backward_run == 2);
  reach("backward-run", backward_run);
  clean();
  draw("step back", phrase("The robot sees no dirt, and backs up"));
  return true;
}

void Rules::clean() {
  if (isDirty(robot)) {
    order[robot] = ++cleaned;
  }
}

void Rules::turnAndStep() {
  turn();
  ++turns_;
  if (!isDirty(robot + heading)) {
    draw("", phrase("The robot turns, and finds no dirt ahead"));
    return;
  }
  note("goes-left", turns_ == 1);
  note("goes-behind", turns_ == 2);
  note("goes-right", turns_ == 3);
  note("full-turn", turns_ == 4);
  note("passes-dirt-ahead", wantsFacts() && turns_ < 4 && isDirty(robot + last_heading_));
  note("resumes", backward_run > 0);
  note("dirt-behind-after-backing", backward_run > 0 && turns_ == 2);
  robot = robot + heading;
  ++steps;
  turns_ = backward_run = 0;
  last_heading_ = heading;
  clean();
  draw("step ahead", phrase("The robot turns, steps ahead and cleans"));
}

bool Rules::backUp() {
  if (!canBackOnto(robot - heading)) {
    return false;
  }
  robot = robot - heading;
  return true;
}

bool Rules::hasDirtBeside(Cell cell) const {
  return std::ranges::any_of(kFourSteps, [&](Cell step) { return isDirty(cell + step); });
}

void Rules::noteEnd() const {
  if (!wantsFacts()) {
    return;
  }
  note("largest-room", room.rows == kSide.max && room.columns == kSide.max);
  note("never-moves", steps == 0);
  reach("cleaned", cleaned);
  for (const Cell cell : room.everyCell()) {
    note("leaves-dirt", order[cell] > 0 && hasDirtBeside(cell));
  }
}

void Rules::draw(std::string_view phase, std::string_view what_happened) {
  if (!wantsFrames()) {
    return;
  }
  const std::string caption = tr("{}. Cleaned: {}.", translated(what_happened), cleaned);
  Frame frame(room.rows, room.columns, caption, [&](Cell cell) {
    if (room[cell] == kWall) {
      return Tile{"#", Mark::kMuted};
    }
    return order[cell] > 0 ? Tile{std::to_string(order[cell]), Mark::kTrail} : Tile{};
  });
  frame[robot] = {std::to_string(order[robot]) + arrowOf(heading), Mark::kActor};
  frame.focus = robot;
  frame.phase = phase;
  // A program cleans on arrival or at the top of its loop, and marks that in the room or on a board without
  // walls.
  const auto state_of = [&](Cell cell) {
    if (cell == robot || room[cell] == kWall) {
      return Followed::kAnything;
    }
    return order[cell] > 0 ? Followed::code(0) : kFloor;
  };
  frame.followed = {
      Followed::board(phrase("the cleaned cells"), room.rows, room.columns, state_of),
      Followed::coordinate(phrase("the robot's row"), robot.row),
      Followed::coordinate(phrase("the robot's column"), robot.column),
      Followed::number(phrase("the robot's direction"), Followed::code(quarterOf(heading))),
      Followed::number(phrase("the number cleaned"), steps == 0 ? Followed::kAnything : cleaned)};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::robot_vacuum::naive
