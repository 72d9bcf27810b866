// The longest increasing subsequence that ends at each element, in quadratic time.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> values(n);
  std::vector<int> longest(n, 1);
  for (int last = 0; last < n; ++last) {
    std::cin >> values[last];
    for (int before = 0; before < last; ++before) {
      if (values[before] < values[last]) {
        longest[last] = std::max(longest[last], longest[before] + 1);
      }
    }
  }
  std::cout << *std::max_element(longest.begin(), longest.end()) << '\n';
}
