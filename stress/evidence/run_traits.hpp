// What happens in the right run of a case, and what comes of it.
#pragma once

#include "stress/evidence/sample.hpp"
#include "stress/evidence/trait.hpp"

namespace sharklab::stress {

/// That an event of the rules occurs. `rules` must outlive the result.
Traits eventTraits(const BuiltInProblem& rules);

/// That the right answer is that of the shrunk case, if that is one word. `oracle` must outlive the result.
Traits answerTraits(Oracle& oracle, const Case& shrunk);

/// That a line of the reference runs. None unless the reference is a program that can be traced. Builds it
/// anew. Throws Error, as the traits do, if tracing takes too many steps.
Traits branchTraits(const Oracle& oracle, const Sample& sample);

}  // namespace sharklab::stress
