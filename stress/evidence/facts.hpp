// What the cases around a failure show, with no look at the program's source.
#pragma once

#include <vector>

#include "stress/evidence/sample.hpp"
#include "stress/inspection.hpp"

namespace sharklab::stress {

/// At most one on the wrong answers, and then at most one on the rule that is involved, for which it runs
/// more cases. `options` are those of the sample. Throws Interrupted.
std::vector<Fact> factsAbout(const Judge& judge, const Sample& sample, const SampleOptions& options);

}  // namespace sharklab::stress
