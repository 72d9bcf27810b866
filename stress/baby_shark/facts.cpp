#include <algorithm>
#include <array>
#include <cstdlib>

#include "stress/baby_shark/parts.hpp"

namespace sharklab::baby_shark {
namespace {

// In the order of kEvents, where the rarer and more telling come first.
enum EventIndex : int {
  kLargestSea,
  kSizeTen,
  kSizeSeven,
  kPreyFreed,
  kEndsWithPreyLeft,
  kPreyBlocked,
  kDetour,
  kTieInRow,
  kTieAcrossRows,
  kEqualInReach,
  kEatsLargest,
  kEatsAll,
  kHemmedIn,
  kNoMeal,
  kSizeFour,
  kSizeThree,
  kSmallestSea,
};
constexpr std::array<stress::Event, 17> kEvents{{
    {"largest-sea", "N is 20"},
    {"size-10", "the shark reaches size 10"},
    {"size-7", "the shark outgrows every fish"},
    {"prey-freed", "prey that was out of reach is eaten later"},
    {"ends-with-prey-left", "the hunt ends with edible fish out of reach"},
    {"prey-blocked", "the shark eats while other prey is out of reach"},
    {"detour", "the path to a meal bends round larger fish"},
    {"tie-in-row", "prey in one row tie for nearest"},
    {"tie-across-rows", "prey in different rows tie for nearest"},
    {"equal-in-reach", "a fish of the shark's own size is no farther than the prey"},
    {"eats-size-6", "a fish of size 6 is eaten"},
    {"eats-all", "every fish is eaten"},
    {"hemmed-in", "the shark cannot move at all"},
    {"no-meal", "nothing is eaten"},
    {"size-4", "the shark grows twice"},
    {"size-3", "the shark grows"},
    {"smallest-sea", "N is 2"},
}};

enum QuantityIndex : int {
  kPathLength,
  kFrontierWidth,
  kTiedPrey,
  kPreyInReach,
  kMeals,
  kSharkSize,
  kSeconds
};
constexpr std::array<stress::Quantity, 7> kQuantities{{
    {"path-length", "path to one meal", 250, false},
    {"frontier-width", "cells at one distance", 64, false},
    {"tied-prey", "prey tied for nearest", 64, false},
    {"prey-in-reach", "prey within reach", 399},
    {"meals", "meals", 399},
    {"shark-size", "shark size", 28},
    {"seconds", "seconds", 1448, false},
}};

class Measurer {
 public:
  void observe(const naive::Step& step) {
    surveySea(step);
    facts.raise(kSharkSize, step.size_after);
    facts.note(kSizeThree, step.size_after >= 3);
    facts.note(kSizeFour, step.size_after >= 4);
    facts.note(kSizeSeven, step.size_after > kFishSize.max);
    facts.note(kSizeTen, step.size_after > kShark);
    if (!step.prey) {
      facts.note(kNoMeal, meals_ == 0);
      facts.note(kEatsAll, meals_ > 0 && std::ranges::max(step.sea.cells) == kEmpty);
      return;
    }
    const Cell prey = *step.prey;
    facts.raise(kMeals, ++meals_);
    facts.raise(kSeconds, step.seconds_after);
    facts.raise(kPathLength, step.distances[prey]);
    facts.note(kDetour, step.distances[prey] >
                            std::abs(prey.row - step.from.row) + std::abs(prey.column - step.from.column));
    facts.note(kPreyFreed, was_blocked_[prey.row * step.sea.side + prey.column]);
    facts.note(kEatsLargest, step.sea[prey] == kFishSize.max);
  }

  stress::Facts facts;

 private:
  void surveySea(const naive::Step& step) {
    const int nearest = step.prey ? step.distances[*step.prey] : kSide.max * kSide.max;
    std::array<int, kSide.max * kSide.max> widths{};
    int in_reach = 0;
    int tied = 0;
    for (int index = 0; index < step.sea.side * step.sea.side; ++index) {
      const int fish = step.sea.cells[index];
      const int distance = step.distances.cells[index];
      const bool edible = fish != kEmpty && fish < step.size;
      if (distance == naive::kUnreachable) {
        was_blocked_[index] = was_blocked_[index] || edible;
        facts.note(step.prey ? kPreyBlocked : kEndsWithPreyLeft, edible);
        continue;
      }
      ++widths[distance];
      in_reach += edible ? 1 : 0;
      facts.note(kEqualInReach, fish == step.size && distance <= nearest);
      // The prey is the first of its distance in reading order, so any later one ties with it.
      if (edible && distance == nearest && ++tied > 1) {
        facts.note(step.sea.cellAt(index).row == step.prey->row ? kTieInRow : kTieAcrossRows);
      }
    }
    facts.note(kHemmedIn, widths[1] == 0);
    facts.raise(kFrontierWidth, std::ranges::max(widths));
    facts.raise(kPreyInReach, in_reach);
    facts.raise(kTiedPrey, tied);
  }

  int meals_ = 0;
  std::bitset<kSide.max * kSide.max> was_blocked_;
};

}  // namespace

std::span<const stress::Event> events() {
  return kEvents;
}

std::span<const stress::Quantity> quantities() {
  return kQuantities;
}

stress::Facts measure(const Input& input, const stress::Run<naive::Step>& run) {
  Measurer measurer;
  measurer.facts.note(kSmallestSea, input.sea.side == kSide.min);
  measurer.facts.note(kLargestSea, input.sea.side == kSide.max);
  run([&](const naive::Step& step) { measurer.observe(step); });
  return measurer.facts;
}

}  // namespace sharklab::baby_shark
