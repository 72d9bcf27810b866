// Strategies as RapidCheck generators. Apart from input_space.hpp because RapidCheck is slow to compile.
#pragma once

#include <rapidcheck.h>

#include <string>

#include "generators/input_space.hpp"

namespace sharklab::generators {

/// RapidCheck supplies one seed, which feeds a plain PRNG: gen::container is about 60 times slower.
/// `strategy` must outlive the generator.
inline rc::Gen<std::string> genOf(const Strategy& strategy) {
  return [&strategy](rc::Random random, int size) {
    Rng rng(random.next());
    return rc::shrinkable::just(strategy.make(rng, size));
  };
}

}  // namespace sharklab::generators
