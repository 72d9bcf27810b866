// Searches for the seas that drive a quantity to its extreme, and prints them as records.txt holds them.
// That takes some minutes, which is why the records are stored. The output is the same on every run.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_set>

#include "generators/rng.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {
namespace {

using generators::Rng;
using generators::seedOfCase;

constexpr int kWall = kFishSize.max;
constexpr int kStride = kSide.max + 1;  // The spare column keeps a shift from wrapping into the next row.
using Cells = std::bitset<kStride * kSide.max>;

int bitOf(Cell cell) {
  return cell.row * kStride + cell.column;
}

Cells around(const Cells& cells) {
  return cells << 1 | cells >> 1 | cells << kStride | cells >> kStride;
}

int firstOf(const Cells& cells) {
  int bit = 0;
  while (!cells[bit]) {
    ++bit;
  }
  return bit;
}

/// The cells that hold each value.
std::array<Cells, kShark + 1> cellsByValue(const Board<>& sea) {
  std::array<Cells, kShark + 1> cells;
  for (int index = 0; index < sea.rows * sea.rows; ++index) {
    cells[sea.cells[index]].set(bitOf(sea.cellAt(index)));
  }
  return cells;
}

Cells reachable(Cells frontier, const Cells& open) {
  Cells unseen = open;
  for (; frontier.any(); unseen ^= frontier) {
    frontier = around(frontier) & unseen;
  }
  return open ^ unseen;
}

/// A corridor that never touches itself, and the cells into which it can still grow.
struct Snake {
  Cells body;
  Cells room;
  int tail = 0;
  int head = 0;
  std::size_t promise = 0;
};

std::vector<Snake> extended(const std::vector<Snake>& beam, Rng& rng) {
  std::vector<Snake> longer;
  std::unordered_set<Cells> seen;
  for (const Snake& snake : beam) {
    const Cells beside = around(Cells().set(snake.head));
    for (const int head : {snake.head - kStride, snake.head - 1, snake.head + 1, snake.head + kStride}) {
      if (head < 0 || head >= kStride * kSide.max || !snake.room[head]) {
        continue;
      }
      const Cells room = reachable(Cells().set(head), snake.room & ~beside);
      if (seen.insert(Cells(room).set(head)).second) {
        longer.push_back(
            {Cells(snake.body).set(head), room, snake.tail, head, room.count() * 64 + rng.below(64)});
      }
    }
  }
  return longer;
}

/// Beam search: of all corridors of one length, it keeps those with the most room left.
Board<> longestPath(int side, Rng& rng) {
  constexpr std::size_t kBeamWidth = 4000;
  const Cells all = cellsByValue(Board<>::square(side, kEmpty))[kEmpty];
  std::vector<Snake> beam;
  beam.reserve(side);
  for (int column = 0; column < side; ++column) {
    beam.push_back({Cells().set(column), Cells(all).reset(column), column, column});
  }
  for (auto longer = extended(beam, rng); !longer.empty(); longer = extended(beam, rng)) {
    std::ranges::stable_sort(longer, std::greater{}, &Snake::promise);
    longer.resize(std::min(longer.size(), kBeamWidth));
    beam = longer;
  }
  Board<> sea = Board<>::square(side, kWall);
  for (int index = 0; index < side * side; ++index) {
    const int bit = bitOf(sea.cellAt(index));
    if (beam.front().body[bit]) {
      sea.cells[index] = bit == beam.front().tail ? kShark : (bit == beam.front().head ? 1 : kEmpty);
    }
  }
  return sea;
}

/// The most cells at one distance. The wide levels beside it count a little, which gives a slope to climb.
int frontierScore(const Board<>& sea) {
  const auto cells = cellsByValue(sea);
  Cells unseen = cells[kEmpty];
  int best = 0;
  int previous = 0;
  for (Cells frontier = cells[kShark]; frontier.any(); unseen ^= frontier) {
    frontier = around(frontier) & unseen;
    const auto width = static_cast<int>(frontier.count());
    best = std::max(best, 16 * width + previous);
    previous = width;
  }
  return best;
}

Board<> withPreyOnWidestLevel(Board<> sea) {
  const auto cells = cellsByValue(sea);
  Cells unseen = cells[kEmpty];
  Cells widest;
  for (Cells frontier = cells[kShark]; frontier.any(); unseen ^= frontier) {
    frontier = around(frontier) & unseen;
    widest = frontier.count() > widest.count() ? frontier : widest;
  }
  for (int index = 0; index < sea.rows * sea.rows; ++index) {
    sea.cells[index] = widest[bitOf(sea.cellAt(index))] ? 1 : sea.cells[index];
  }
  return sea;
}

int secondsOfHunt(const Board<>& sea) {
  const auto cells = cellsByValue(sea);
  Cells frontier = cells[kShark];
  Cells open = frontier | cells[kEmpty] | cells[1];
  Cells prey;
  int seconds = 0;
  for (int size = kStartSize;; ++size) {
    open |= size <= kWall ? cells[size] : Cells();
    prey |= size - 1 <= kWall ? cells[size - 1] : Cells();
    for (int meal = 0; meal < size; ++meal) {
      int distance = 0;
      for (Cells unseen = open ^ frontier; (frontier & prey).none(); unseen ^= frontier, ++distance) {
        frontier = around(frontier) & unseen;
        if (frontier.none()) {
          return seconds;
        }
      }
      frontier = Cells().set(firstOf(frontier & prey));
      prey ^= frontier;
      seconds += distance;
    }
  }
}

struct Climb {
  int (*score)(const Board<>&);
  std::vector<int> values;  ///< What a cell may be changed to.
  int steps = 0;
  int tolerance = 0;  ///< The loss that a step may bring at first. It falls to nothing.
};

Board<> climbed(Board<> sea, const Climb& climb, Rng& rng) {
  Board<> best = sea;
  int score = climb.score(sea);
  for (int step = 0, best_score = score; step < climb.steps; ++step) {
    Board<> next = sea;
    int& cell = next.cells[rng.below(next.cells.size())];
    if (cell == kShark || rng.chance(30)) {
      std::swap(cell, next.cells[rng.below(next.cells.size())]);
    } else {
      cell = rng.pick(climb.values);
    }
    const int allowed = rng.chance(2) ? rng.in({0, climb.tolerance * (climb.steps - step) / climb.steps}) : 0;
    if (const int next_score = next == sea ? score : climb.score(next); next_score >= score - allowed) {
      sea = next;
      score = next_score;
    }
    if (score > best_score) {
      best = sea;
      best_score = score;
    }
  }
  return best;
}

/// One climb often ends a cell or two short, so this takes the best of several.
Board<> widestFrontier(int side, Rng& rng) {
  Board<> open_water = Board<>::square(side, kEmpty);
  open_water[{side / 2, side / 2}] = kShark;
  const Climb climb{frontierScore, {kEmpty, kWall}, 2000 * side * side, 24};
  std::vector<Board<>> peaks{climbed(open_water, climb, rng)};
  for (Rng restarts(seedOfCase(side, 0)); peaks.size() < 4;) {
    peaks.push_back(climbed(open_water, climb, restarts));
  }
  return withPreyOnWidestLevel(std::ranges::max(peaks, {}, frontierScore));
}

void print(std::string_view name, const Board<>& sea) {
  std::string digits;
  for (const int cell : sea.cells) {
    digits += static_cast<char>('0' + cell);
  }
  fmt::print("{} {} {}\n", name, sea.rows, digits);
}

void printRecords(int side) {
  Rng rng(side);
  const Board<> corridor = longestPath(side, rng);
  print("long-path", corridor);
  print("wide-frontier", widestFrontier(side, rng));
  print("long-hunt",
        climbed(corridor, {secondsOfHunt, {0, 0, 1, 2, 3, 4, 5, 6}, 200 * side * side, side}, rng));
}

}  // namespace
}  // namespace sharklab::baby_shark

int main() {
  for (int side = sharklab::baby_shark::kSide.min; side <= sharklab::baby_shark::kSide.max; ++side) {
    sharklab::baby_shark::printRecords(side);
  }
}
