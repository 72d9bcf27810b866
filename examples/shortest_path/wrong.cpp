// Wrong: Dijkstra's algorithm, but a town's distance is fixed when it is first seen.
#include <iostream>
#include <set>
#include <utility>
#include <vector>

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int from = 0, to = 0, length = 0; m > 0 && std::cin >> from >> to >> length; --m) {
    roads[from].emplace_back(to, length);
  }
  std::vector<int> distance(n + 1, -1);
  std::set<std::pair<int, int>> queue{{0, 1}};
  distance[1] = 0;
  while (!queue.empty()) {
    const int town = queue.extract(queue.begin()).value().second;
    for (const auto& [to, length] : roads[town]) {
      if (distance[to] < 0) {
        distance[to] = distance[town] + length;
        queue.emplace(distance[to], to);
      }
    }
  }
  std::cout << distance[n] << '\n';
}
