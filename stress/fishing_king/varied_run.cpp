// The rules of catching and fighting, with a switch for each mistake of the catalogue.
#include <algorithm>
#include <utility>

#include "stress/fishing_king/parts.hpp"
#include "stress/fishing_king/varied_swim.hpp"

namespace sharklab::fishing_king {
namespace {

constexpr int kNobody = -1;
constexpr int kCellRoom = 100;

class Fishing {
 public:
  Fishing(const Input& input, int fault, int variant)
      : input_(input),
        fault_(fault),
        variant_(variant),
        sharks_(input.sharks),
        owners_(static_cast<std::size_t>(input.rows) * input.columns, kNobody) {
    if (fault == kDirectionsSwapped) {
      const int pair = variant == 0 ? kRight : kUp;
      for (Shark& shark : sharks_) {
        if (shark.direction == pair || shark.direction == pair + 1) {
          shark.direction = static_cast<Direction>(2 * pair + 1 - shark.direction);
        }
      }
    }
    if (fault == kStaleCellSize) {
      stale_sizes_.resize(owners_.size());
      rememberSizes();
    }
  }

  std::optional<Answer> run(const Observer<naive::Step>& observer) {
    if (overrunsAtOnce()) {
      return std::nullopt;
    }
    if (fault_ == kMovesBeforeCatch) {
      swimAndFight();
    }
    for (int column = 0; column < columnsVisited(); ++column) {
      if (fault_ == kReadsPastEmptyList && sharks_.empty()) {
        return std::nullopt;
      }
      const std::optional<Catch> caught = catchIn(column);
      addToTotal(caught ? caught->size : 0);
      swimAndFight();
      if (has_crashed_ || (fault_ == kCellBufferOverrun && mostInOneCell() > kCellRoom)) {
        return std::nullopt;
      }
      if (observer) {
        observer({column, caught, total_, departed_, arrived_, sharks_});
      }
    }
    return total_;
  }

 private:
  [[nodiscard]] int indexOf(Cell cell) const { return cell.row * input_.columns + cell.column; }
  [[nodiscard]] int count() const { return static_cast<int>(arrived_.size()); }

  [[nodiscard]] bool overrunsAtOnce() const {
    return (fault_ == kGridTooSmall && std::max(input_.rows, input_.columns) == kSide.max) ||
           (fault_ == kSizeTableOverrun && std::ranges::count(sharks_, kSize.max, &Shark::size) > 0);
  }

  [[nodiscard]] int columnsVisited() const {
    if (fault_ == kWrongColumnCount) {
      return variant_ == 0 ? input_.columns - 1 : std::min(input_.rows, input_.columns);
    }
    return input_.columns;
  }

  [[nodiscard]] int mostInOneCell() const {
    std::vector<int> counts(owners_.size());
    for (const Shark& shark : arrived_) {
      ++counts[indexOf(shark.cell)];
    }
    return std::ranges::max(counts);
  }

  void addToTotal(int size) {
    total_ += size;
    if (fault_ == kTotalInShort) {
      total_ = variant_ == 0 ? Answer{static_cast<std::int16_t>(total_)} : static_cast<std::uint16_t>(total_);
    }
  }

  [[nodiscard]] bool isCaughtBefore(const Shark& later, const Shark& earlier) const {
    if (later.cell.row == earlier.cell.row) {  // Only where sharks can share a cell.
      return fault_ == kNoEating && (variant_ == 2 || (variant_ == 0 && later.size > earlier.size));
    }
    return (later.cell.row < earlier.cell.row) != (fault_ == kCatchesFarthest);
  }

  std::optional<Catch> catchIn(int column) {
    skipped_ = kNobody;
    auto nearest = sharks_.end();
    int whole_column = 0;
    for (auto shark = sharks_.begin(); shark != sharks_.end(); ++shark) {
      if (shark->cell.column == column && (fault_ != kRowSentinel || shark->cell.row + 1 < kSide.max)) {
        whole_column += shark->size;
        nearest = nearest == sharks_.end() || isCaughtBefore(*shark, *nearest) ? shark : nearest;
      }
    }
    if (nearest == sharks_.end()) {
      return std::nullopt;
    }
    if (fault_ == kEraseSkipsNext && variant_ == 2 && column > 0) {
      const auto old_index = std::ranges::find(arrived_, nearest->size, &Shark::size) - arrived_.begin();
      has_crashed_ = old_index >= std::ssize(sharks_);
      nearest = has_crashed_ ? nearest : sharks_.begin() + old_index;
    }
    const Catch caught{nearest->cell, fault_ == kCatchesWholeColumn ? whole_column : nearest->size};
    if (fault_ == kStaleCellSize) {
      stale_sizes_[indexOf(caught.cell)] = 0;
    } else if (fault_ == kEraseSkipsNext && variant_ == 1) {
      skipped_ = static_cast<int>(nearest - sharks_.begin());
    }
    if (fault_ == kCatchesWholeColumn) {
      std::erase_if(sharks_, [column](const Shark& shark) { return shark.cell.column == column; });
    } else if (fault_ != kCaughtSharkReturns) {
      sharks_.erase(nearest);
    }
    return caught;
  }

  [[nodiscard]] bool movesInGridOrder() const {
    return (fault_ == kWrongWinner && variant_ >= 3) ||
           ((fault_ == kFightsUnmovedShark || fault_ == kWinnerTakesOnlySize) && variant_ == 1);
  }

  void swimAndFight() {
    if (movesInGridOrder()) {
      std::ranges::stable_sort(sharks_, {}, &Shark::cell);
    }
    departed_ = sharks_;
    arrived_ = sharks_;
    dead_.assign(sharks_.size(), 0);
    if (fault_ == kMovesInPlace || fault_ == kFightsUnmovedShark) {
      moveWithinOneGrid();
    } else {
      moveIntoFreshGrid();
    }
    std::size_t kept = 0;
    for (int index = 0; index < count(); ++index) {
      owners_[indexOf(arrived_[index].cell)] = kNobody;
      if (dead_[index] == 0) {
        sharks_[kept++] = sharks_[index];
      }
    }
    sharks_.resize(kept);
    if (fault_ == kStaleCellSize) {
      std::erase_if(sharks_,
                    [&](const Shark& shark) { return shark.size < stale_sizes_[indexOf(shark.cell)]; });
      rememberSizes();
    }
  }

  void rememberSizes() {
    for (const Shark& shark : sharks_) {
      stale_sizes_[indexOf(shark.cell)] = shark.size;
    }
  }

  void swim(int index) {
    variedSwim(input_, arrived_[index], fault_, variant_);
    sharks_[index] = arrived_[index];
  }

  void moveIntoFreshGrid() {
    for (int index = 0; index < count(); ++index) {
      if (index != skipped_) {
        swim(index);
      } else if (variant_ == 0) {
        continue;  // It is not put into the fresh grid either.
      }
      if (fault_ == kStillSharkVanishes && arrived_[index].speed == 0) {
        dead_[index] = 1;
      } else if (fault_ != kNoEating && enterCell(index) && fault_ == kEraseSkipsNext && variant_ == 0) {
        skipped_ = index + 1;
      }
    }
  }

  void moveWithinOneGrid() {
    for (int index = 0; index < count(); ++index) {
      owners_[indexOf(arrived_[index].cell)] = index;
    }
    const int turns = fault_ == kMovesInPlace ? static_cast<int>(owners_.size()) : count();
    for (int turn = 0; turn < turns; ++turn) {
      const int index = fault_ == kMovesInPlace ? owners_[turn] : turn;
      if (index != kNobody && dead_[index] == 0) {
        owners_[indexOf(arrived_[index].cell)] = kNobody;
        swim(index);
        enterCell(index);
      }
    }
  }

  [[nodiscard]] bool newcomerWins(int newcomer, int owner) const {
    const bool is_larger = arrived_[newcomer].size > arrived_[owner].size;
    if (fault_ == kWrongWinner) {
      return variant_ == 0 ? !is_larger : variant_ % 2 == 1;
    }
    return is_larger && fault_ != kWinnerTakesOnlySize;
  }

  /// Returns whether there was a fight.
  bool enterCell(int index) {
    int& owner = owners_[indexOf(arrived_[index].cell)];
    if (owner == kNobody) {
      owner = index;
      return false;
    }
    const int loser = newcomerWins(index, owner) ? std::exchange(owner, index) : index;
    dead_[loser] = 1;
    if (fault_ == kWinnerGrows) {
      sharks_[owner].size += sharks_[loser].size;
    } else if (fault_ == kWinnerTakesOnlySize) {
      sharks_[owner].size = std::max(sharks_[owner].size, sharks_[loser].size);
    }
    return true;
  }

  const Input& input_;
  int fault_;
  int variant_;
  std::vector<Shark> sharks_;
  std::vector<Shark> departed_;
  std::vector<Shark> arrived_;
  std::vector<char> dead_;
  std::vector<int> owners_;  ///< For each cell, an index into arrived_.
  std::vector<int> stale_sizes_;
  int skipped_ = kNobody;
  bool has_crashed_ = false;
  Answer total_ = 0;
};

}  // namespace

std::optional<Answer> runVaried(const Input& input, int fault, int variant,
                                const Observer<naive::Step>& observer) {
  return Fishing(input, fault, variant).run(observer);
}

}  // namespace sharklab::fishing_king
