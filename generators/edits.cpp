#include "generators/edits.hpp"

#include <algorithm>

namespace sharklab::generators {
namespace {

constexpr int kSizesPerStrategy = 12;
constexpr int kDrawsPerSize = 2;

std::ptrdiff_t numbersIn(const std::string& input) {
  return std::ranges::count_if(input, [](char byte) { return byte == ' ' || byte == '\n'; });
}

/// The largest size at which the strategy, with this seed, gives fewer than `limit` numbers; or -1.
int largestSizeBelow(const Strategy& strategy, std::uint64_t seed, std::ptrdiff_t limit) {
  int fits = -1;
  for (int too_large = kFullSize + 1; too_large - fits > 1;) {
    const int size = (fits + too_large) / 2;
    Rng rng(seed);
    (numbersIn(strategy.make(rng, size)) < limit ? fits : too_large) = size;
  }
  return fits;
}

}  // namespace

std::vector<Span> halvings(int count) {
  std::vector<Span> spans;
  for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int end = count; end > 0; end -= length) {
      spans.push_back({std::max(0, end - length), end});
    }
  }
  return spans;
}

std::vector<int> lowerValues(int value, int least) {
  std::vector<int> values;
  for (int low = least; low < std::min(value, least + 3); ++low) {
    values.push_back(low);
  }
  for (int gap = (value - least) / 2; gap > 0; gap /= 2) {
    if (value - gap > values.back()) {
      values.push_back(value - gap);
    }
  }
  if (value - 2 > least + 2 && values[values.size() - 2] != value - 2) {
    values.insert(values.end() - 1, value - 2);  // Keeps the parity.
  }
  return values;
}

ShrinkPass smallerShapesPass(const std::vector<Strategy>& strategies) {
  auto shapes = std::make_shared<std::vector<Strategy>>(strategies);
  std::erase_if(*shapes, [](const Strategy& strategy) { return strategy.large; });
  const auto candidates = [shapes](const std::string& input) {
    const auto at = [shapes, limit = numbersIn(input)](std::size_t index) -> std::optional<std::string> {
      const Strategy& strategy = (*shapes)[index % shapes->size()];
      const std::uint64_t seed = seedOfCase(1, index);
      const int largest = largestSizeBelow(strategy, seed, limit);
      if (largest < 0) {
        return std::nullopt;
      }
      // The first rounds stay just below the input, where a shape that needs room most likely still fails.
      const auto round = static_cast<int>(index / shapes->size()) / kDrawsPerSize;
      const int steps_down = std::max(0, round - kSizesPerStrategy / 2);
      Rng rng(seed);
      return strategy.make(rng, largest - largest * steps_down / kSizesPerStrategy);
    };
    return Candidates{shapes->size() * kSizesPerStrategy * kDrawsPerSize, at};
  };
  return {"search smaller shapes afresh", candidates, true};
}

}  // namespace sharklab::generators
