#include <algorithm>
#include <array>

#include "generators/edits.hpp"
#include "generators/grid_edits.hpp"
#include "generators/rain_dance/parts.hpp"
#include "problems/rain_dance.hpp"

namespace sharklab::rain_dance {
namespace {

using generators::halvings;
using generators::lowerValues;
using generators::Rng;
using generators::Span;
using Edits = generators::Edits<Input>;

/// Above this many wet cells, trying several values for each would cost more than it gains.
constexpr int kFewCells = 400;

int moveCount(const Input& input) {
  return static_cast<int>(input.moves.size());
}

std::vector<int> cellsAbove(const Grid& water, int depth) {
  std::vector<int> indices;
  for (int index = 0; index < water.side * water.side; ++index) {
    if (water.cells[index] > depth) {
      indices.push_back(index);
    }
  }
  return indices;
}

Edits dropMoves(const Input& original) {
  Edits edits;
  std::vector<Span> spans = halvings(moveCount(original));
  for (int end = moveCount(original); end >= 2; --end) {
    spans.push_back({end - 2, end});  // Clouds often alternate between two sets, so pairs keep the rhythm.
  }
  for (const Span span : spans) {
    edits.emplace_back([span](Input& input) {
      input.moves.erase(input.moves.begin() + span.begin, input.moves.begin() + span.end);
      return !input.moves.empty();
    });
  }
  return edits;
}

/// A move that went nearly round the old grid goes nearly round the new one.
void keepOffsets(Input& input, int old_side) {
  const int side = input.water.side;
  for (Move& move : input.moves) {
    const int ahead = move.distance % old_side;
    const int offset = ahead <= old_side / 2 ? ahead : ahead - old_side;
    move.distance = ((offset - 1) % side + side) % side + 1;
  }
}

Edits crop(const Input& original) {
  Edits edits;
  const int old_side = original.water.side;
  for (const int side : lowerValues(old_side, kSide.min)) {
    const int slack = old_side - side;
    for (const Cell corner : {Cell{slack, 0}, Cell{0, 0}, Cell{slack, slack}, Cell{0, slack}}) {
      for (const bool adjust_moves : {false, true}) {
        edits.emplace_back([=](Input& input) {
          input.water = generators::cropped(input.water, corner, side);
          if (adjust_moves) {
            keepOffsets(input, old_side);
          }
          return true;
        });
      }
    }
  }
  return edits;
}

Edits dropRowAndColumn(const Input& original) {
  Edits edits;
  const int side = original.water.side;
  for (int index = 0; side > kSide.min && index < side * side; ++index) {
    const Cell cell = original.water.cellAt(index);
    if (side <= 5 || (cell.row == cell.column && cell.row % (side / 5) == 0)) {
      edits.emplace_back([cell](Input& input) {
        input.water = generators::withoutCross(input.water, cell);
        return true;
      });
    }
  }
  return edits;
}

template <int kCeiling>
Edits lowerRunsOfCells(const Input& original) {
  Edits edits;
  const std::vector<int> deep = cellsAbove(original.water, kCeiling);
  for (const Span span : halvings(static_cast<int>(deep.size()))) {
    edits.emplace_back([first = deep[span.begin], last = deep[span.end - 1]](Input& input) {
      for (int index = first; index <= last; ++index) {
        input.water.cells[index] = std::min(input.water.cells[index], kCeiling);
      }
      return true;
    });
  }
  return edits;
}

Edits lowerEachCell(const Input& original) {
  Edits edits;
  const std::vector<int> wet = cellsAbove(original.water, 1);
  for (const int index : std::ssize(wet) <= kFewCells ? wet : std::vector<int>{}) {
    for (const int depth : lowerValues(original.water.cells[index], 1)) {
      edits.emplace_back([=](Input& input) {
        input.water.cells[index] = depth;
        return true;
      });
    }
  }
  return edits;
}

Edits simplifyRunsOfMoves(const Input& original) {
  Edits edits;
  for (const bool by_laps : {false, true}) {
    for (const Span span : halvings(moveCount(original))) {
      edits.emplace_back([=](Input& input) {
        for (int index = span.begin; index < span.end; ++index) {
          Move& move = input.moves[index];
          move = by_laps ? Move{move.direction, (move.distance - 1) % input.water.side + 1} : Move{};
        }
        return true;
      });
    }
  }
  return edits;
}

Edits lowerEachMove(const Input& original) {
  Edits edits;
  const int side = original.water.side;
  for (int index = 0; index < moveCount(original); ++index) {
    const Move old = original.moves[index];
    const auto offer = [&](Move move) {
      edits.emplace_back([=](Input& input) {
        input.moves[index] = move;
        return true;
      });
    };
    const int within_lap = (old.distance - 1) % side + 1;
    offer({(old.direction + 3) % kDirection.max + 1, side - within_lap % side});  // The other way round.
    for (const int laps : lowerValues((old.distance - 1) / side, 0)) {
      offer({old.direction, within_lap + laps * side});
    }
    for (const int distance : lowerValues(old.distance, kDistance.min)) {
      offer({old.direction, distance});
    }
    for (int direction = kDirection.min; direction < old.direction; ++direction) {
      offer({direction, old.distance});
    }
  }
  return edits;
}

Move anyMove(Rng& rng, int side) {
  const int direction = rng.in(kDirection);
  return {direction, rng.in({kDistance.min, std::min(side + 1, kDistance.max)})};
}

/// Takes away a move or a row and a column, which alone did not help, and changes a value or two to make up.
bool dropAndChange(Input& input, Rng& rng) {
  if (moveCount(input) > 1 && (input.water.side == kSide.min || rng.chance(50))) {
    input.moves.erase(input.moves.begin() + rng.below(input.moves.size()));
  } else if (input.water.side > kSide.min) {
    input.water =
        generators::withoutCross(input.water, input.water.cellAt(rng.below(input.water.cells.size())));
  }
  for (int changes = rng.in({1, 2}); changes > 0; --changes) {
    if (rng.chance(50)) {
      const Move move = anyMove(rng, input.water.side);
      input.moves[rng.below(input.moves.size())] = move;
    } else {
      int& water = input.water.cells[rng.below(input.water.cells.size())];
      water = std::clamp(water + rng.in({-2, 3}), kWater.min, kWater.max);
    }
  }
  return true;
}

/// A smaller grid may need more moves, so both are drawn without regard to the present ones.
bool drawAfresh(Input& input, Rng& rng) {
  const int side = std::min(input.water.side, rng.pick(std::array{2, 2, 3, 3, 4}));
  const int room = (input.water.side * input.water.side + 2 * moveCount(input) - side * side - 1) / 2;
  input.water = Grid::filled(side, 0);
  const Range depth =
      rng.pick(std::array<Range, 5>{{{0, 0}, {0, 1}, {0, 2}, {0, 4}, {kWater.max, kWater.max}}});
  std::ranges::generate(input.water.cells, [&] { return rng.in(depth); });
  input.moves.resize(std::clamp(rng.chance(50) ? room : rng.in({1, 3}), kMoves.min, kMoves.max));
  std::ranges::generate(input.moves, [&] { return anyMove(rng, side); });
  return true;
}

/// For a fault that needs much water: what a row and a column held, further moves can bring.
Edits tradeCellsForMoves(const Input& original) {
  const bool applies = original.water.side > kSide.min && moveCount(original) > 2;
  return generators::randomEdits<Input>(applies ? 24 : 0, [](Input& input, Rng& rng) {
    const int side = std::max(kSide.min, input.water.side - rng.in({0, 3}));
    const int room = (input.water.side * input.water.side + 2 * moveCount(input) - side * side - 1) / 2;
    input.water = Grid::filled(side, std::ranges::max(input.water.cells));
    input.moves.resize(std::min(room, kMoves.max));
    std::ranges::generate(input.moves, [&] { return anyMove(rng, side); });
    return true;
  });
}

template <int kCount, bool (*kVary)(Input&, Rng&)>
Edits atRandom(const Input& /*original*/) {
  return generators::randomEdits(kCount, kVary);
}

}  // namespace

std::vector<generators::ShrinkPass> shrinkPasses() {
  using generators::passOf;
  return {
      passOf("crop", crop),
      passOf("drop moves", dropMoves),
      passOf("dry cells", lowerRunsOfCells<0>),
      passOf("drop a row and a column", dropRowAndColumn),
      passOf("make cells shallow", lowerRunsOfCells<2>),
      passOf("simplify moves", simplifyRunsOfMoves),
      passOf("lower each move", lowerEachMove),
      passOf("lower each cell", lowerEachCell),
      passOf("trade cells for moves", tradeCellsForMoves, true),
      passOf("search small grids afresh", atRandom<300, drawAfresh>, true),
      passOf("drop something and change values", atRandom<200, dropAndChange>, true),
  };
}

}  // namespace sharklab::rain_dance
