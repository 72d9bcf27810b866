#include <algorithm>
#include <array>
#include <utility>

#include "stress/rain_dance/moves.hpp"
#include "stress/rain_dance/parts.hpp"

namespace sharklab::rain_dance {
namespace {

using naive::Phase;

// In the order of kEvents, where the rarer and more telling come first.
enum EventIndex : int {
  kLargestGrid,
  kMostMoves,
  kLongestMove,
  kAboveHundred,
  kCloudsReturn,
  kCloudlessMove,
  kSeveralLaps,
  kWholeLaps,
  kWrapsBackwards,
  kWrapsForwards,
  kRainedOnAgain,
  kFormsAfterRain,
  kWetByThisRain,
  kDryDiagonal,
  kExactlyTwo,
  kRainOnEdge,
  kEndsDry,
  kSmallestGrid,
};
constexpr std::array<stress::Event, 18> kEvents{{
    {"largest-grid", "N is 50"},
    {"most-moves", "M is 100"},
    {"longest-move", "a distance is 50"},
    {"above-100", "a cell holds more than 100"},
    {"clouds-return", "clouds come back after a move without any"},
    {"cloudless-move", "a move has no clouds"},
    {"several-laps", "a distance is more than N"},
    {"whole-laps", "a distance is a multiple of N"},
    {"wraps-backwards", "a cloud crosses the top or left edge"},
    {"wraps-forwards", "a cloud crosses the bottom or right edge"},
    {"rained-on-again", "a cell is rained on in two moves running"},
    {"forms-after-rain", "a cloud forms on a cell rained on in the move before"},
    {"wet-by-this-rain", "a diagonal is wet only from the same rain"},
    {"dry-diagonal", "a diagonal neighbour is dry"},
    {"exactly-two", "a cloud takes all the water of its cell"},
    {"rain-on-edge", "rain falls on an edge of the grid"},
    {"ends-dry", "no water is left"},
    {"smallest-grid", "N is 2"},
}};

enum QuantityIndex : int { kWaterInCell, kClouds, kCloudsInAll, kCloudlessMoves, kLaps, kTotal };
constexpr std::array<stress::Quantity, 6> kQuantities{{
    {"water-per-cell", "water in one cell", 600},
    {"clouds", "clouds at once", 2498, false},
    {"clouds-in-all", "clouds in all", 125000, false},
    {"cloudless-moves", "cloudless moves", 99},
    {"laps", "laps in one move", 25},
    {"total", "total water", 605228, false},
}};

class Measurer {
 public:
  explicit Measurer(const Input& input) : input_(input), last_rain_(Grid::filled(input.water.side, -2)) {}

  void observe(const naive::Step& step) {
    if (step.phase == Phase::kRain) {
      observeRain(step);
    } else if (step.phase == Phase::kCopy) {
      for (const Cell cell : step.clouds) {
        facts.raise(kWaterInCell, step.water[cell]);
      }
    } else {
      observeClouds(step);
    }
  }

  stress::Facts facts;

 private:
  void observeClouds(const naive::Step& step) {
    const bool is_start = step.phase == Phase::kStart;
    facts.raise(kClouds, std::ssize(step.clouds));
    facts.note(kCloudsReturn, cloudless_moves_ > 0 && !step.clouds.empty());
    for (std::size_t index = 0; !is_start && index < step.clouds.size(); ++index) {
      facts.note(kExactlyTwo, step.water[step.clouds[index]] == 0);
      facts.note(kFormsAfterRain, last_rain_[step.clouds[index]] == step.move - 1);
    }
    const int next = is_start ? 0 : step.move + 1;
    if (next < std::ssize(input_.moves) && !step.clouds.empty()) {
      observeDrift(step.clouds, input_.moves[next]);
    }
  }

  void observeDrift(const std::vector<Cell>& clouds, Move move) {
    const int side = input_.water.side;
    const Cell step = kSteps[move.direction - 1];
    facts.raise(kLaps, move.distance / side);
    facts.note(kSeveralLaps, move.distance > side);
    facts.note(kWholeLaps, move.distance % side == 0);
    facts.note(kLongestMove, move.distance == kDistance.max);
    for (const Cell cloud : clouds) {
      const int row = cloud.row + step.row * move.distance;
      const int column = cloud.column + step.column * move.distance;
      facts.note(kWrapsBackwards, std::min(row, column) < 0);
      facts.note(kWrapsForwards, std::max(row, column) >= side);
    }
  }

  void observeRain(const naive::Step& step) {
    facts.note(kCloudlessMove, step.clouds.empty());
    facts.raise(kCloudlessMoves, cloudless_moves_ += step.clouds.empty() ? 1 : 0);
    facts.raise(kCloudsInAll, clouds_in_all_ += static_cast<int>(step.clouds.size()));
    for (const Cell cell : step.clouds) {
      facts.note(kRainedOnAgain, std::exchange(last_rain_[cell], step.move) == step.move - 1);
    }
    for (const Cell cell : step.clouds) {
      for (std::size_t index = 1; index < kSteps.size(); index += 2) {
        const Cell diagonal{cell.row + kSteps[index].row, cell.column + kSteps[index].column};
        if (!step.water.contains(diagonal)) {
          facts.note(kRainOnEdge);
        } else if (step.water[diagonal] <= 1) {
          facts.note(kDryDiagonal, step.water[diagonal] == 0);
          facts.note(kWetByThisRain, last_rain_[diagonal] == step.move);
        }
      }
    }
  }

  const Input& input_;
  Grid last_rain_;  ///< The move in which each cell was last rained on.
  int cloudless_moves_ = 0;
  int clouds_in_all_ = 0;
};

}  // namespace

std::span<const stress::Event> events() {
  return kEvents;
}

std::span<const stress::Quantity> quantities() {
  return kQuantities;
}

stress::Facts measure(const Input& input, const stress::Run<naive::Step>& run) {
  Measurer measurer(input);
  stress::Facts& facts = measurer.facts;
  facts.note(kSmallestGrid, input.water.side == kSide.min);
  facts.note(kLargestGrid, input.water.side == kSide.max);
  facts.note(kMostMoves, std::ssize(input.moves) == kMoves.max);
  facts.raise(kWaterInCell, std::ranges::max(input.water.cells));
  const Answer total = run([&](const naive::Step& step) { measurer.observe(step); }).value();
  facts.raise(kTotal, total);
  facts.note(kEndsDry, total == 0);
  facts.note(kAboveHundred, facts.peaks[kWaterInCell] > kWater.max);
  return facts;
}

}  // namespace sharklab::rain_dance
