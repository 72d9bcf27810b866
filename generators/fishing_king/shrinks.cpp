#include <algorithm>
#include <bitset>
#include <numeric>

#include "generators/edits.hpp"
#include "generators/fishing_king/parts.hpp"
#include "generators/fishing_king/pond.hpp"

namespace sharklab::fishing_king {
namespace {

using generators::lowerValues;
using generators::Rng;
using generators::Span;
using Edits = generators::Edits<Input>;

/// Above this, a pass that tries several values for each shark would cost more than it gains.
constexpr int kFewSharks = 256;

int countOf(const Input& input) {
  return static_cast<int>(input.sharks.size());
}

/// Ends every edit that moves sharks or walls: drops those outside the grid or in a cell already taken.
bool dropMisplaced(Input& input) {
  std::bitset<kSide.max * kSide.max> taken;
  std::vector<Shark> kept;
  for (const Shark& shark : input.sharks) {
    const auto [row, column] = shark.cell;
    if (row >= 0 && row < input.rows && column >= 0 && column < input.columns &&
        !taken[row * kSide.max + column]) {
      taken[row * kSide.max + column] = true;
      kept.push_back(shark);
    }
  }
  input.sharks = std::move(kept);
  return true;
}

template <class Change>
void forEachRun(const Input& original, Edits& edits, Change change) {
  for (const Span span : generators::halvings(countOf(original))) {
    edits.emplace_back([=](Input& input) {
      for (int index = span.begin; index < span.end; ++index) {
        change(input, input.sharks[index]);
      }
      return dropMisplaced(input);
    });
  }
}

Edits dropSharks(const Input& original) {
  Edits edits;
  forEachRun(original, edits, [](const Input& /*input*/, Shark& shark) { shark.cell.row = -1; });
  return edits;
}

/// Removes a band of rows or columns, with its sharks, and closes the gap.
template <int Input::*kLength, int Cell::*kPosition>
Edits dropLines(const Input& original) {
  Edits edits;
  for (const Span span : generators::halvings(original.*kLength)) {
    if (original.*kLength - (span.end - span.begin) < kSide.min) {
      continue;
    }
    edits.emplace_back([span](Input& input) {
      input.*kLength -= span.end - span.begin;
      for (Shark& shark : input.sharks) {
        int& position = shark.cell.*kPosition;
        if (position >= span.begin) {
          position = position < span.end ? -1 : position - (span.end - span.begin);
        }
      }
      return dropMisplaced(input);
    });
  }
  return edits;
}

/// Starts later: the sharks are where they would be by then, less the columns that the angler has passed.
Edits skipSeconds(const Input& original) {
  Edits edits;
  for (const int columns : lowerValues(original.columns, kSide.min)) {
    edits.emplace_back([columns](Input& input) {
      const int seconds = input.columns - columns;
      for (Shark& shark : input.sharks) {
        shark = after(input, shark, seconds);
        shark.cell.column -= seconds;
      }
      input.columns = columns;
      return dropMisplaced(input);
    });
  }
  return edits;
}

Edits renumberSizes(const Input& /*original*/) {
  return {[](Input& input) {
    std::vector<int> rank_of(kSize.max + 1, 0);
    for (const Shark& shark : input.sharks) {
      rank_of[shark.size] = 1;
    }
    std::partial_sum(rank_of.begin(), rank_of.end(), rank_of.begin());
    for (Shark& shark : input.sharks) {
      shark.size = rank_of[shark.size];
    }
    return true;
  }};
}

Edits calmSharks(const Input& original) {
  Edits edits;
  forEachRun(original, edits, [](const Input& /*input*/, Shark& shark) {
    shark.speed = 0;
    shark.direction = kUp;
  });
  return edits;
}

Edits reduceByCycles(const Input& original) {
  Edits edits;
  forEachRun(original, edits, [](const Input& input, Shark& shark) {
    shark.speed %= cycleOf(axisLength(input, shark.direction));
  });
  return edits;
}

bool replaceShark(Input& input, int index, const Shark& shark) {
  const auto has_its_size = [&](const Shark& other) { return other.size == shark.size; };
  if (shark.size != input.sharks[index].size && std::ranges::any_of(input.sharks, has_its_size)) {
    return false;
  }
  input.sharks[index] = shark;
  return dropMisplaced(input);
}

Edits lowerFields(const Input& original) {
  Edits edits;
  for (int index = 0; countOf(original) <= kFewSharks && index < countOf(original); ++index) {
    const Shark& old = original.sharks[index];
    const auto offer = [&](const Shark& shark) {
      edits.emplace_back([=](Input& input) { return replaceShark(input, index, shark); });
    };
    const int cycle = cycleOf(axisLength(original, old.direction));
    for (const int laps : lowerValues(old.speed / cycle, 0)) {
      offer({old.cell, old.speed % cycle + laps * cycle, old.direction, old.size});
    }
    for (const int speed : lowerValues(old.speed, kSpeed.min)) {
      offer({old.cell, speed, old.direction, old.size});
    }
    for (const int direction : lowerValues(old.direction, kDirection.min)) {
      offer({old.cell, old.speed, static_cast<Direction>(direction), old.size});
    }
    for (const int row : lowerValues(old.cell.row, 0)) {
      offer({{row, old.cell.column}, old.speed, old.direction, old.size});
    }
    for (const int column : lowerValues(old.cell.column, 0)) {
      offer({{old.cell.row, column}, old.speed, old.direction, old.size});
    }
    for (const int size : lowerValues(old.size, kSize.min)) {
      offer({old.cell, old.speed, old.direction, size});
    }
  }
  return edits;
}

void redrawField(const Input& input, Shark& shark, Rng& rng) {
  switch (rng.below(4)) {
    case 0:
      shark.cell.row = rng.below(input.rows);
      break;
    case 1:
      shark.cell.column = rng.below(input.columns);
      break;
    case 2:
      shark.direction = static_cast<Direction>(rng.in(kDirection));
      break;
    default:
      shark.speed =
          std::clamp(rng.chance(50) ? rng.below(4) : shark.speed + rng.in({-2, 2}), kSpeed.min, kSpeed.max);
  }
}

/// Takes away a shark or some of the grid, which alone did not help, and changes a field or two to make up.
bool dropAndChange(Input& input, Rng& rng) {
  if (countOf(input) > 1 && rng.chance(40)) {
    input.sharks.erase(input.sharks.begin() + rng.below(input.sharks.size()));
  } else {
    int& length = rng.chance(50) ? input.rows : input.columns;
    length = rng.chance(50) ? std::max(kSide.min, length - 1) : rng.in({kSide.min, length});
  }
  for (Shark& shark : input.sharks) {
    shark.cell = {std::min(shark.cell.row, input.rows - 1), std::min(shark.cell.column, input.columns - 1)};
  }
  for (int changes = rng.in({1, 2}); changes > 0; --changes) {
    redrawField(input, input.sharks[rng.below(input.sharks.size())], rng);
  }
  return dropMisplaced(input);
}

/// Fewer sharks may need a larger grid, so the grid is drawn without regard to the present one.
bool drawAfresh(Input& input, Rng& rng) {
  const int count = std::min(countOf(input), 4) - (countOf(input) > 1 && rng.chance(80) ? 1 : 0);
  const int rows = rng.pick(std::array{2, 2, 3, 4});
  Pond pond(rng, rows, rng.pick(std::array{2, 2, 3, 3, 4, 5}));
  const int top_speed = rng.pick(std::array{1, 2, 4, 8});
  for (int added = 0; added < count;) {
    const Cell cell = pond.anyCell();
    const int kept_speed = rng.pick(input.sharks).speed;  // A high speed that is still there must matter.
    const int speed = kept_speed > 8 && rng.chance(50) ? kept_speed : rng.in({0, top_speed});
    added += pond.add(cell, speed, pond.anyDirection()) ? 1 : 0;
  }
  input = pond.finish();
  return renumberSizes(input).front()(input);
}

template <int kCount, bool (*kVary)(Input&, Rng&)>
Edits atRandom(const Input& original) {
  return generators::randomEdits(original.sharks.empty() ? 0 : kCount, kVary);
}

}  // namespace

std::vector<generators::ShrinkPass> shrinkPasses() {
  using generators::passOf;
  return {
      passOf("drop rows", dropLines<&Input::rows, &Cell::row>),
      passOf("drop columns", dropLines<&Input::columns, &Cell::column>),
      passOf("drop sharks", dropSharks),
      passOf("renumber sizes", renumberSizes),
      passOf("skip the first seconds", skipSeconds),
      passOf("stop sharks", calmSharks),
      passOf("reduce speeds by whole cycles", reduceByCycles),
      passOf("lower each field", lowerFields),
      passOf("search small grids afresh", atRandom<400, drawAfresh>, true),
      passOf("drop something and change fields", atRandom<200, dropAndChange>, true),
  };
}

}  // namespace sharklab::fishing_king
