#include "naive/conveyor_robots.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::conveyor_robots::naive {

Answer Rules::run(const Input& input) {
  durability = input.durability;
  robot_at.assign(durability.size(), 0);
  exit = input.length() - 1;
  worn_to_end_ = input.worn_to_end;
  if (wantsFrames()) {
    draw("", tr("The start"));
  }
  do {
    ++step_;
  } while (!playStep());
  if (wantsFrames()) {
    draw("", tr("Belt step {}: the process ends", step_));
  }
  note("shortest-belt", input.length() == kLength.min);
  note("longest-belt", input.length() == kLength.max);
  note("full-lap", step_ >= std::ssize(durability));
  note("long-run", step_ > 65'535);
  note("overshoots", countWorn() > worn_to_end_);
  note("all-worn", countWorn() == std::ssize(durability));
  note("ends-without-loading", robot_at[0] == 0);
  reach("steps", step_);
  return step_;
}

bool Rules::playStep() {
  turnBelt();
  walkRobots();
  loadRobot();
  return hasEnded();
}

void Rules::turnBelt() {
  std::rotate(durability.begin(), durability.end() - 1, durability.end());
  std::rotate(robot_at.begin(), robot_at.end() - 1, robot_at.end());
  const bool arrives = robot_at[exit] != 0;
  if (arrives) {
    arriveByBelt();
  }
  note("carried-off", arrives);
  walkers_ = 0;
  last_left_ = -1;
  entered_.clear();
  if (wantsDetail()) {
    draw("turn", arrives ? tr("Belt step {}: the belt turns, and carries a robot to N", step_)
                         : tr("Belt step {}: the belt turns", step_));
  }
}

void Rules::walkRobots() {
  for (int position = exit - 1; position >= 0; --position) {
    if (robot_at[position] != 0) {
      walk(position);
    }
  }
  drawWalk();
}

void Rules::walk(int position) {
  const int next = position + 1;
  if (!isFree(next) || durability[next] < 1) {
    note("blocked-by-robot", durability[next] >= 1);
    note("blocked-by-wear", robot_at[next] == 0);
    return;
  }
  note("follows", std::exchange(last_left_, position) == next);
  note("leaves-worn-cell", durability[position] == 0);
  note("walks-off", next == exit);
  ++walkers_;
  robot_at[position] = 0;
  stepOnto(next);
  if (next == exit) {
    arriveOnFoot();
  }
}

bool Rules::loadRobot() {
  const bool loads = canLoad();
  if (loads) {
    stepOnto(0);
  }
  note("not-loaded", !loads);
  if (wantsFacts()) {
    reach("robots", std::ranges::count(robot_at, 1));
  }
  if (wantsDetail()) {
    draw("loading", loads ? tr("Belt step {}: a robot is loaded", step_)
                          : tr("Belt step {}: no robot is loaded", step_));
  } else if (wantsFrames() && countWorn() != worn_drawn_) {
    draw("", tr("On to belt step {}, where a cell wears out", step_));
  }
  return loads;
}

void Rules::stepOnto(int position) {
  robot_at[position] = 1;
  --durability[position];
  if (wantsFrames()) {
    entered_.push_back(position);
  }
}

int Rules::countWorn() const {
  int worn = 0;
  for (const int left : durability) {
    worn += left < 1 ? 1 : 0;
  }
  return worn;
}

void Rules::drawWalk() {
  if (wantsDetail()) {
    draw("walk", trn(walkers_, "Belt step {1}: {0} robot walks", "Belt step {1}: {0} robots walk", step_));
  }
}

std::vector<Followed> Rules::followed(std::string_view phase) const {
  std::vector<std::int64_t> robots(robot_at.begin(), robot_at.begin() + exit);
  robots.push_back(Followed::kAnything);  // Some programs clear position N only before it next matters.
  std::vector<Followed> all{Followed::list(phrase("the durability"), {durability.begin(), durability.end()}),
                            Followed::list(phrase("the robots"), std::move(robots)),
                            Followed::number(phrase("the step"), step_)};
  // A program that counts them once a step is behind after the walk.
  if (phase != "walk") {
    all.push_back(Followed::number(phrase("the number of worn-out cells"), countWorn()));
  }
  return all;
}

void Rules::draw(std::string_view phase, const std::string& what_happened) {
  const int length = exit + 1;
  worn_drawn_ = countWorn();
  const auto tileAt = [&](Cell cell) {
    const int position = cell.row == 0 ? cell.column : 2 * length - 1 - cell.column;
    const bool has_robot = robot_at[position] != 0;
    const Mark mark = has_robot ? Mark::kTrail : (durability[position] < 1 ? Mark::kMuted : Mark::kNone);
    return Tile{std::to_string(durability[position]) + (has_robot ? "R" : ""), mark};
  };
  Frame frame(2, length, tr("{}. Worn out: {} of {} needed.", what_happened, worn_drawn_, worn_to_end_),
              tileAt);
  for (const int position : std::exchange(entered_, {})) {
    frame.focus = {0, position};
    frame[frame.focus].mark = durability[position] < 1 ? Mark::kHit : Mark::kActor;
  }
  if (wantsDetail()) {
    frame.phase = phase;
    frame.followed = followed(phase);
  }
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::conveyor_robots::naive
