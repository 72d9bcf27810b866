#include "problems/duplication.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "problems/duplication/population.hpp"
#include "support/messages.hpp"

namespace sharklab::duplication {
namespace {

using namespace generators;

/// From a random search: the inputs with the most moves of a fish in all, 3.3 to 3.8 million.
constexpr std::array kLongestRuns{
    "10 54  1 3 3  2 3 5  2 2 5  2 3 5  2 3 5  2 2 5  2 3 5  2 3 5  1 3 3  2 3 5  3 2",
    "10 51  1 3 6  1 4 8  1 3 4  1 3 4  1 3 6  1 4 8  1 3 6  1 4 8  1 4 8  1 3 4  4 3",
    "10 56  1 2 6  1 4 7  1 3 3  2 3 5  1 2 6  1 2 6  1 2 6  1 2 6  1 2 6  1 2 6  3 2",
    "10 52  2 2 5  1 1 6  2 2 5  2 2 5  1 1 6  2 2 5  2 2 5  1 1 6  2 2 5  2 2 5  4 1",
    "10 51  1 2 5  1 3 3  2 3 5  2 3 5  2 3 5  1 2 5  1 2 5  2 3 5  1 3 3  1 3 3  4 3"};

/// From the same search: these end with exactly kMostFish.
constexpr std::array kFullestGrids{
    "10 25  1 2 3  4 1 3  4 3 8  4 3 8  2 4 3  4 3 8  4 1 3  4 3 8  4 3 8  4 3 8  3 3",
    "10 25  3 2 5  4 1 3  1 2 3  2 4 4  1 2 3  1 2 3  3 2 5  1 2 3  1 2 3  1 2 3  3 1"};

Input shuffled(const char* record, Rng& rng) {
  Input input = Input::readUnchecked(record);
  rng.shuffle(input.fish);
  return input;
}

Input longestRun(Rng& rng, int /*size*/) {
  return shuffled(rng.pick(kLongestRuns), rng);
}

Input fullestGrid(Rng& rng, int /*size*/) {
  return shuffled(rng.pick(kFullestGrids), rng);
}

/// The fish grow exponentially with the rounds, so a small size must allow only a few.
int mostRounds(int size) {
  constexpr int kAtLeast = 8;
  return kAtLeast + (kRounds.max - kAtLeast) * size * size / (kFullSize * kFullSize);
}

Cell anyCell(Rng& rng) {
  const int index = rng.below(kSide * kSide);
  return {index / kSide, index % kSide};
}

Input ofKinds(Rng& rng, int kinds, int count, int rounds) {
  Input input{rounds, {}, anyCell(rng)};
  for (int index = 0; index < count; ++index) {
    Fish fish = index < kinds ? Fish{anyCell(rng)} : rng.pick(input.fish);
    fish.direction = index < kinds ? rng.in(kDirection) : fish.direction;
    input.fish.push_back(fish);
  }
  return input;
}

/// Fish that are all alike move as one. About three times in four the shark eats them all in every round.
Input oneShoal(Rng& rng, int size) {
  return ofKinds(rng, 1, rng.in({1, scaled(kFirstFish, size)}), mostRounds(size));
}

Input fewShoals(Rng& rng, int size) {
  const int kinds = rng.in({2, 3});
  const int count = rng.in({2, scaled({3, kFirstFish.max}, size)});
  return ofKinds(rng, kinds, count, rng.in({3, mostRounds(size)}));
}

void lowerRounds(Input& input) {
  input.rounds = roundsWithinLimit(input);
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.adjustToSize<Input>(Input::readUnchecked, [](Input& input, int size) {
    input.rounds = 1 + (input.rounds - 1) % mostRounds(size);
  });
  shapes.add(slowest("worst-case", tr("over 50 rounds of slow growth, to nearly 1,000,000 fish"),
                     written(longestRun)));
  shapes.add(slowest("maximum", tr("ten uniform fish, for as many rounds as the limit on fish allows"),
                     shapes.of({Sizes::kLargest, Fill::kUniform, {}, {{"S", Fill::kHighest}}})));
  shapes.add(slowest("million", tr("exactly 1,000,000 fish at the end"), written(fullestGrid)));
  shapes.add({"one-shoal", tr("fish that are all alike, which the shark can hold down for 100 rounds"),
              written(oneShoal), 3});
  shapes.add({"few-shoals", tr("two or three kinds of fish, which multiply slowly"), written(fewShoals), 3});
  shapes.mendWith<Input>(lowerRounds);
}

}  // namespace sharklab::duplication
