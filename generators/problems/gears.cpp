#include "problems/gears.hpp"

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::gears {
namespace {

using namespace generators;

Command anyCommand(Rng& rng) {
  const int gear = rng.in({1, kGears});
  return {gear, rng.chance(50) ? kClockwise : kAnticlockwise};
}

/// Neighbours have opposite poles, except for `odd_percent` of the teeth.
Gears opposed(Rng& rng, int odd_percent) {
  Gears gears{};
  bool is_south = rng.chance(50);
  for (Gear& gear : gears) {
    for (char& tooth : gear) {
      tooth = is_south != rng.chance(odd_percent) ? '1' : '0';
    }
    is_south = !is_south;
  }
  return gears;
}

Input withCommands(const Gears& gears, Rng& rng, int count) {
  Input input{gears};
  for (; count > 0; --count) {
    input.commands.push_back(anyCommand(rng));
  }
  return input;
}

Input meshed(Rng& rng, int size) {
  const Gears gears = opposed(rng, 20);
  return withCommands(gears, rng, scaled(kCommands, size));
}

/// Any teeth, but every contact is unlike at the start.
Input engaged(Rng& rng, int size) {
  Gears gears = opposed(rng, 50);
  for (int gear = 1; gear < kGears; ++gear) {
    gears[gear][6] = gears[gear - 1][2] == '0' ? '1' : '0';
  }
  return withCommands(gears, rng, rng.in({1, scaled(kCommands, size)}));
}

/// The poles alternate round every gear, so a turn swaps both poles of each contact, and they stay unlike.
Input lockstep(Rng& rng, int size) {
  Input input;
  const int phase = rng.below(2);
  for (int gear = 0; gear < kGears; ++gear) {
    for (int tooth = 0; tooth < kTeeth; ++tooth) {
      input.gears[gear][tooth] = (phase + gear + tooth) % 2 == 0 ? '0' : '1';
    }
  }
  const int direction = anyCommand(rng).direction;
  for (int count = scaled(kCommands, size); count > 0; --count) {
    const int gear = rng.in({1, kGears});
    input.commands.push_back({gear, gear % 2 == 0 ? direction : -direction});
  }
  return input;
}

Input oneWay(Rng& rng, int size) {
  Input input{opposed(rng, 50)};
  input.commands.assign(scaled(kCommands, size), anyCommand(rng));
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.add(slowest("worst-case", tr("K = 100, on gears that mostly drive each other"),
                     [](Rng& rng, int /*size*/) { return meshed(rng, kFullSize).write(); }));
  shapes.add({"meshed", tr("gears that mostly drive each other"), written(meshed), 3});
  shapes.add({"engaged", tr("unlike poles at every contact at first"), written(engaged), 3});
  shapes.add({"one-way", tr("one command over and over"), written(oneWay)});
  shapes.add(
      {"lockstep", tr("all four gears turn in every command, each always the same way"), written(lockstep)});
}

}  // namespace sharklab::gears
