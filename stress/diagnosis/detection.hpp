// Measures the generators and the shrinker against the catalogue, with each mistake standing in for a
// program.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "stress/problem.hpp"
#include "stress/shrink/shrinker.hpp"

namespace sharklab::stress {

struct Detection {
  std::uint64_t cases = 0;  ///< Up to and including the one that failed.
  std::string input;
};

enum class Mix { kDefault, kUniform };

/// The first of `most_cases` cases on which each variation fails, in the order given.
std::vector<std::optional<Detection>> detect(const BuiltInProblem& problem,
                                             std::span<const Variation> variations, Mix mix,
                                             std::uint64_t seed, std::uint64_t most_cases);

/// Shrinks as `stress` does.
Shrunk shrinkFor(const BuiltInProblem& problem, Variation variation, const std::string& failing_input);

}  // namespace sharklab::stress
