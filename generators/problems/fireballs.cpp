#include "problems/fireballs.hpp"

#include <algorithm>
#include <array>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "problems/board.hpp"
#include "support/messages.hpp"

namespace sharklab::fireballs {
namespace {

using namespace generators;

constexpr int kRightwards = 2;
constexpr int kLeftwards = 6;

/// Where a fireball must start to reach `target` after that many rounds.
Cell startFor(Cell target, const Fireball& fireball, int rounds, int side) {
  constexpr std::array<Cell, 8> kHeadings{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  const Cell start = target - kHeadings[fireball.direction] * (fireball.speed * rounds % side);
  return {(start.row + side) % side, (start.column + side) % side};
}

/// Makes `tries` fireballs that reach one cell in round `rounds`, and keeps those whose start is free.
Input aimedAtOneCell(Rng& rng, int side, int rounds, int tries, Range masses) {
  Input input{side, rounds, {}};
  Board<> taken = Board<>::filled(side, side);
  const Cell target = taken.cellAt(rng.below(taken.cells.size()));
  const Range speeds = rng.chance(50) ? Range{1, 3 * side} : kSpeed;
  for (; tries > 0; --tries) {
    Fireball fireball;
    fireball.mass = rng.in(masses);
    fireball.speed = rng.in(speeds);
    fireball.direction = rng.in(kDirection);
    fireball.cell = startFor(target, fireball, rounds, side);
    if (taken[fireball.cell]++ == 0) {
      input.fireballs.push_back(fireball);
    }
  }
  return input;
}

/// The run goes on for long enough that the four new fireballs may meet again, which shows their speed.
Input meeting(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  const int round = rng.chance(60) ? 1 : rng.in({1, side - 1});
  const int count = rng.in({2, 5});
  Input input = aimedAtOneCell(rng, side, round, count, {1, rng.pick(std::array{4, 30, kMass.max})});
  input.rounds += rng.in({0, rng.chance(50) ? 2 : 2 * side});
  return input;
}

/// Two fireballs leave four of mass 2. Those vanish if they meet in pairs, but not if all four meet, so their
/// speed and directions decide the answer.
Input duel(Rng& rng, int /*size*/) {
  const int side = rng.pick(std::array{4, 4, 4, 5, 6});
  Input input;
  do {
    input = aimedAtOneCell(rng, side, 1, 2, {5, 7});
  } while (input.fireballs.size() < 2 ||
           input.fireballs[0].direction % 2 != input.fireballs[1].direction % 2);
  input.rounds += rng.in({1, side});
  return input;
}

/// On a grid of odd side, four that move one cell a round meet again after exactly N rounds, which is as late
/// as any meeting can come. The run ends at one of those rounds, or just before it.
Input reunion(Rng& rng, int size) {
  const int side = scaled({kSide.min, kSide.max - 1}, size) | 1;
  const int laps = rng.in({1, 4});
  Input input{side, side * laps + (rng.chance(75) ? 1 : 0), {}};
  const int speed = 1 + side * rng.below(kSpeed.max / side);
  const int heading = rng.below(4);
  for (const int direction : {heading, heading + 4}) {
    Fireball fireball{.mass = rng.in(kMass), .speed = speed, .direction = direction};
    fireball.cell = startFor({side / 2, side / 2}, fireball, 1, side);
    input.fireballs.push_back(fireball);
  }
  return input;
}

Input pileUp(Rng& rng, int size) {
  const int side = scaled(kSide, size);
  Input input = aimedAtOneCell(rng, side, 1, 16 * side, {kMass.max - 9, kMass.max});
  input.rounds += rng.in({0, side});
  return input;
}

/// A row whose fireballs all fly along it at one speed, so that they never meet.
void addLane(Input& input, Rng& rng, int row, Range masses) {
  const int speed = rng.in({kSpeed.max - input.side, kSpeed.max});
  const int direction = rng.chance(50) ? kRightwards : kLeftwards;
  for (int column = 0; column < input.side; ++column) {
    input.fireballs.push_back({{row, column}, rng.in(masses), speed, direction});
  }
}

Input convoy(Rng& rng, int size) {
  Input input{scaled(kSide, size), scaled(kRounds, size), {}};
  for (int row = 0; row < input.side; ++row) {
    addLane(input, rng, row, {kMass.max, kMass.max});
  }
  return input;
}

/// A grid on which all merge is soon nearly empty, and one on which none do never uses half the rules. Here
/// every other row is a lane. The rest share one even speed, so they and all that come of them skip the
/// lanes.
Input halfAblaze(Rng& rng, int /*size*/) {
  Input input{kSide.max, kRounds.max, {}};
  const int shared_speed = kSpeed.max - rng.pick(std::array{2, 4, 6, 8, 12, 14, 16, 18});
  for (int row = 0; row < input.side; row += 2) {
    addLane(input, rng, row, kMass);
    for (int column = 0; column < input.side; ++column) {
      const int mass = rng.in(kMass);
      input.fireballs.push_back({{row + 1, column}, mass, shared_speed, rng.in(kDirection)});
    }
  }
  rng.shuffle(input.fireballs);
  return input;
}

/// The run that cannot be cut short. Two fireballs meet in the corner, and all that come of them meet there
/// again in every Nth round, up to the last. Off the first row and column, the rest make whole laps and stay
/// put.
Input smouldering(Rng& rng, int /*size*/) {
  constexpr int kOddSide = kSide.max - 1;
  Input input{kOddSide,
              kRounds.max,
              {{{0, 1}, kMass.max, 1, kLeftwards}, {{0, kOddSide - 1}, kMass.max, 1, kRightwards}}};
  for (const Cell cell : EveryCell(kOddSide - 1, kOddSide - 1)) {
    const int mass = rng.in(kMass);
    const int laps = rng.in({kSpeed.max / kOddSide / 2, kSpeed.max / kOddSide});
    input.fireballs.push_back({cell + Cell{1, 1}, mass, laps * kOddSide, rng.in(kDirection)});
  }
  rng.shuffle(input.fireballs);
  return input;
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.dropGraphShapes();
  const auto with = [&](std::vector<FieldShape> fields) {
    return shapes.of({.fill = Fill::kUniform, .fields = std::move(fields)});
  };
  shapes.add(slowest("worst-case", tr("a nearly full grid, on which merges go on for all 1000 rounds"),
                     written(smouldering)));
  shapes.add(slowest("half-ablaze",
                     tr("a full grid for 1000 rounds, half of which merges while half flies on"),
                     written(halfAblaze)));
  shapes.add(
      {.name = "convoy",
       .description = tr("a full grid of the heaviest fireballs, which follow one another and never meet"),
       .make = written(convoy),
       .slow = true});
  shapes.add({"pile-up", tr("heavy fireballs from all eight sides on one cell"), written(pileUp)});
  shapes.add({"meeting", tr("a few fireballs aimed at one cell"), written(meeting), 5});
  shapes.add({"duel", tr("two light fireballs, whose four meet again"), written(duel)});
  shapes.add({"reunion", tr("fireballs that meet only in every Nth round"), written(reunion)});
  // After many rounds little is left, whatever the rules, so these end early.
  shapes.add({"blaze", tr("a run that ends while the merges are at their height"),
              with({{"K", {}, Range{1, 12}}}), 2});
  shapes.add({"embers", tr("masses so low that many merges leave nothing"),
              with({{"K", {}, Range{1, 5}}, {"m", {}, Range{1, 6}}}), 2});
  shapes.add({"laps", tr("the highest speeds on the smallest grid"),
              with({{"N", {}, Range{4, 4}},
                    {"M", {}, Range{8, 16}},
                    {"K", {}, Range{1, 4}},
                    {"s", {}, Range{997, 1000}}})});
}

}  // namespace sharklab::fireballs
