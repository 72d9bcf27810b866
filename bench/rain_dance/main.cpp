// The textbook solution as a whole program that reads with scanf, to race against `sharklab solve`.
#include <cstdio>

#include "bench/rain_dance/textbook.hpp"

int main() {
  using namespace sharklab;
  int side = 0;
  int count = 0;
  if (std::scanf("%d %d", &side, &count) != 2) {
    return 1;
  }
  rain_dance::Input input{Grid::filled(side, 0), std::vector<rain_dance::Move>(count)};
  for (int& water : input.water.cells) {
    if (std::scanf("%d", &water) != 1) {
      return 1;
    }
  }
  for (rain_dance::Move& move : input.moves) {
    if (std::scanf("%d %d", &move.direction, &move.distance) != 2) {
      return 1;
    }
  }
  std::printf("%d\n", static_cast<int>(rain_dance::textbook::solve(input)));
}
