// A sea kept as one mask per row. The hunt has two parts. For its first 20 meals the shark is growing and
// some fish are walls. After them it eats anything, and each meal is the nearest fish in open water.

#include <bit>

#include "solvers/baby_shark/diamond.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::baby_shark::solver::HWY_NAMESPACE {

/// Where the shark is and how long it has swum. Only an observer needs its size after every meal.
template <bool kObserved>
struct Hunter {
  Spot cell;
  const Observer<Meal>* observer = nullptr;
  int seconds = 0;
  int size = kStartSize;
  int hunger = kStartSize;

  HWY_INLINE void eat(Target target) {
    cell = target.cell;
    seconds += target.distance;
    if constexpr (kObserved) {
      if (--hunger == 0) {
        hunger = ++size;
      }
      (*observer)({{static_cast<int>(cell.row), cell.column}, seconds, size});
    }
  }

  /// Eats the next `count` cells of the row, to the left if `step` is -1 and to the right if it is 1.
  HWY_INLINE void eatRun(int step, int count) {
    if constexpr (kObserved) {
      for (int meal = 0; meal < count; ++meal) {
        eat({{cell.row, cell.column + step}, 1});
      }
    } else {
      eat({{cell.row, cell.column + step * count}, count});
    }
  }
};

/// The sea as the shark sees it at its present size. A fish that has been eaten may linger in `prey` for as
/// long as the shark is on it: removing it after the next look keeps the store off the critical path.
class SeaMasks {
 public:
  Rows prey;
  Rows walls;
  Spot start;
  int fish = 0;

  SHARKLAB_INLINE_IN_RELEASE explicit SeaMasks(const Board<>& sea) {
    const int side = sea.rows;
    const solvers::HWY_NAMESPACE::CellBytes<kSide.max * kSide.max> cells(sea);
    int first = 0;
    std::uint64_t shark = 0;
    for (int next = 0; next < side * side; next += 64) {
      const std::uint64_t found = cells.above(kFishSize.max, next);
      first += next & -static_cast<int>(found != 0);
      shark |= found;
      fish += std::popcount(cells.above(kEmpty, next) ^ found);
    }
    const Cell cell = sea.cellAt(first + std::countr_zero(shark));
    start = {cell.row, cell.column};
    for (int row = 0; row < side; ++row) {
      HWY_UNROLL(3)
      for (int digit = 0; digit < kDigits; ++digit) {
        digits_[digit][row] = cells.digits<32>(digit, row * side);
      }
    }
    digits_[0].remove(start);  // The shark's 9 is 1001 in binary.

    const auto whole_row = hn::Set(kTag, (1U << side) - 1);
    for (int row = 0; row < kSide.max; row += kLanes) {
      store((load(digits_[1], row) | load(digits_[2], row)) & whole_row, walls, row);
      store(hn::AndNot(load(digits_[1], row) | load(digits_[2], row), load(digits_[0], row)) & whole_row,
            peers_, row);
    }
  }

  /// Requires sizes to be given in order, from kStartSize.
  SHARKLAB_INLINE_IN_RELEASE void growTo(int size) {
    for (int row = 0; row < kSide.max; row += kLanes) {
      auto different = hn::Zero(kTag);
      HWY_UNROLL(3)
      for (int digit = 0; digit < kDigits; ++digit) {
        different = different | (load(digits_[digit], row) ^ hn::Set(kTag, 0U - (size >> digit & 1)));
      }
      store(load(prey, row) | load(peers_, row), prey, row);
      store(hn::AndNot(different, load(walls, row)), peers_, row);
      store(different & load(walls, row), walls, row);
    }
  }

 private:
  static constexpr int kDigits = 3;
  using Tag = hn::CappedTag<std::uint32_t, 8>;
  static constexpr Tag kTag{};
  static constexpr int kLanes = hn::MaxLanes(kTag);

  HWY_INLINE static hn::Vec<Tag> load(const Rows& rows, int row) { return hn::Load(kTag, &rows[row]); }
  HWY_INLINE static void store(hn::Vec<Tag> masks, Rows& rows, int row) {
    hn::Store(masks, kTag, &rows[row]);
  }

  std::array<Rows, kDigits> digits_;  ///< The binary digits of each fish's size.
  Rows peers_;                        ///< The fish of the shark's own size: the next to become prey.
};

/// Requires that no fish is a wall.
template <int kRadius>
SHARKLAB_INLINE_IN_RELEASE Target nextInOpenWater(Spot shark, Rows& prey) {
  using Near = Diamond<kRadius>;
  const std::uint64_t nearest = Near::nearest(Near::gather(prey, shark));
  prey.remove(shark);
  return HWY_LIKELY(nearest != 0) ? Near::targetAt(std::countr_zero(nearest), shark)
                                  : searchOpenWater(shark, prey);
}

template <int kRadius>
SHARKLAB_INLINE_IN_RELEASE Target nextAmongWalls(Spot shark, SeaMasks& sea, int side) {
  using Near = Diamond<kRadius>;
  const std::uint64_t nearest = Near::nearest(Near::gather(sea.prey, shark));
  sea.prey.remove(shark);
  if (HWY_LIKELY(nearest != 0 &&
                 Near::hasClearPath(std::countr_zero(nearest), Near::gather(sea.walls, shark)))) {
    return Near::targetAt(std::countr_zero(nearest), shark);
  }
  return WholeSeaSearch::run(shark, sea.prey, sea.walls, side);
}

/// Requires a bit to be set.
HWY_INLINE std::uint32_t highestBit(std::uint32_t bits) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  // Every processor with BMI2 has lzcnt, but Highway does not enable it, and bsr is slow on AMD's.
  asm("lzcnt %0, %0" : "+r"(bits) : : "cc");
  return 1U << 31 >> bits;
#else
  return 1U << 31 >> std::countl_zero(bits);
#endif
}

/// Eats for as long as prey is one step away, and returns how many. Having gone sideways, the shark keeps
/// going until the row of prey ends or there is prey above it, so a whole run is a few operations on masks.
template <bool kObserved>
HWY_INLINE int eatNeighbours(Hunter<kObserved>& shark, Rows& prey) {
  const int start = shark.seconds;
  std::uint32_t above = prey[shark.cell.row - 1];
  std::uint32_t here = prey[shark.cell.row];
  std::uint32_t place = 1U << shark.cell.column;
  while (true) {
    while ((above & place) != 0) {
      prey[shark.cell.row] = here & ~place;
      shark.eat({{shark.cell.row - 1, shark.cell.column}, 1});
      here = above;
      above = prey[shark.cell.row - 1];
    }
    std::uint32_t run = 0;
    if ((here << 1 & place) != 0) {
      const std::uint32_t past = place << 1;
      place = highestBit((~(here << 1) | above) & (past - 1));
      run = past - place;
      shark.eatRun(-1, std::popcount(run) - 1);
    } else {
      // The carry of an addition runs rightwards through the cells from which the shark goes on.
      const std::uint32_t onward = here >> 1 & ~above;
      run = (onward + place) ^ onward;
      place = (onward + place) & ~onward;
      shark.eatRun(1, std::popcount(run) - 1);
    }
    here &= ~run;
    if ((above & place) == 0) {
      prey[shark.cell.row] = above = here;
      here = prey[shark.cell.row + 1];
      if ((here & place) == 0) {
        return shark.seconds - start;
      }
      shark.eat({{shark.cell.row + 1, shark.cell.column}, 1});
    }
  }
}

/// Among crowded fish a short look round is enough, and runs are long enough to pay for the branches that
/// find them.
template <bool kObserved, bool kCrowded>
HWY_INLINE Answer hunt(SeaMasks& sea, int side, const Observer<Meal>* observer) {
  constexpr int kRadius = kCrowded ? 2 : kWidestDiamond;
  Hunter<kObserved> shark{sea.start, observer};
  int left = sea.fish;
  for (int size = kStartSize; size <= kFishSize.max; ++size) {
    sea.growTo(size);
    for (int meal = 0; meal < size; ++meal, --left) {
      const Target target = size == kFishSize.max ? nextInOpenWater<kRadius>(shark.cell, sea.prey)
                                                  : nextAmongWalls<kRadius>(shark.cell, sea, side);
      if (target.distance == 0) {
        return shark.seconds;
      }
      shark.eat(target);
    }
  }
  sea.growTo(kFishSize.max + 1);
  for (; left > 0; --left) {
    if constexpr (kCrowded) {
      left -= eatNeighbours(shark, sea.prey);
    }
    if (left == 0) {
      break;
    }
    shark.eat(nextInOpenWater<kWidestDiamond>(shark.cell, sea.prey));
  }
  return shark.seconds;
}

template <bool kObserved>
HWY_NOINLINE Answer huntInLargeSea(const Board<>& grid, const Observer<Meal>* observer) {
  SeaMasks sea(grid);
  const int side = grid.rows;
  return 3 * sea.fish > 2 * side * side ? hunt<kObserved, true>(sea, side, observer)
                                        : hunt<kObserved, false>(sea, side, observer);
}

}  // namespace sharklab::baby_shark::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
