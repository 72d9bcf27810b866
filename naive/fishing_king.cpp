#include "naive/fishing_king.hpp"

#include <algorithm>
#include <optional>

namespace sharklab::fishing_king::naive {
namespace {

Cell cellAhead(Cell cell, Direction direction) {
  switch (direction) {
    case kUp:
      return {cell.row - 1, cell.column};
    case kDown:
      return {cell.row + 1, cell.column};
    case kRight:
      return {cell.row, cell.column + 1};
    case kLeft:
      return {cell.row, cell.column - 1};
  }
  return cell;
}

Direction turnedRound(Direction direction) {
  switch (direction) {
    case kUp:
      return kDown;
    case kDown:
      return kUp;
    case kRight:
      return kLeft;
    case kLeft:
      return kRight;
  }
  return direction;
}

/// Removes the shark in `column` that is nearest the shore.
std::optional<Catch> catchNearest(std::vector<Shark>& sharks, int column) {
  auto nearest = sharks.end();
  for (auto shark = sharks.begin(); shark != sharks.end(); ++shark) {
    if (shark->cell.column == column && (nearest == sharks.end() || shark->cell.row < nearest->cell.row)) {
      nearest = shark;
    }
  }
  if (nearest == sharks.end()) {
    return std::nullopt;
  }
  const Catch caught{nearest->cell, nearest->size};
  sharks.erase(nearest);
  return caught;
}

void keepLargestInEachCell(std::vector<Shark>& sharks, int rows, int columns) {
  std::vector<std::vector<int>> largest(rows, std::vector<int>(columns, 0));
  for (const Shark& shark : sharks) {
    int& size = largest[shark.cell.row][shark.cell.column];
    size = std::max(size, shark.size);
  }
  std::erase_if(sharks,
                [&](const Shark& shark) { return shark.size < largest[shark.cell.row][shark.cell.column]; });
}

}  // namespace

void swim(Shark& shark, int rows, int columns) {
  for (int step = 0; step < shark.speed; ++step) {
    const Cell ahead = cellAhead(shark.cell, shark.direction);
    if (ahead.row < 0 || ahead.row >= rows || ahead.column < 0 || ahead.column >= columns) {
      shark.direction = turnedRound(shark.direction);
    }
    shark.cell = cellAhead(shark.cell, shark.direction);
  }
}

Answer solve(const Input& input) {
  return trace(input, {});
}

Answer solve(const Input& input, const Observer<Catch>& observer) {
  return trace(input, [&](const Step& step) {
    if (observer && step.caught) {
      observer(*step.caught);
    }
  });
}

Answer trace(const Input& input, const Observer<Step>& observer) {
  std::vector<Shark> sharks = input.sharks;
  const auto snapshot = [&] { return observer ? sharks : std::vector<Shark>{}; };
  Answer total = 0;
  for (int column = 0; column < input.columns; ++column) {
    const std::optional<Catch> caught = catchNearest(sharks, column);
    total += caught ? caught->size : 0;
    const std::vector<Shark> departed = snapshot();
    for (Shark& shark : sharks) {
      swim(shark, input.rows, input.columns);
    }
    const std::vector<Shark> arrived = snapshot();
    keepLargestInEachCell(sharks, input.rows, input.columns);
    if (observer) {
      observer({column, caught, total, departed, arrived, sharks});
    }
  }
  return total;
}

}  // namespace sharklab::fishing_king::naive
