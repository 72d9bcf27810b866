#include "generators/edits.hpp"

#include <algorithm>

namespace sharklab::generators {
namespace {

/// Up to this many numbers, the ordinary passes are quicker than a search among the shapes.
constexpr std::size_t kLargeInput = 60;

/// The largest size at which the strategy, with this seed, gives fewer than `limit` numbers; or -1.
int largestSizeBelow(const Strategy& strategy, std::uint64_t seed, std::size_t limit) {
  int fits = -1;
  for (int too_large = kFullSize + 1; too_large - fits > 1;) {
    const int size = (fits + too_large) / 2;
    Rng rng(seed);
    (countNumbers(strategy.make(rng, size)) < limit ? fits : too_large) = size;
  }
  return fits;
}

/// A round over the shapes for each percentage, at that share of the largest size that gives fewer numbers.
std::function<Candidates(const std::string&)> shapeCandidates(
    const std::shared_ptr<const std::vector<Strategy>>& shapes, const std::vector<int>& percents,
    std::size_t least_numbers) {
  return [=](const std::string& input) {
    const std::size_t limit = countNumbers(input);
    const auto at = [=](std::size_t index) -> std::optional<std::string> {
      const Strategy& strategy = (*shapes)[index % shapes->size()];
      const std::uint64_t seed = seedOfCase(percents.size(), index);
      const int largest = largestSizeBelow(strategy, seed, limit);
      if (largest < 0) {
        return std::nullopt;
      }
      Rng rng(seed);
      return strategy.make(rng, largest * percents[index / shapes->size()] / 100);
    };
    return Candidates{limit > least_numbers ? shapes->size() * percents.size() : 0, at};
  };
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

void addShapePasses(InputSpace& space, std::size_t bold_passes) {
  auto shapes = std::make_shared<std::vector<Strategy>>(space.strategies);
  std::erase_if(*shapes, [](const Strategy& strategy) { return strategy.large; });
  space.shrink_passes.insert(space.shrink_passes.begin() + bold_passes,
                             {"try smaller shapes", shapeCandidates(shapes, {50, 100}, kLargeInput)});
  space.shrink_passes.push_back(
      {"search smaller shapes afresh",
       shapeCandidates(shapes, {100, 100, 100, 100, 100, 100, 100, 90, 80, 70, 50, 30}, 0), true});
}

}  // namespace sharklab::generators
