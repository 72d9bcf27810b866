// Strategies built on records.txt, which holds for every N the seas that a search found to be most extreme.
// To search again: cmake --build build --target climb_baby_shark, and save what that program prints.
#pragma once

#include "generators/rng.hpp"
#include "problems/baby_shark.hpp"

namespace sharklab::baby_shark {

Input longPath(generators::Rng& rng, int size);
Input wideFrontier(generators::Rng& rng, int size);
Input manyTies(generators::Rng& rng, int size);
Input longHunt(generators::Rng& rng, int size);

}  // namespace sharklab::baby_shark
