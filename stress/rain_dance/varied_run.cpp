// The rules with a switch for each mistake of the catalogue.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "stress/rain_dance/moves.hpp"
#include "stress/rain_dance/parts.hpp"

namespace sharklab::rain_dance {
namespace {

using naive::Phase;

constexpr std::array kLapsAdded{1, 10, 24};
constexpr std::size_t kCloudRoom = 1000;

class Dance {
 public:
  Dance(const Input& input, int fault, int variant, const Observer<naive::Step>& observer)
      : fault_(fault),
        variant_(variant),
        observer_(observer),
        side_(input.water.side),
        water_(input.water),
        marks_(Grid::filled(side_, 0)) {
    const bool misplaced = fault == kFirstCloudsMisplaced;
    const int top = misplaced && variant < 2 ? 0 : side_ - 2;
    const int left = misplaced && variant > 0 ? side_ - 2 : 0;
    clouds_ = {{top, left}, {top, left + 1}, {top + 1, left}, {top + 1, left + 1}};
    if (fault == kRainAndCopyInOneLoop && variant == 1) {
      std::ranges::rotate(clouds_, clouds_.begin() + 2);
    }
  }

  std::optional<Answer> run(const std::vector<Move>& moves) {
    report(Phase::kStart);
    if ((fault_ == kGridTooSmall && side_ == kSide.max) ||
        (fault_ == kMoveListTooShort && std::ssize(moves) == kMoves.max)) {
      return std::nullopt;
    }
    for (; move_ < std::ssize(moves); ++move_) {
      if (!play(moves[move_], move_ + 1 == std::ssize(moves))) {
        return std::nullopt;
      }
    }
    const Answer total = std::accumulate(water_.cells.begin(), water_.cells.end(), Answer{0});
    if (fault_ == kTotalInShort) {
      return variant_ == 0 ? Answer{static_cast<std::int16_t>(total)} : static_cast<std::uint16_t>(total);
    }
    return total;
  }

 private:
  void report(Phase phase) const {
    if (observer_) {
      observer_({phase, move_, water_, clouds_});
    }
  }

  /// Returns false if the program would crash.
  bool play(Move move, bool is_last) {
    if ((fault_ == kStopsWithoutClouds && clouds_.empty()) ||
        (fault_ == kWholeLapSkipped && move.distance % side_ == 0)) {
      for (const Phase phase : {Phase::kRain, Phase::kCopy, Phase::kForm}) {
        report(phase);
      }
      return true;
    }
    if (fault_ != kMarksNeverCleared) {
      std::ranges::fill(marks_.cells, 0);
    }
    markClouds(fault_ == kMarksBeforeMoving);
    if (!drift(move)) {
      return false;
    }
    markClouds(fault_ != kMarksBeforeMoving && fault_ != kCloudsOnRainedCells);
    rainAndCopy();
    if (fault_ != kLastCloudsNotFormed || !is_last) {
      formClouds();
    } else {
      clouds_.clear();
    }
    if (fault_ == kCloudBufferOverrun && clouds_.size() > kCloudRoom) {
      return false;
    }
    report(Phase::kForm);
    return true;
  }

  void markClouds(bool wanted) {
    for (std::size_t index = 0; wanted && index < clouds_.size(); ++index) {
      marks_[clouds_[index]] = 1;
    }
  }

  [[nodiscard]] Cell stepOf(int direction) const {
    int turn = fault_ == kDirectionOffByOne ? 1 : 0;
    if (fault_ == kOneDirectionWrong && direction - 1 == variant_ / 7) {
      turn = 1 + variant_ % 7;
    }
    const Cell step = kSteps[(direction - 1 + turn) % kSteps.size()];
    if (fault_ != kMirroredDirections) {
      return step;
    }
    const Cell opposite{-step.row, -step.column};
    return std::array{Cell{-step.row, step.column}, Cell{step.row, -step.column}, Cell{step.column, step.row},
                      step.row == -step.column ? opposite : step,
                      step.row == step.column ? opposite : step}[variant_];
  }

  /// Negative where the program would index outside the grid.
  [[nodiscard]] int wrapped(int position) const {
    switch (fault_) {
      case kAbsoluteRemainder:
        return std::abs(position) % side_;
      case kNegativeRemainder:
        return position % side_;
      case kTooFewLaps:
        return (position + kLapsAdded[variant_] * side_) % side_;
      default:
        return (position + kDistance.max * side_) % side_;
    }
  }

  bool drift(Move move) {
    const Cell step = stepOf(move.direction);
    const int distance = fault_ == kWrongModulus ? move.distance % (side_ + 2 * variant_ - 1) : move.distance;
    for (Cell& cloud : clouds_) {
      cloud = {wrapped(cloud.row + step.row * distance), wrapped(cloud.column + step.column * distance)};
    }
    if (fault_ == kWrapOffByOne) {
      std::erase_if(clouds_, [&](Cell cloud) { return std::max(cloud.row, cloud.column) == side_ - 1; });
    }
    return std::ranges::all_of(clouds_, [&](Cell cloud) { return water_.contains(cloud); });
  }

  /// As a program would store it: in 32 bits, unless the mistake says otherwise.
  void add(Cell cell, int amount) {
    int& water = water_[cell];
    water = static_cast<int>(static_cast<unsigned>(water) + static_cast<unsigned>(amount));
    if (fault_ == kWaterCapped) {
      water = std::min(water, kWater.max);
    } else if (fault_ == kWaterInByte) {
      const int least = variant_ == 0 ? -128 : 0;
      water = (water - least) % 256 + least;
    }
  }

  void rainAndCopy() {
    const bool in_one_loop = fault_ == kRainAndCopyInOneLoop;
    if (in_one_loop && variant_ == 2) {
      std::ranges::sort(clouds_);
    }
    for (std::size_t index = 0; !in_one_loop && index < clouds_.size(); ++index) {
      add(clouds_[index], 1);
    }
    if (in_one_loop && observer_) {  // It has no such moment, so the replay shows the rain alone.
      Grid rained = water_;
      std::ranges::for_each(clouds_, [&](Cell cloud) { ++rained[cloud]; });
      observer_({Phase::kRain, move_, rained, clouds_});
    } else {
      report(Phase::kRain);
    }
    for (const Cell cloud : clouds_) {
      add(cloud, in_one_loop ? 1 : 0);
      copyAt(cloud);
    }
    report(Phase::kCopy);
  }

  [[nodiscard]] bool isWet(Cell cell) const {
    if (!water_.contains(cell)) {
      return false;
    }
    const int edge = variant_ == 0 ? 0 : side_ - 1;
    if (fault_ == kEdgeNeighboursIgnored && (cell.row == edge || cell.column == edge)) {
      return false;
    }
    return water_[cell] >= (fault_ == kWetMeansTwo ? 2 : 1);
  }

  void copyAt(Cell cell) {
    const std::size_t first = fault_ == kWrongNeighbours ? 0 : 1;
    const std::size_t stride = fault_ == kWrongNeighbours && variant_ == 1 ? 1 : 2;
    for (std::size_t index = first; index < kSteps.size(); index += stride) {
      Cell neighbour{cell.row + kSteps[index].row, cell.column + kSteps[index].column};
      if (fault_ == kDiagonalsWrap) {
        neighbour = {wrapped(neighbour.row), wrapped(neighbour.column)};
      }
      if (isWet(neighbour) && (fault_ != kOneDiagonalMissed || static_cast<int>(index / 2) != variant_)) {
        add(fault_ == kCopiesToNeighbours ? neighbour : cell,
            fault_ == kCopiesAmounts ? water_[neighbour] : 1);
      }
    }
  }

  void formClouds() {
    const std::vector<Cell> old_clouds = std::exchange(clouds_, {});
    const int needed = fault_ == kCloudNeedsThree ? 3 : 2;
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_; ++column) {
        if (const Cell cell{row, column}; marks_[cell] == 0 && water_[cell] >= needed) {
          water_[cell] -= 2;
          clouds_.push_back(cell);
        }
      }
    }
    if (fault_ == kKeepsOldClouds && (variant_ == 0 || clouds_.empty())) {
      clouds_.insert(clouds_.end(), old_clouds.begin(), old_clouds.end());
    }
  }

  int fault_;
  int variant_;
  const Observer<naive::Step>& observer_;
  int side_;
  Grid water_;
  Grid marks_;  ///< The cells that may not form a cloud.
  std::vector<Cell> clouds_;
  int move_ = 0;
};

}  // namespace

std::optional<Answer> runVaried(const Input& input, int fault, int variant,
                                const Observer<naive::Step>& observer) {
  return Dance(input, fault, variant, observer).run(input.moves);
}

}  // namespace sharklab::rain_dance
