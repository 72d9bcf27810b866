#include "problems/teen_shark.hpp"

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/draw.hpp"
#include "generators/shapes/shapes.hpp"
#include "support/messages.hpp"

namespace sharklab::teen_shark {
namespace {

using namespace generators;

// A random game is over in a few moves, so these grids were found by simulated annealing. A cell is a letter
// for the fish, with a for 1, and its direction.

/// The shark's choices make a tree of 217 to 652 positions.
constexpr std::array kLargeTrees{
    "d5h5p2m8b2o6c3g6e8l1j2f1i3n3a1k8", "m5f7h2b8d2o1a3l2k4i1g7n6j3p7e2c6",
    "d5f8c1g4b3j6o3a7m4n7k3h1i4l7p8e4", "p6m7a1e6h3n4b1l2c2d8o1j2g5i4k6f8",
    "e6o6n7a5m5l5f4j6k5h5d3i2c3g1p1b7", "o5g1b3h6l5p5m7f1k6n1c8e7a6i2j2d7",
    "p5k8g1n8b7f7l1o2m7h1e7c7d3j3i1a1", "b6e5o6h3c8i5n5p7l2g5f1j8m4d3k3a7",
    "o5k7i7a1h3c1l2d2n2j3g1m4f8e8b8p6", "k5j1g2a6h1e1o5f5l6i6m2n1b2d3p5c1",
    "l6c8f6b8k7a5i3d3o5j4g5m7e7p7n5h6", "n5f6d8b1k4a8p6h4o2m2l4j2e7i6c6g8",
    "a6b8h7m6d1e4o7p4f1n5j2i4c8l3k1g4", "g6b2a8j6m7k3e3i1l1n4o5d8h1p4c6f3",
    "h6k1d2g2a1e4o5p7l4n3c5j7i7m3f1b1", "l5n8j1o8m1p2f8i6d8h2k8e6b4g4c2a1",
    "g6n7o2f1l6i5c2e6k2j5m5b8a7d7p1h7", "i5m1n7e1a8p5d2g2k6l1h2o1b2f5c1j5",
    "j5m4g3d4c1e7p6n5o4h2b2k8f8i3a4l2", "h5o7m8a3d4b8e2n3k4f8p7g6i7l8j5c4",
    "m5a6j1n2p7f5k8g6e7d8c5o1i5b7l6h1", "c5j3n6m2b3e4o5g3h8p7k4l7a5f3i1d5",
    "n5k6e7h7l5b8j3d4g6c1m2p8a6f7o2i6", "b5m3a6j2d8g6h6c6l7p6f2o1k2n6i1e7",
};
/// The shark can eat all 16 fish.
constexpr std::array kFeasts{
    "k5m4a1i8g7e7d4o7p4n5j1b7c2h6f2l7", "b6o8n5h4d2m2p3j6e6k4c3f4l3g6i8a2",
    "h6k1b6j2n7p3i8l7a5f1m3o6e8g1c7d1", "a6o5g3f2p6i6m1c4j8b4k3e2n7d7l5h7",
    "c6i6l1g1n2m7o5e8h2k4d7a4j5p8b1f4", "d6l4g1k1f5o5a2p6e7n5m8b6c3j1i3h7",
    "h6k5n3j8c2o8a1i4m1f1d1e1b4p8g5l2", "b6o7c1f5d2g3m3k3a8j4e5l4p1h4n7i4",
};

constexpr Range kAnyDirection{1, kDirections};

Input decoded(std::string_view record) {
  Input input;
  for (Fish& fish : input.fish.cells) {
    fish = {record[0] - 'a' + 1, record[1] - '0'};
    record.remove_prefix(2);
  }
  return input;
}

Input largeTree(Rng& rng, int /*size*/) {
  return decoded(rng.pick(kLargeTrees));
}

Input feast(Rng& rng, int /*size*/) {
  return decoded(rng.pick(kFeasts));
}

/// Small changes leave many of the long games, but end them in other ways.
Input longGame(Rng& rng, int size) {
  Input input = rng.chance(75) ? largeTree(rng, size) : feast(rng, size);
  std::vector<Fish>& fish = input.fish.cells;
  const int turned = rng.in({1, kFishCount - 1});
  fish[turned].direction = rng.in(kAnyDirection);
  const int renumbered = rng.below(kFishCount);
  std::swap(fish[renumbered].number, fish[rng.below(kFishCount)].number);
  return input;
}

Input shuffledFish(Rng& rng, int /*size*/) {
  Input input;
  for (int index = 0; index < kFishCount; ++index) {
    input.fish.cells[index] = {index + 1, rng.in(kAnyDirection)};
  }
  rng.shuffle(input.fish.cells);
  return input;
}

/// Only down, down-right and right lead out of the first corner.
Input openStart(Rng& rng, int size) {
  Input input = shuffledFish(rng, size);
  input.fish.cells.front().direction = rng.in({5, 7});
  return input;
}

Input shoal(Rng& rng, int size) {
  Input input = openStart(rng, size);
  const int direction = rng.in(kAnyDirection);
  for (int index = 1; index < kFishCount; ++index) {
    input.fish.cells[index].direction = direction;
  }
  return input;
}

/// A fish whose number is taken gets the lowest that no fish has.
void makeNumbersDiffer(Input& input) {
  std::array<bool, kFishCount + 1> is_taken{};
  for (Fish& fish : input.fish.cells) {
    fish.number = std::exchange(is_taken[fish.number], true) ? 0 : fish.number;
  }
  int unused = 1;
  for (Fish& fish : input.fish.cells) {
    for (; fish.number == 0; ++unused) {
      fish.number = is_taken[unused] ? 0 : unused;
    }
  }
}

}  // namespace

void addShapes(Shapes& shapes) {
  shapes.mendWith<Input>(makeNumbersDiffer);
  shapes.add({"uniform", tr("the fish in any order, facing any way"), written(shuffledFish)});
  shapes.add(slowest("worst-case", tr("hundreds of positions to search"), written(largeTree)));
  shapes.add({"open-start", tr("a shark that can leave its first cell"), written(openStart), 8});
  shapes.add({"shoal", tr("fish that all face one way"), written(shoal), 2});
  shapes.add({"long-game", tr("many choices, and games of many moves"), written(longGame), 6});
  shapes.add({"feast", tr("a game in which every fish is eaten"), written(feast)});
}

}  // namespace sharklab::teen_shark
