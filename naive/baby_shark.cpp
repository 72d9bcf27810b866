#include "naive/baby_shark.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <queue>

namespace sharklab::baby_shark::naive {
namespace {

constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct Shark {
  Cell cell;
  int size = kStartSize;
  int meals_at_this_size = 0;
};

/// The starting cell is empty water from then on.
Shark takeSharkFrom(Grid& sea) {
  const Cell start = sea.cellAt(static_cast<int>(std::ranges::find(sea.cells, kShark) - sea.cells.begin()));
  sea[start] = kEmpty;
  return {.cell = start};
}

bool canEnter(const Shark& shark, int fish) {
  return fish <= shark.size;
}

bool canEat(const Shark& shark, int fish) {
  return fish != kEmpty && fish < shark.size;
}

/// Breadth-first search of the whole sea.
Grid distancesFrom(const Shark& shark, const Grid& sea) {
  Grid distances = Grid::filled(sea.side, kUnreachable);
  std::queue<Cell> queue;
  distances[shark.cell] = 0;
  queue.push(shark.cell);
  for (; !queue.empty(); queue.pop()) {
    const Cell from = queue.front();
    for (const Cell step : kSteps) {
      const Cell to{from.row + step.row, from.column + step.column};
      if (sea.contains(to) && distances[to] == kUnreachable && canEnter(shark, sea[to])) {
        distances[to] = distances[from] + 1;
        queue.push(to);
      }
    }
  }
  return distances;
}

/// The nearest edible fish. Scanning in reading order gives ties to the topmost, then the leftmost.
std::optional<Cell> choosePrey(const Shark& shark, const Grid& sea, const Grid& distances) {
  std::optional<Cell> prey;
  for (int row = 0; row < sea.side; ++row) {
    for (int column = 0; column < sea.side; ++column) {
      const Cell cell{row, column};
      if (canEat(shark, sea[cell]) && distances[cell] != kUnreachable &&
          (!prey || distances[cell] < distances[*prey])) {
        prey = cell;
      }
    }
  }
  return prey;
}

void eat(Shark& shark, Cell prey) {
  shark.cell = prey;
  ++shark.meals_at_this_size;
}

void growIfFed(Shark& shark) {
  if (shark.meals_at_this_size == shark.size) {
    ++shark.size;
    shark.meals_at_this_size = 0;
  }
}

}  // namespace

Answer solve(const Input& input) {
  return trace(input, {});
}

Answer solve(const Input& input, const Observer<Meal>& observer) {
  return trace(input, [&](const Step& step) {
    if (observer && step.prey) {
      observer({*step.prey, step.seconds_after, step.size_after});
    }
  });
}

Answer trace(const Input& input, const Observer<Step>& observer) {
  Grid sea = input.sea;
  Shark shark = takeSharkFrom(sea);
  int seconds = 0;
  while (true) {
    const Shark hungry = shark;
    const Grid distances = distancesFrom(shark, sea);
    const std::optional<Cell> prey = choosePrey(shark, sea, distances);
    if (prey) {
      seconds += distances[*prey];
      eat(shark, *prey);
      growIfFed(shark);
    }
    if (observer) {
      observer({sea, distances, hungry.cell, hungry.size, prey, shark.size, seconds});
    }
    if (!prey) {
      return seconds;
    }
    sea[*prey] = kEmpty;
  }
}

}  // namespace sharklab::baby_shark::naive
