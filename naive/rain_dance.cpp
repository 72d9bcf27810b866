#include "naive/rain_dance.hpp"

#include <array>
#include <numeric>

namespace sharklab::rain_dance::naive {
namespace {

using Clouds = std::vector<Cell>;

/// Directions 1 to 8: ←, ↖, ↑, ↗, →, ↘, ↓, ↙.
constexpr std::array<Cell, 8> kSteps{{{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}};
constexpr std::array<Cell, 4> kDiagonals{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
constexpr int kWaterPerCloud = 2;

Clouds firstClouds(int side) {
  return {{side - 2, 0}, {side - 2, 1}, {side - 1, 0}, {side - 1, 1}};
}

int wrapRound(int position, int side) {
  if (position < 0) {
    return side - 1;
  }
  return position == side ? 0 : position;
}

void drift(Clouds& clouds, Move move, int side) {
  const Cell step = kSteps[move.direction - 1];
  for (Cell& cloud : clouds) {
    for (int moved = 0; moved < move.distance; ++moved) {
      cloud = {wrapRound(cloud.row + step.row, side), wrapRound(cloud.column + step.column, side)};
    }
  }
}

void rain(Grid& water, const Clouds& clouds) {
  for (const Cell cloud : clouds) {
    ++water[cloud];
  }
}

void copyFromWetDiagonals(Grid& water, const Clouds& rained_on) {
  const Grid after_rain = water;
  for (const Cell cell : rained_on) {
    for (const Cell diagonal : kDiagonals) {
      const Cell neighbour{cell.row + diagonal.row, cell.column + diagonal.column};
      if (after_rain.contains(neighbour) && after_rain[neighbour] > 0) {
        ++water[cell];
      }
    }
  }
}

Clouds formClouds(Grid& water, const Clouds& rained_on) {
  Grid was_rained_on = Grid::filled(water.side, 0);
  for (const Cell cell : rained_on) {
    was_rained_on[cell] = 1;
  }
  Clouds clouds;
  for (int row = 0; row < water.side; ++row) {
    for (int column = 0; column < water.side; ++column) {
      const Cell cell{row, column};
      if (was_rained_on[cell] == 0 && water[cell] >= kWaterPerCloud) {
        water[cell] -= kWaterPerCloud;
        clouds.push_back(cell);
      }
    }
  }
  return clouds;
}

}  // namespace

Answer solve(const Input& input) {
  return trace(input, {});
}

Answer solve(const Input& input, const Observer<WaterAfterMove>& observer) {
  return trace(input, [&](const Step& step) {
    if (observer && step.phase == Phase::kForm) {
      observer({step.water});
    }
  });
}

Answer trace(const Input& input, const Observer<Step>& observer) {
  Grid water = input.water;
  Clouds clouds = firstClouds(water.side);
  const auto report = [&](Phase phase, int move) {
    if (observer) {
      observer({phase, move, water, clouds});
    }
  };
  report(Phase::kStart, 0);
  for (int move = 0; move < std::ssize(input.moves); ++move) {
    drift(clouds, input.moves[move], water.side);
    rain(water, clouds);
    report(Phase::kRain, move);
    copyFromWetDiagonals(water, clouds);
    report(Phase::kCopy, move);
    clouds = formClouds(water, clouds);
    report(Phase::kForm, move);
  }
  return std::accumulate(water.cells.begin(), water.cells.end(), Answer{0});
}

}  // namespace sharklab::rain_dance::naive
