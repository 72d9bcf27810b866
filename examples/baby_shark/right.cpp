// 16236 Baby Shark: a search per meal, one distance at a time.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

int n;
int sea[20][20];

// Moves the shark to its next meal and returns the distance, or 0 if there is none.
int hunt(Cell& shark, int size) {
  bool seen[20][20] = {};
  seen[shark.first][shark.second] = true;
  std::vector<Cell> frontier{shark};
  for (int distance = 1; !frontier.empty(); ++distance) {
    std::vector<Cell> next;
    for (const auto& [row, column] : frontier) {
      for (const auto& [r, c] :
           {Cell{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
        if (r >= 0 && r < n && c >= 0 && c < n && !seen[r][c] && sea[r][c] <= size) {
          seen[r][c] = true;
          next.emplace_back(r, c);
        }
      }
    }
    std::sort(next.begin(), next.end());
    for (const auto& [row, column] : next) {
      if (sea[row][column] > 0 && sea[row][column] < size) {
        sea[row][column] = 0;
        shark = {row, column};
        return distance;
      }
    }
    frontier = next;
  }
  return 0;
}

int main() {
  Cell shark;
  std::cin >> n;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      std::cin >> sea[row][column];
      if (sea[row][column] == 9) {
        shark = {row, column};
        sea[row][column] = 0;
      }
    }
  }
  int size = 2;
  int meals = 0;
  int seconds = 0;
  while (const int distance = hunt(shark, size)) {
    seconds += distance;
    if (++meals == size) {
      ++size;
      meals = 0;
    }
  }
  std::cout << seconds << '\n';
}
