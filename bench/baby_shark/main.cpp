// The textbook solution as a whole program that reads with scanf, to race against `sharklab solve`.
#include <cstdio>

#include "bench/baby_shark/textbook.hpp"

int main() {
  using namespace sharklab;
  int side = 0;
  if (std::scanf("%d", &side) != 1) {
    return 1;
  }
  baby_shark::Input input{Grid::filled(side, 0)};
  for (int& cell : input.sea.cells) {
    if (std::scanf("%d", &cell) != 1) {
      return 1;
    }
  }
  std::printf("%d\n", static_cast<int>(baby_shark::textbook::solve(input)));
}
