// Compares what a program printed with the right answers, for a way in which it is wrong each time.
#pragma once

#include <optional>
#include <span>

#include "stress/evidence/sample.hpp"
#include "stress/inspection.hpp"

namespace sharklab::stress {

/// It holds of the shrunk case. Requires that each case has only one right answer. `constants` are the
/// numbers in the programs' sources, of which one may be the modulus.
std::optional<Fact> whatAnswersShow(const Sample& sample, std::span<const std::int64_t> constants = {});

}  // namespace sharklab::stress
