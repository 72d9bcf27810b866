#include "generators/mend.hpp"

namespace sharklab::generators {

void mendAll(InputSpace& space, const Mend& mend) {
  for (Strategy& strategy : space.strategies) {
    strategy.make = [mend, make = strategy.make](Rng& rng, int size) { return mend(make(rng, size)); };
  }
  for (auto* listed : {&space.exhaustive, &space.bounds}) {
    *listed = [mend, at = *listed](std::uint64_t index) { return mend(at(index)); };
  }
  for (ShrinkPass& pass : space.shrink_passes) {
    pass.candidates = [mend, list = pass.candidates](const std::string& input) {
      Candidates all = list(input);
      all.at = [mend, at = all.at](std::size_t index) {
        const std::optional<std::string> candidate = at(index);
        return candidate ? std::optional(mend(*candidate)) : std::nullopt;
      };
      return all;
    };
  }
  // A mended neighbour would differ in more than its description says.
  space.neighbours = [mend, list = space.neighbours](const std::string& input, std::size_t limit) {
    std::vector<std::string> all = list(input, limit);
    std::erase_if(all, [&](const std::string& neighbour) { return mend(neighbour) != neighbour; });
    return all;
  };
}

}  // namespace sharklab::generators
