#include "bench/rain_dance/drift_study.hpp"

#include <array>
#include <cstdint>
#include <span>

#include "generators/rng.hpp"
#include "solvers/rain_dance/drift.hpp"

namespace sharklab::rain_dance {
namespace {

struct Cloud {
  int row;
  int column;
};

/// The same clouds in both forms, and their move.
struct Sky {
  int side = 0;
  Move move;
  std::vector<Cloud> clouds;
  std::vector<std::uint64_t> rows;
};

/// Only the first `count` items are set: clearing the rest would cost more than a small sky's move.
template <class Item, std::size_t kCapacity>
struct Moved {
  std::size_t count;
  std::array<Item, kCapacity> items;
};
using MovedClouds = Moved<Cloud, kSide.max * kSide.max>;
using MovedRows = Moved<std::uint64_t, kSide.max>;

int wrapped(int position, int side) {
  return position >= side ? position - side : position;
}

MovedClouds stepEachCloud(const Sky& sky) {
  const solver::Drift step = solver::driftOf({sky.move.direction, 1}, sky.side);
  MovedClouds moved;
  moved.count = 0;
  for (Cloud cloud : sky.clouds) {
    for (int steps = 0; steps < sky.move.distance; ++steps) {
      cloud = {wrapped(cloud.row + step.down, sky.side), wrapped(cloud.column + step.right, sky.side)};
    }
    moved.items[moved.count++] = cloud;
  }
  return moved;
}

MovedClouds shiftEachCloud(const Sky& sky) {
  const solver::Drift drift = solver::driftOf(sky.move, sky.side);
  MovedClouds moved;
  moved.count = 0;
  for (const Cloud cloud : sky.clouds) {
    moved.items[moved.count++] = {wrapped(cloud.row + drift.down, sky.side),
                                  wrapped(cloud.column + drift.right, sky.side)};
  }
  return moved;
}

MovedRows rotateEachRow(const Sky& sky) {
  const solver::Drift drift = solver::driftOf(sky.move, sky.side);
  const std::uint64_t whole_row = (std::uint64_t{1} << sky.side) - 1;
  MovedRows moved;
  moved.count = sky.side;
  for (int row = 0; row < sky.side; ++row) {
    moved.items[wrapped(row + drift.down, sky.side)] =
        (sky.rows[row] << drift.right | sky.rows[row] >> (sky.side - drift.right)) & whole_row;
  }
  return moved;
}

Answer digestOfRows(const MovedRows& rows) {
  std::uint64_t digest = 0;
  for (const std::uint64_t row : std::span(rows.items.data(), rows.count)) {
    digest = generators::Rng(digest ^ row).next();
  }
  return static_cast<Answer>(digest);
}

Sky randomSky(generators::Rng& rng, int side) {
  Sky sky{.side = side, .rows = std::vector<std::uint64_t>(side)};
  sky.move.direction = rng.in(kDirection);
  sky.move.distance = rng.in({1, side});
  for (int index = 0; index < side * side; ++index) {
    if (rng.chance(50)) {
      sky.clouds.push_back({index / side, index % side});
      sky.rows[index / side] |= std::uint64_t{1} << index % side;
    }
  }
  return sky;
}

bench::Trial trialAt(int side) {
  generators::Rng rng(side);
  auto skies = std::make_shared<std::vector<Sky>>((1 << 17) / (side * side + 16));
  for (Sky& sky : *skies) {
    sky = randomSky(rng, side);
  }
  const auto digestOfClouds = [side](const MovedClouds& clouds) {
    MovedRows rows{static_cast<std::size_t>(side), {}};
    for (const Cloud cloud : std::span(clouds.items.data(), clouds.count)) {
      rows.items[cloud.row] |= std::uint64_t{1} << cloud.column;
    }
    return digestOfRows(rows);
  };
  using bench::contenderOver;
  return {
      .problem = std::string(Input::info().id),
      .workload = "cloud-motion/" + std::to_string(side),
      .x = static_cast<double>(side),
      .inputs = skies->size(),
      .contenders = {
          contenderOver<Sky>(skies, {bench::kNaive, "", "per-cell stepping"}, stepEachCloud, digestOfClouds),
          contenderOver<Sky>(skies, {bench::kTextbook, "", "modulo"}, shiftEachCloud, digestOfClouds),
          contenderOver<Sky>(skies, {bench::kSolver, "", "bit rotation"}, rotateEachRow, digestOfRows)}};
}

}  // namespace

bench::Study driftStudy() {
  bench::Study study{
      .title = "Wrapping cloud motion",
      .description =
          "Half of an N×N field is cloud, and it all moves by up to N cells. Stepping costs for "
          "each cloud and each cell moved, modulo for each cloud, and rotation for each row.",
      .x_name = "N",
      .x_unit = "cells",
      .per = "move"};
  for (const int side : {2, 4, 8, 12, 18, 26, 36, 50}) {
    study.trials.push_back(trialAt(side));
  }
  return study;
}

}  // namespace sharklab::rain_dance
