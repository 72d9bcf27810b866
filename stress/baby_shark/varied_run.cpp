// The rules with a switch for each mistake of the catalogue.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "stress/baby_shark/parts.hpp"

namespace sharklab::baby_shark {
namespace {

using naive::kUnreachable;

constexpr Cell kUp{-1, 0};
constexpr Cell kDown{1, 0};
constexpr Cell kLeft{0, -1};
constexpr Cell kRight{0, 1};
constexpr std::array<std::array<Cell, 4>, 6> kVisitOrders{{{kUp, kLeft, kRight, kDown},
                                                           {kUp, kLeft, kDown, kRight},
                                                           {kUp, kDown, kLeft, kRight},
                                                           {kUp, kRight, kDown, kLeft},
                                                           {kUp, kDown, kRight, kLeft},
                                                           {kUp, kRight, kLeft, kDown}}};
constexpr std::array kSentinels{100, 20, 40, 50, 99, 200};
constexpr int kSizeTableLength = 10;
constexpr int kFrontierRoom = 40;

class Hunt {
 public:
  Hunt(const Input& input, int fault, int variant) : fault_(fault), variant_(variant), sea_(input.sea) {
    shark_ = sea_.cellAt(static_cast<int>(std::ranges::find(sea_.cells, kShark) - sea_.cells.begin()));
    sea_[shark_] = fault == kNineLeftOnGrid || fault == kNineIsPrey ? kShark : kEmpty;
    size_ = fault == kStartsAtSizeOne ? 1 : kStartSize;
  }

  std::optional<Answer> run(const Observer<naive::Step>& observer) {
    while (true) {
      search();
      const std::optional<Cell> prey = choosePrey();
      if (breaksDown(prey.has_value())) {
        return std::nullopt;
      }
      const int size_before = size_;
      if (prey) {
        seconds_ += secondsTo(*prey);
        digest(sea_[*prey]);
      }
      if (observer) {
        observer({sea_, distances_, shark_, size_before, prey, size_, seconds_});
      }
      if (!prey) {
        return seconds_;
      }
      shark_ = *prey;
      sea_[shark_] = kEmpty;
    }
  }

 private:
  [[nodiscard]] bool canEnter(int fish) const {
    switch (fault_) {
      case kManhattanDistance:
        return true;
      case kSwimsThroughLarger:
        return fish <= size_ + 1;
      case kBlockedByEqual:
        return fish < size_;
      case kNineIsPrey:
        return fish <= size_ || fish == kShark;
      default:
        return fish <= size_;
    }
  }

  [[nodiscard]] bool canEat(Cell cell) const {
    const int fish = sea_[cell];
    if (fish == kEmpty || (fault_ == kNineLeftOnGrid && variant_ == 1 && fish == kShark)) {
      return false;
    }
    if (fault_ == kForgetsBlockedFish && forgotten_[cell.row * sea_.side + cell.column]) {
      return false;
    }
    return fault_ == kEatsEqual ? fish <= size_ : fish < size_;
  }

  void search() {
    const auto& steps = kVisitOrders[fault_ == kVisitOrderTies || fault_ == kTiesByRowOnly ? variant_ : 0];
    distances_.side = sea_.side;
    distances_.cells.assign(sea_.cells.size(), kUnreachable);
    distances_[shark_] = 0;
    visited_.assign(1, shark_);
    for (std::size_t next = 0; next < visited_.size(); ++next) {
      const Cell from = visited_[next];
      for (const Cell step : steps) {
        const Cell to{from.row + step.row, from.column + step.column};
        if (sea_.contains(to) && distances_[to] == kUnreachable && canEnter(sea_[to])) {
          distances_[to] = distances_[from] + 1;
          visited_.push_back(to);
        }
      }
    }
  }

  [[nodiscard]] int manhattanTo(Cell cell) const {
    return std::abs(cell.row - shark_.row) + std::abs(cell.column - shark_.column);
  }

  [[nodiscard]] int storedDistanceTo(Cell cell) const {
    return fault_ == kDistanceInByte ? (distances_[cell] + 128) % 256 - 128 : distances_[cell];
  }

  [[nodiscard]] int secondsTo(Cell cell) const {
    return fault_ == kManhattanChoice && variant_ != 1 ? manhattanTo(cell) : storedDistanceTo(cell);
  }

  /// The prey with the lowest rank is eaten. Of equal ranks, the first visited.
  [[nodiscard]] std::tuple<int, int, int> rankOf(Cell cell) const {
    const int distance = storedDistanceTo(cell);
    switch (fault_) {
      case kVisitOrderTies:
        return {distance, 0, 0};
      case kTiesByRowOnly:
        return {distance, cell.row, 0};
      case kLeftmostFirst:
        return {distance, cell.column, cell.row};
      case kReversedTies:
        return {distance, variant_ == 0 ? cell.row : -cell.row, variant_ == 1 ? cell.column : -cell.column};
      case kTiesByPosition:
        return {0, cell.row, cell.column};
      case kManhattanChoice:
        return {variant_ == 2 ? distance : manhattanTo(cell), cell.row, cell.column};
      default:
        return {distance, cell.row, cell.column};
    }
  }

  [[nodiscard]] bool isTooFar(Cell cell) const {
    return (fault_ == kDetourCutOff && distances_[cell] >= 2 * sea_.side) ||
           (fault_ == kDistanceSentinel && distances_[cell] >= kSentinels[variant_]);
  }

  [[nodiscard]] std::vector<int> blockedPrey() const {
    std::vector<int> blocked;
    for (int index = 0; index < sea_.side * sea_.side; ++index) {
      if (distances_.cells[index] == kUnreachable && canEat(sea_.cellAt(index))) {
        blocked.push_back(index);
      }
    }
    return blocked;
  }

  std::optional<Cell> choosePrey() {
    if (fault_ == kStopsAtUnreachable && !blockedPrey().empty()) {
      return std::nullopt;
    }
    if (fault_ == kForgetsBlockedFish) {
      for (const int index : blockedPrey()) {
        forgotten_[index] = true;
      }
    }
    std::optional<Cell> prey;
    for (const Cell cell : visited_) {
      if (canEat(cell) && !isTooFar(cell) && (!prey || rankOf(cell) < rankOf(*prey))) {
        prey = cell;
      }
    }
    return prey;
  }

  [[nodiscard]] bool frontierOverflows() const {
    for (std::size_t index = kFrontierRoom; index < visited_.size(); ++index) {
      if (distances_[visited_[index]] == distances_[visited_[index - kFrontierRoom]]) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool breaksDown(bool has_prey) const {
    switch (fault_) {
      case kHangsOnUnreachable:
        return !has_prey && !blockedPrey().empty();
      case kNoVisitedSet:
        return !has_prey && visited_.size() > 1;
      case kSizeTableOverrun:
        return size_ >= kSizeTableLength;
      case kFrontierOverrun:
        return frontierOverflows();
      case kGridTooSmall:
        return sea_.side == kSide.max;
      default:
        return false;
    }
  }

  void digest(int fish) {
    meals_ += fault_ == kGrowsBySizeEaten ? fish : 1;
    const bool is_capped = fault_ == kSizeCapped && size_ == kFishSize.max;
    if (meals_ >= size_ + (fault_ == kGrowsLate ? 1 : 0) && !is_capped) {
      ++size_;
      meals_ = fault_ == kMealCountNotReset ? meals_ : 0;
    }
  }

  int fault_;
  int variant_;
  Grid sea_;
  Cell shark_;
  int size_ = 0;
  int meals_ = 0;
  int seconds_ = 0;
  Grid distances_;
  std::vector<Cell> visited_;  ///< In the order of the search.
  std::bitset<kSide.max * kSide.max> forgotten_;
};

}  // namespace

std::optional<Answer> runVaried(const Input& input, int fault, int variant,
                                const Observer<naive::Step>& observer) {
  return Hunt(input, fault, variant).run(observer);
}

}  // namespace sharklab::baby_shark
