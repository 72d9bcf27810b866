#include "naive/fireballs.hpp"

#include <fmt/format.h>

#include "naive/compass.hpp"

namespace sharklab::fireballs::naive {

Answer Rules::run(const Input& input) {
  side = input.side;
  round_count = input.rounds;
  fireballs = input.fireballs;
  arrivals_ = Board<Group>::filled(side, side);
  if (wantsFrames()) {
    draw("", trn(std::ssize(fireballs), "The start, with {} fireball", "The start, with {} fireballs"));
  }
  for (round = 1; round <= round_count; ++round) {
    playRound();
    if (on_round) {
      on_round({static_cast<int>(fireballs.size()), massOf(fireballs)});
    }
  }
  const int total = massOf(fireballs);
  note("largest-grid", side == kSide.max);
  note("most-rounds", round_count == kRounds.max);
  note("no-fireballs", input.fireballs.empty());
  note("nothing-left", total == 0);
  reach("total", total);
  return total;
}

void Rules::playRound() {
  moveAll();
  if (wantsFrames()) {
    draw("move",
         tr("Round {}: a move of {}", round, trn(std::ssize(fireballs), "{} fireball", "{} fireballs")));
  }
  const int merged_cells = mergeAll();
  quiet_rounds = merged_cells > 0 ? 0 : quiet_rounds + 1;
  note("more-than-cells", std::ssize(fireballs) > side * side);
  if (wantsFrames() && merged_cells > 0) {
    draw("merging", tr("Round {}: merging in {} leaves {}", round, trn(merged_cells, "{} cell", "{} cells"),
                       trn(std::ssize(fireballs), "{} fireball", "{} fireballs")));
  } else if (wantsFrames() && round <= kRoundsInDetail) {
    draw("merging", tr("Round {}: nothing merges", round));
  }
}

void Rules::moveAll() {
  for (Fireball& fireball : fireballs) {
    noteFlight(fireball);
    fireball.cell = landingOf(fireball);
    arrivals_[fireball.cell].push_back(fireball);
  }
}

Cell Rules::landingOf(const Fireball& fireball) const {
  const Cell unwrapped = fireball.cell + kEightSteps[fireball.direction] * fireball.speed;
  return {wrapped(unwrapped.row), wrapped(unwrapped.column)};
}

int Rules::mergeAll() {
  int merged_cells = 0;
  fireballs.clear();
  for (Group& group : arrivals_.cells) {
    if (group.empty()) {
      continue;
    }
    note("light-and-alone", group.size() == 1 && group.front().mass < 5);
    if (merges(group)) {
      ++merged_cells;
      noteMerge(group);
      split(group);
    } else {
      for (const Fireball& fireball : group) {
        fireballs.push_back(fireball);
      }
    }
    group.clear();
  }
  return merged_cells;
}

void Rules::split(const Group& group) {
  const int mass = newMass(group);
  if (vanishes(mass)) {
    return;
  }
  const int speed = newSpeed(group);
  for (int direction = splitsStraight(group) ? 0 : 1; direction <= kDirection.max; direction += 2) {
    fireballs.push_back({group.front().cell, mass, speed, direction});
  }
}

int Rules::newSpeed(const Group& group) const {
  return static_cast<int>(speedSumOf(group) / std::ssize(group));
}

bool Rules::splitsStraight(const Group& group) const {
  const int odd = countOddDirections(group);
  return odd == 0 || odd == std::ssize(group);
}

int Rules::massOf(const Group& group) {
  int mass = 0;
  for (const Fireball& fireball : group) {
    mass += fireball.mass;
  }
  return mass;
}

Answer Rules::speedSumOf(const Group& group) {
  Answer sum = 0;
  for (const Fireball& fireball : group) {
    sum += fireball.speed;
  }
  return sum;
}

int Rules::countOddDirections(const Group& group) {
  return static_cast<int>(
      std::ranges::count_if(group, [](const Fireball& fireball) { return fireball.direction % 2 == 1; }));
}

void Rules::noteFlight(const Fireball& fireball) const {
  if (!wantsFacts()) {
    return;
  }
  const Cell unwrapped = fireball.cell + kEightSteps[fireball.direction] * fireball.speed;
  note("wraps-backwards", std::min(unwrapped.row, unwrapped.column) < 0);
  note("wraps-forwards", std::max(unwrapped.row, unwrapped.column) >= side);
  note("several-laps", fireball.speed > side);
  reach("laps", fireball.speed / side);
}

void Rules::noteMerge(const Group& group) const {
  if (!wantsFacts()) {
    return;
  }
  note("longest-wait", quiet_rounds == side - 1);
  note("last-round-merge", round == round_count);
  note("three-or-more", group.size() >= 3);
  note("mass-exactly-five", massOf(group) == 5);
  note("above-1000", newMass(group) > kMass.max);
  note("vanish", newMass(group) == 0);
  if (newMass(group) > 0) {
    const int odd = countOddDirections(group);
    note("all-even", odd == 0);
    note("all-odd", odd == std::ssize(group));
    note("mixed-directions", !splitsStraight(group));
    note("speed-rounded", speedSumOf(group) % std::ssize(group) != 0);
    note("new-ones-stay", newSpeed(group) % side == 0);
  }
}

std::vector<Followed> Rules::followedIn(const Board<Group>& groups) const {
  // Where several share a cell, a program may hold their sum, or each of them in any order.
  const auto of_lone_ones = [&](std::string_view name, int Fireball::*field) {
    return Followed::board(name, side, side, [&](Cell cell) {
      return groups[cell].size() == 1 ? groups[cell].front().*field : Followed::kAnything;
    });
  };
  return {Followed::board(phrase("the number of fireballs"), side, side,
                          [&](Cell cell) { return std::ssize(groups[cell]); }),
          of_lone_ones(phrase("the fireballs' masses"), &Fireball::mass),
          of_lone_ones(phrase("the fireballs' speeds"), &Fireball::speed),
          of_lone_ones(phrase("the fireballs' directions"), &Fireball::direction)};
}

void Rules::draw(std::string_view phase, const std::string& what_happened) {
  Frame frame(side, side, tr("{}. Mass: {}.", what_happened, massOf(fireballs)));
  Board<Group> groups = Board<Group>::filled(side, side);
  for (const Fireball& fireball : fireballs) {
    groups[fireball.cell].push_back(fireball);
  }
  frame.focus = fireballs.empty() ? Cell{} : fireballs.front().cell;
  for (const auto& [cell, mass, speed, direction] : fireballs) {
    const Group& group = groups[cell];
    if (group.size() == 1) {
      frame[cell] = {fmt::format("{}{}{}", mass, arrowOf(kEightSteps[direction]), speed)};
      continue;
    }
    frame.focus = cell;
    frame[cell] = phase == "merging"
                      ? Tile{fmt::format("{}{}{}", mass, direction % 2 == 0 ? '+' : 'x', speed), Mark::kActor}
                      : Tile{fmt::format("{}:{}", group.size(), massOf(group)), Mark::kHit};
  }
  // A right program may stop once nothing is left to merge with.
  is_settled_ = is_settled_ || (phase == "move" && fireballs.size() <= 1);
  if (round <= kRoundsInDetail && !is_settled_) {
    frame.phase = phase;
    frame.followed = followedIn(groups);
  }
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<LeftAfterRound>& observer) {
  Rules rules;
  rules.on_round = observer;
  return rules.run(input);
}

}  // namespace sharklab::fireballs::naive
