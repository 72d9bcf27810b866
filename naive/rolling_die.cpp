#include "naive/rolling_die.hpp"

#include <utility>

namespace sharklab::rolling_die::naive {

std::string Rules::run(const Input& input) {
  map = input.map;
  position = startOf(input);
  if (wantsFrames()) {
    draw("", tr("The die starts at row {}, column {}, counted from 0.", position.row, position.column));
  }
  for (const int command : input.commands) {
    ++command_number;
    obey(stepOf(command));
  }
  note("largest-map", map.rows == kSide.max && map.columns == kSide.max);
  note("most-commands", command_number == kCommands.max);
  note("single-cell", map.cells.size() == 1);
  note("no-output", rolls_ == 0);
  note("off-diagonal-start", input.start.row != input.start.column);
  reach("rolls", rolls_);
  reach("ignored", command_number - rolls_);
  return output_;
}

void Rules::obey(Cell step) {
  if (!map.contains(position + step)) {
    note("off-north-or-south", step.row != 0);
    note("off-east-or-west", step.column != 0);
    ignore(step);
    if (wantsFrames()) {
      draw("", tr("Command {} ({}) leads off the map. Printed so far: {}.", command_number,
                  compassPointOf(step), trn(std::ssize(output_) / 2, "{} line", "{} lines")));
    }
    return;
  }
  ++rolls_;
  position = position + step;
  tip(step);
  const int found = map[position];
  if (found == 0) {
    note("both-zero", die.bottom == 0);
    note("copies-to-cell", die.bottom != 0);
    copyToCell();
  } else {
    note("copies-to-face", true);
    note("overwrites-face", die.bottom != 0);
    copyToFace();
  }
  note("prints-number", die.top != 0);
  printTop();
  if (wantsFrames()) {
    const char* const heading = compassPointOf(step);
    draw("roll", found == 0 ? tr("Command {} ({}): the cell gets {}. Prints {}.", command_number, heading,
                                 map[position], die.top)
                            : tr("Command {} ({}): the bottom face gets {}. Prints {}.", command_number,
                                 heading, die.bottom, die.top));
  }
}

void Rules::copyToFace() {
  die.bottom = map[position];
  map[position] = 0;
}

void Rules::printTop() {
  output_ += std::to_string(die.top);
  output_ += '\n';
}

void Rules::draw(std::string_view phase, std::string caption) {
  Frame frame = frameWithDie(map, die, position, std::move(caption), [&](Cell cell) {
    const std::string number = std::to_string(map[cell]);
    return cell == position ? Tile{number + '@', Mark::kActor}
                            : Tile{number, map[cell] == 0 ? Mark::kMuted : Mark::kNone};
  });
  frame.focus = map.contains(position) ? position : Cell{};
  frame.phase = phase;
  frame.followed.insert(frame.followed.begin(), Followed::board(phrase("the map"), map.rows, map.columns,
                                                                [&](Cell cell) { return map[cell]; }));
  show(std::move(frame));
}

std::string solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::rolling_die::naive
