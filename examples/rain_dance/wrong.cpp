// 21610 Wizard Shark and the Rain Dance. Passes every sample, and is wrong.
#include <iostream>
#include <utility>
#include <vector>

const int kRowStep[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
const int kColumnStep[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

int n;
int water[50][50];
std::vector<std::pair<int, int>> clouds;

bool isWet(int row, int column) {
  return row >= 0 && row < n && column >= 0 && column < n && water[row][column] > 0;
}

void dance(int direction, int distance) {
  bool rained[50][50] = {};
  for (auto& [row, column] : clouds) {
    row = (row + kRowStep[direction] * (distance % n) + n) % n;
    column = (column + kColumnStep[direction] * (distance % n) + n) % n;
    ++water[row][column];
    rained[row][column] = true;
  }
  for (const auto& [row, column] : clouds) {
    for (int diagonal = 2; diagonal <= 8; diagonal += 2) {
      water[row][column] += isWet(row + kRowStep[diagonal], column + kColumnStep[diagonal]) ? 1 : 0;
    }
  }
  clouds.clear();
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      if (!rained[row][column] && water[row][column] >= 2) {
        water[row][column] -= 2;
        clouds.emplace_back(row, column);
      }
    }
  }
}

int main() {
  int moves = 0;
  std::cin >> n >> moves;
  for (int cell = 0; cell < n * n; ++cell) {
    std::cin >> water[cell / n][cell % n];
  }
  clouds = {{n - 1, 0}, {n - 1, 1}, {n - 2, 0}, {n - 2, 1}};
  for (; moves > 0 && !clouds.empty(); --moves) {
    int direction = 0;
    int distance = 0;
    std::cin >> direction >> distance;
    dance(direction, distance);
  }
  int total = 0;
  for (int cell = 0; cell < n * n; ++cell) {
    total += water[cell / n][cell % n];
  }
  std::cout << total << '\n';
}
