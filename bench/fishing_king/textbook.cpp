// Each speed is reduced by the period once, sharks jump from wall to wall, and a fresh grid each second
// settles collisions. Only living sharks are visited: they are kept in a list, and the grid holds places in
// that list.
#include "bench/fishing_king/textbook.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "bench/fishing_king/bounce.hpp"

namespace sharklab::fishing_king::textbook {
namespace {

constexpr int kCells = kSide.max * kSide.max;
constexpr std::int16_t kNobody = -1;

struct Swimmer {
  std::int16_t row;
  std::int16_t column;
  std::int16_t speed;
  std::int16_t size;
  std::int16_t heading;
  std::int16_t vertical;
};

void swim(Swimmer& shark, int rows, int columns) {
  int heading = shark.heading;
  if (shark.vertical != 0) {
    int row = shark.row;
    jumpFromWallToWall(row, heading, shark.speed, rows - 1);
    shark.row = row;
  } else {
    int column = shark.column;
    jumpFromWallToWall(column, heading, shark.speed, columns - 1);
    shark.column = column;
  }
  shark.heading = heading;
}

}  // namespace

Answer solve(const Input& input) {
  const int rows = input.rows;
  const int columns = input.columns;
  std::array<Swimmer, kCells> sharks;
  std::array<std::int16_t, kCells> grid;
  std::fill_n(grid.begin(), rows * columns, kNobody);
  int count = 0;
  for (const Shark& shark : input.sharks) {
    const bool vertical = shark.direction == kUp || shark.direction == kDown;
    Swimmer& swimmer = sharks[count];
    swimmer.row = shark.cell.row;
    swimmer.column = shark.cell.column;
    swimmer.speed = shark.speed % (2 * ((vertical ? rows : columns) - 1));
    swimmer.size = shark.size;
    swimmer.heading = shark.direction == kDown || shark.direction == kRight ? 1 : -1;
    swimmer.vertical = vertical ? 1 : 0;
    grid[shark.cell.row * columns + shark.cell.column] = count++;
  }

  Answer total = 0;
  for (int angler = 0; angler < columns && count > 0; ++angler) {
    for (int row = 0; row < rows; ++row) {
      if (const int caught = grid[row * columns + angler]; caught != kNobody) {
        total += sharks[caught].size;
        sharks[caught] = sharks[--count];
        break;
      }
    }
    std::fill_n(grid.begin(), rows * columns, kNobody);
    int kept = 0;
    for (int index = 0; index < count; ++index) {
      Swimmer shark = sharks[index];
      swim(shark, rows, columns);
      std::int16_t& owner = grid[shark.row * columns + shark.column];
      if (owner == kNobody) {
        owner = kept;
        sharks[kept++] = shark;
      } else if (sharks[owner].size < shark.size) {
        sharks[owner] = shark;
      }
    }
    count = kept;
  }
  return total;
}

}  // namespace sharklab::fishing_king::textbook
