// The textbook solution as a whole program that reads with scanf, to race against `sharklab solve`.
#include <cstdio>

#include "bench/fishing_king/textbook.hpp"

int main() {
  using namespace sharklab::fishing_king;
  Input input;
  int count = 0;
  if (std::scanf("%d %d %d", &input.rows, &input.columns, &count) != 3) {
    return 1;
  }
  input.sharks.resize(count);
  for (Shark& shark : input.sharks) {
    int row = 0;
    int column = 0;
    int direction = 0;
    if (std::scanf("%d %d %d %d %d", &row, &column, &shark.speed, &direction, &shark.size) != 5) {
      return 1;
    }
    shark.cell = {row - 1, column - 1};
    shark.direction = static_cast<Direction>(direction);
  }
  std::printf("%d\n", static_cast<int>(textbook::solve(input)));
}
