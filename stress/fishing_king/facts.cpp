#include <algorithm>
#include <array>

#include "generators/fishing_king/pond.hpp"
#include "stress/fishing_king/parts.hpp"

namespace sharklab::fishing_king {
namespace {

// In the order of kEvents, where the rarer and more telling come first.
enum EventIndex : int {
  kNoSharks,
  kMostRows,
  kMostColumns,
  kTopSpeed,
  kTopSize,
  kCatchInLastCell,
  kThreeMeet,
  kTwoMeet,
  kEntersLeftCell,
  kWholeCycle,
  kSeveralTurns,
  kStartsOutwards,
  kTurns,
  kEndsAtWall,
  kStillShark,
  kChoiceInColumn,
  kNoneLeft,
  kFullGrid,
  kNotSquare,
  kLastColumnCatch,
  kEmptyColumn,
  kSmallestGrid,
};
constexpr std::array<stress::Event, 22> kEvents{{
    {"no-sharks", "M is 0"},
    {"most-rows", "R is 100"},
    {"most-columns", "C is 100"},
    {"top-speed", "a speed is 1000"},
    {"top-size", "a size is 10000"},
    {"catch-in-last-cell", "a shark is caught at (100,100)"},
    {"three-meet", "three or more sharks meet in one cell"},
    {"sharks-meet", "a shark is eaten"},
    {"enters-left-cell", "a shark ends in a cell that another has just left"},
    {"whole-cycle", "a shark swims a whole cycle or more in one second"},
    {"several-turns", "a shark turns more than once in one second"},
    {"starts-outwards", "a shark sets off from a wall, facing it"},
    {"turn", "a shark turns at a wall"},
    {"ends-at-wall", "a move ends exactly at a wall"},
    {"still-shark", "a shark has speed 0"},
    {"choice-in-column", "the angler's column holds several sharks"},
    {"none-left", "every shark is gone before the last column"},
    {"full-grid", "every cell holds a shark"},
    {"not-square", "R and C differ"},
    {"last-column-catch", "a shark is caught in the last column"},
    {"empty-column", "the angler finds a column empty"},
    {"smallest-grid", "the grid is 2×2"},
}};

enum QuantityIndex : int {
  kSharks,
  kSharksInCell,
  kEatenInSecond,
  kSurvivors,
  kTurnsInSecond,
  kCatches,
  kTotal
};
constexpr std::array<stress::Quantity, 7> kQuantities{{
    {"sharks", "sharks", 10000},
    {"sharks-per-cell", "sharks in one cell", 199},
    {"eaten-per-second", "eaten in one second", 9899},
    {"survivors", "sharks left at the end", 9900, false},
    {"turns-per-second", "turns in one second", 1000},
    {"catches", "catches", 100},
    {"total", "total caught", 995050},
}};

class Measurer {
 public:
  explicit Measurer(const Input& input)
      : input_(input), cells_(static_cast<std::size_t>(input.rows) * input.columns) {}

  void observe(const naive::Step& step) {
    const bool is_last = step.column == input_.columns - 1;
    facts.note(kEmptyColumn, !step.caught);
    if (step.caught) {
      facts.raise(kCatches, ++catches_);
      facts.raise(kTotal, step.total);
      facts.note(kLastColumnCatch, is_last);
      facts.note(kCatchInLastCell, step.caught->cell == Cell{kSide.max - 1, kSide.max - 1});
      facts.note(kChoiceInColumn, std::ranges::any_of(step.departed, [&](const Shark& shark) {
                   return shark.cell.column == step.column;
                 }));
    }
    if (is_last) {  // The last swim cannot change the answer.
      facts.raise(kSurvivors, std::ssize(step.departed));
      return;
    }
    facts.note(kNoneLeft, step.departed.empty() && !input_.sharks.empty());
    facts.raise(kEatenInSecond, std::ssize(step.arrived) - std::ssize(step.survivors));
    observeSwim(step);
  }

  stress::Facts facts;

 private:
  struct CellInSecond {
    int second = -1;
    int arrivals = 0;
    bool was_left = false;
  };

  CellInSecond& at(Cell cell, int second) {
    CellInSecond& state = cells_[cell.row * input_.columns + cell.column];
    if (state.second != second) {
      state = {second};
    }
    return state;
  }

  void observeSwim(const naive::Step& step) {
    // Among hundreds of sharks every kind of motion shows within a few seconds, so the rest are skipped.
    const bool looks_at_motion = step.column < 4 || step.departed.size() < 500;
    for (std::size_t index = 0; looks_at_motion && index < step.departed.size(); ++index) {
      observeMotion(step.departed[index]);
      at(step.departed[index].cell, step.column).was_left =
          step.departed[index].cell != step.arrived[index].cell;
    }
    if (!looks_at_motion && step.arrived.size() == step.survivors.size()) {
      return;
    }
    for (const Shark& shark : step.arrived) {
      CellInSecond& cell = at(shark.cell, step.column);
      facts.raise(kSharksInCell, ++cell.arrivals);
      facts.note(kEntersLeftCell, cell.was_left);
    }
    facts.note(kTwoMeet, facts.peaks[kSharksInCell] >= 2);
    facts.note(kThreeMeet, facts.peaks[kSharksInCell] >= 3);
  }

  void observeMotion(const Shark& shark) {
    if (shark.speed == 0) {
      facts.note(kStillShark);
      return;
    }
    const int one_way = axisLength(input_, shark.direction) - 1;
    const int position = isVertical(shark.direction) ? shark.cell.row : shark.cell.column;
    const int to_wall = shark.direction == kDown || shark.direction == kRight ? one_way - position : position;
    const int beyond = shark.speed - to_wall;
    const int turns = beyond > 0 ? (beyond + one_way - 1) / one_way : 0;
    facts.raise(kTurnsInSecond, turns);
    facts.note(kTurns, turns > 0);
    facts.note(kSeveralTurns, turns > 1);
    facts.note(kStartsOutwards, to_wall == 0);
    facts.note(kEndsAtWall, beyond == turns * one_way);
    facts.note(kWholeCycle, shark.speed >= 2 * one_way);
  }

  const Input& input_;
  std::vector<CellInSecond> cells_;
  int catches_ = 0;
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
  facts.raise(kSharks, std::ssize(input.sharks));
  facts.note(kNoSharks, input.sharks.empty());
  facts.note(kFullGrid, std::ssize(input.sharks) == input.rows * input.columns);
  facts.note(kMostRows, input.rows == kSide.max);
  facts.note(kMostColumns, input.columns == kSide.max);
  facts.note(kSmallestGrid, input.rows == kSide.min && input.columns == kSide.min);
  facts.note(kNotSquare, input.rows != input.columns);
  for (const Shark& shark : input.sharks) {
    facts.note(kTopSpeed, shark.speed == kSpeed.max);
    facts.note(kTopSize, shark.size == kSize.max);
  }
  run([&](const naive::Step& step) { measurer.observe(step); });
  return facts;
}

}  // namespace sharklab::fishing_king
