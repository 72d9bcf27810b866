#include "naive/gears.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::gears::naive {
namespace {

std::string captionOf(int number, Command command, std::int64_t driven) {
  if (command.direction == kClockwise) {
    return trn(driven, "Command {1}: gear {2} turns clockwise, and drives {0} other",
               "Command {1}: gear {2} turns clockwise, and drives {0} others", number, command.gear);
  }
  return trn(driven, "Command {1}: gear {2} turns anticlockwise, and drives {0} other",
             "Command {1}: gear {2} turns anticlockwise, and drives {0} others", number, command.gear);
}

}  // namespace

Answer Rules::run(const Input& input) {
  gears = input.gears;
  if (wantsFrames()) {
    draw("", tr("The start"));
  }
  int number = 0;
  for (const Command command : input.commands) {
    ++number;
    obey(command);
    if (wantsFrames()) {
      draw("command", captionOf(number, command, kGears - 1 - std::ranges::count(directions, kStill)));
    }
    if (on_command) {
      on_command({gears});
    }
  }
  note("most-commands", number == kCommands.max);
  note("scores-0", score() == 0);
  note("scores-15", score() == 15);
  return score();
}

void Rules::obey(Command command) {
  clearDirections();
  commanded = command.gear - 1;
  directions[commanded] = command.direction;
  spread(-1);
  spread(1);
  noteTurns();
  for (int gear = 0; gear < kGears; ++gear) {
    if (directions[gear] != kStill) {
      gears[gear] = turned(gears[gear], directions[gear]);
    }
  }
}

void Rules::spread(int side) {
  for (int gear = commanded; exists(gear + side) && drives(gear, side); gear += side) {
    directions[gear + side] = drivenDirection(directions[gear]);
  }
}

Gear Rules::turned(const Gear& gear, int direction) const {
  Gear after{};
  for (int tooth = 0; tooth < kTeeth; ++tooth) {
    after[(tooth + direction + kTeeth) % kTeeth] = gear[tooth];
  }
  return after;
}

Answer Rules::score() const {
  Answer total = 0;
  for (int gear = 0; gear < kGears; ++gear) {
    total += gears[gear][0] == '1' ? 1 << gear : 0;
  }
  return total;
}

void Rules::noteTurns() {
  if (!wantsFacts()) {
    return;
  }
  const auto turns = [&](int gear) { return exists(gear) && directions[gear] != kStill; };
  note("anticlockwise", directions[commanded] == kAnticlockwise);
  note("drives-left", turns(commanded - 1));
  note("drives-right", turns(commanded + 1));
  note("both-sides", turns(commanded - 1) && turns(commanded + 1));
  note("turns-alone", !turns(commanded - 1) && !turns(commanded + 1));
  note("driven-drives", turns(commanded - 2) || turns(commanded + 2));
  note("end-to-end", turns(commanded - 3) || turns(commanded + 3));
  for (int gear = 0; gear < kGears; ++gear) {
    const int outwards = gear < commanded ? -1 : 1;
    note("unlike-beyond-still", !turns(gear) && exists(gear + outwards) && drives(gear, outwards));
    note("turns-then-rests", !turns(gear) && last_directions_[gear] != kStill);
    ahead_[gear] += directions[gear];
    note("full-circle", std::abs(ahead_[gear]) >= kTeeth);
    reach("clockwise", ahead_[gear]);
    reach("anticlockwise", -ahead_[gear]);
    reach("turns", turns_ += turns(gear) ? 1 : 0);
  }
  last_directions_ = directions;
}

void Rules::draw(std::string_view phase, const std::string& what_happened) {
  // Each gear is a row, as programs keep it. Below, it is a ring of 3×3, and a column between two rings shows
  // their contact.
  const auto hub_of = [](int gear) { return Cell{kGears + 2, 4 * gear + 1}; };
  Frame frame(kGears + 4, 4 * kGears - 1, tr("{}. Score: {}.", what_happened, score()));
  for (int gear = 0; gear < kGears; ++gear) {
    const Cell hub = hub_of(gear);
    const bool is_still = directions[gear] == kStill;
    const Mark mark = is_still ? Mark::kNone : (gear == commanded ? Mark::kActor : Mark::kTrail);
    for (int tooth = 0; tooth < kTeeth; ++tooth) {
      frame[{gear, tooth}] = frame[hub + kEightSteps[tooth]] = {std::string(1, gears[gear][tooth]), mark};
    }
    frame[{gear, kTeeth}] = {fmt::format("G{}", gear + 1), Mark::kMuted};
    frame[hub] = is_still ? frame[{gear, kTeeth}] : Tile{directions[gear] == kClockwise ? ">>" : "<<", mark};
    if (gear > 0 && frame[hub + kLeft].label != frame[hub + kLeft * 3].label) {
      frame[hub + kLeft * 2] = {"~", Mark::kHit};
    }
  }
  frame.focus = hub_of(commanded);
  frame.phase = phase;
  // A program keeps a pole as a number or as a character.
  frame.followed = {Followed::board(phrase("the teeth"), kGears, kTeeth, [&](Cell tooth) {
    return Followed::code(gears[tooth.row][tooth.column] == '1' ? 1 : 0);
  })};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<GearsAfterCommand>& observer) {
  Rules rules;
  rules.on_command = observer;
  return rules.run(input);
}

}  // namespace sharklab::gears::naive
