#include "bench/timing/fixed_workload.hpp"

#include <array>
#include <cstdint>
#include <numeric>

namespace sharklab::bench {
namespace {

/// An insertion sort of pseudo-random numbers: arithmetic, cached memory and unpredictable branches, as in
/// the simulations. It uses no library code, which could change.
[[gnu::noinline, gnu::aligned(64)]] Answer sortSomeNumbers(std::uint64_t seed) {
  std::array<std::uint32_t, 64> sorted{};
  for (std::size_t count = 0; count < sorted.size(); ++count) {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    const auto value = static_cast<std::uint32_t>(seed >> 32);
    std::size_t place = count;
    for (; place > 0 && sorted[place - 1] > value; --place) {
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = value;
  }
  return sorted[sorted.size() / 2];
}

}  // namespace

Lineup fixedWorkload() {
  auto seeds = std::make_shared<std::vector<std::uint64_t>>(2048);
  std::iota(seeds->begin(), seeds->end(), 0);
  return {.problem = "machine",
          .workload = "workload",
          .inputs = seeds->size(),
          .contenders = {contenderOver<std::uint64_t>(seeds, {.role = "fixed"}, sortSomeNumbers)}};
}

}  // namespace sharklab::bench
