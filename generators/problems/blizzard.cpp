#include "problems/blizzard.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::blizzard {
namespace {

using namespace generators;
using Beads = std::vector<int>;

/// Lays the beads from cell 1, as far as there is room. One that would be the fourth of a run gets another
/// value.
Board<> gridOf(int side, const Beads& beads) {
  Board<> grid = Board<>::filled(side, side, kEmpty);
  const std::vector<Cell> spiral = spiralOf(side);
  int previous = kEmpty;
  int run = 0;
  for (std::size_t place = 0; place < std::min(beads.size(), spiral.size()); ++place) {
    int bead = beads[place];
    if (bead == previous && run + 1 == kBurstLength) {
      bead = bead == 1 ? 2 : 1;
    }
    run = bead == previous ? run + 1 : 1;
    grid[spiral[place]] = previous = bead;
  }
  return grid;
}

void closeGapsAndBreakRuns(Input& input) {
  Beads beads;
  for (const Cell cell : spiralOf(input.grid.rows)) {
    if (input.grid[cell] != kEmpty) {
      beads.push_back(input.grid[cell]);
    }
  }
  input.grid = gridOf(input.grid.rows, beads);
}

int ringsAt(int size) {
  return scaled({kSide.min / 2, kSide.max / 2}, size);
}

int cellsIn(int rings) {
  return 4 * rings * (rings + 1);
}

/// The number of the cell that the spell hits last.
int lastHitOf(Spell spell) {
  return spell.distance * (4 * spell.distance + std::array{3, -1, -3, 1}[spell.direction - 1]);
}

Spell anySpell(Rng& rng, Range distances) {
  const int direction = rng.in(kDirection);
  return {direction, rng.in(distances)};
}

Input withSpells(Input input, Rng& rng, int count, int least_distance = 1) {
  for (; count > 0; --count) {
    input.spells.push_back(anySpell(rng, {least_distance, input.grid.rows / 2}));
  }
  return input;
}

int beadOtherThan(Rng& rng, int one, int other = kEmpty) {
  int bead = one;
  while (bead == one || bead == other) {
    bead = rng.in(kBead);
  }
  return bead;
}

Beads runsOf(Rng& rng, int count, Range lengths, int unused = kEmpty) {
  Beads beads;
  for (int bead = kEmpty; std::ssize(beads) < count;) {
    bead = beadOtherThan(rng, bead, unused);
    beads.insert(beads.end(), rng.in(lengths), bead);
  }
  beads.resize(count);
  return beads;
}

/// A full spiral stays full, so every spell has all the beads to move.
Input busiest(Rng& rng, int /*size*/) {
  const Beads beads = runsOf(rng, cellsIn(kSide.max / 2), {1, 3});
  return withSpells({gridOf(kSide.max, beads)}, rng, kSpells.max, kSide.max / 4);
}

Input maximum(Rng& rng, int /*size*/) {
  Beads beads(cellsIn(kSide.max / 2));
  std::ranges::generate(beads, [&] { return rng.in(kBead); });
  return withSpells({gridOf(kSide.max, beads)}, rng, kSpells.max);
}

Input clumps(Rng& rng, int size) {
  const int rings = std::max(2, ringsAt(size));
  const int count = rng.chance(60) ? cellsIn(rings) : rng.in({0, cellsIn(rings)});
  const int unused = rng.in({kEmpty, kBead.max});
  const Beads beads = runsOf(rng, count, {1, 3}, unused);
  const int spells = rng.in({1, scaled({2, kSpells.max}, size)});
  return withSpells({gridOf(2 * rings + 1, beads)}, rng, spells);
}

/// Beads that burst from the seam after the first `inner` of them, 4 in each wave, until one side is used up.
Beads nestedRuns(Rng& rng, int inner, int outer) {
  Beads inwards;
  Beads outwards;
  for (int bead = kEmpty; inner + outer > 0;) {
    bead = beadOtherThan(rng, bead);
    const int inner_share = std::clamp((8 * inner / (inner + outer) + 1) / 2, 1, 3);
    const int inner_part = std::min(inner, inner_share);
    const int outer_part = std::min(outer, kBurstLength - inner_share);
    inwards.insert(inwards.end(), inner_part, bead);
    outwards.insert(outwards.end(), outer_part, bead);
    inner -= inner_part;
    outer -= outer_part;
  }
  outwards.insert(outwards.begin(), inwards.rbegin(), inwards.rend());
  return outwards;
}

/// Puts a bead on each cell that the spell hits, so that it leaves just these beads.
Input leaving(Rng& rng, Beads beads, int rings, Spell spell) {
  for (int distance = 1; distance <= spell.distance; ++distance) {
    const int place = lastHitOf({spell.direction, distance}) - 1;
    if (place < std::ssize(beads)) {
      beads.insert(beads.begin() + place, beadOtherThan(rng, beads[place], beads[std::max(place - 1, 0)]));
    }
  }
  return {gridOf(2 * rings + 1, beads), {spell}};
}

/// At full size, this is the longest chain that there is.
Input chain(Rng& rng, int size) {
  const int rings = ringsAt(size);
  const Spell spell = size == kFullSize ? Spell{1, 12} : anySpell(rng, {1, rings});
  const int inner = lastHitOf(spell) - spell.distance;
  const int room = cellsIn(rings) - lastHitOf(spell);
  const int outer = size == kFullSize || rng.chance(50) ? room : rng.in({0, room});
  const Beads beads = nestedRuns(rng, inner, outer);
  const Input input = leaving(rng, beads, rings, spell);
  return withSpells(input, rng, rng.in({0, 2}));
}

/// The first spell leaves runs that are too long wherever it hits, so that several burst together.
Input seams(Rng& rng, int size) {
  const int rings = std::max(2, ringsAt(size));
  const Spell spell = anySpell(rng, {2, rings});
  Beads beads;
  int bead = kEmpty;
  const int unused = rng.in({kEmpty, kBead.max});
  for (int distance = 1; std::ssize(beads) < cellsIn(rings);) {
    bead = beadOtherThan(rng, bead, unused);
    beads.insert(beads.end(), rng.in({1, 3}), bead);
    for (; distance <= spell.distance; ++distance) {
      const int seam = lastHitOf({spell.direction, distance}) - distance;
      if (seam > std::ssize(beads)) {
        break;
      }
      beads.resize(seam + rng.in({2, 3}), bead);
    }
  }
  const Input input = leaving(rng, beads, rings, spell);
  return withSpells(input, rng, rng.in({0, 2}));
}

/// A chain from the last hit but one eats its way up to a run at the last hit. That run has long burst, or it
/// would now meet a bead of its own value.
Input nearMiss(Rng& rng, int size) {
  const int rings = std::max(2, ringsAt(size));
  const int direction = rng.pick(std::array{1, 4});  // The others leave too few beads inside the first ring.
  const Spell spell{direction, rng.in({2, rings})};
  const int seam = lastHitOf({direction, spell.distance - 1}) - (spell.distance - 1);
  const int outer = lastHitOf(spell) - spell.distance - 3 - seam;
  const int inner = (outer + 2) / 3 * kBurstLength - outer;
  const Beads nested = nestedRuns(rng, inner, outer);
  const int value = beadOtherThan(rng, nested.front());
  Beads beads = runsOf(rng, seam - inner - 1, {1, 3}, value);
  beads.push_back(value);
  beads.insert(beads.end(), nested.begin(), nested.end());
  beads.insert(beads.end(), 3 + rng.in({1, 3}), value);
  return leaving(rng, beads, rings, spell);
}

/// Chains from the last two hits run towards each other in step. They end in two runs that touch, or in one
/// run that comes together from three parts.
Input headOn(Rng& rng, int size) {
  const int rings = std::max(3, ringsAt(size));
  const Spell spell{1, rng.in({2, rings - 1})};
  const int seam = lastHitOf({1, spell.distance - 1}) - (spell.distance - 1);
  const int between = lastHitOf(spell) - spell.distance - seam;
  const int waves = between / 6;
  const int half_left_over = between % 6 / 2;
  const Beads inner_chain = nestedRuns(rng, waves, 3 * waves);
  const Beads outer_chain = nestedRuns(rng, 3 * waves, waves);
  const int inner_value = beadOtherThan(rng, inner_chain.front(), outer_chain.front());
  const int outer_value =
      half_left_over < 2 ? inner_value : beadOtherThan(rng, inner_value, outer_chain.front());
  Beads beads = runsOf(rng, seam - waves - 3, {1, 3}, inner_value);
  for (const Beads& part : {Beads(3, inner_value), inner_chain, Beads(half_left_over, inner_value),
                            Beads(half_left_over, outer_value), outer_chain, Beads(3, outer_value)}) {
    beads.insert(beads.end(), part.begin(), part.end());
  }
  return leaving(rng, beads, rings, spell);
}

/// Single beads, every other one a 1, regroup into runs of three 1s. The second spell joins the last of those
/// to the beads at the very end of the line. With two rings and a spell upwards, that is the end of the
/// spiral.
Input lineEnd(Rng& rng, int size) {
  const int rings = rng.chance(50) ? 2 : std::max(2, ringsAt(size));
  const int direction = rng.chance(50) ? 1 : rng.in(kDirection);
  const Spell second{direction, rings - rings % 2};
  const int hit_run = lastHitOf(second) / 2;
  Beads beads(hit_run + rng.in({2, 3}));
  for (int place = 0; place < std::ssize(beads); ++place) {
    beads[place] = (place + hit_run) % 2 == 0 ? rng.in({2, 3}) : 1;
  }
  const Spell takes_first_bead{3, 1};
  return {gridOf(2 * rings + 1, beads), {takes_first_bead, second}};
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.mendWith<Input>(closeGapsAndBreakRuns);
  shapes.add(
      slowest("worst-case", tr("N = 49 and M = 100, with a full spiral and long spells"), written(busiest)));
  shapes.add(
      slowest("maximum", tr("N = 49 and M = 100, with a full spiral of uniform beads"), written(maximum)));
  shapes.add(
      {"near-miss", tr("a chain of bursts that ends where another run has burst"), written(nearMiss), 2});
  shapes.add({"head-on", tr("two chains of bursts that meet"), written(headOn), 3});
  shapes.add({"line-end", tr("a burst of the last beads that were regrouped"), written(lineEnd), 3});
  shapes.add({"clumps", tr("runs of 1 to 3 beads, which often fill the spiral"), written(clumps), 5});
  shapes.add({"seams", tr("a spell that makes a long run at each hit"), written(seams), 4});
  shapes.add({"chain", tr("a spell after which each burst sets off the next"), written(chain), 3});
}

}  // namespace sharklab::blizzard
