#pragma once

#include "problems/built_in.hpp"
#include "stress/problem.hpp"

namespace sharklab::stress {

/// Requires one of builtInProblems().
BuiltInProblem problemOf(const ProblemInfo& info);

/// The same with `inputs` left empty, which is quicker to make and enough to read, solve and replay.
BuiltInProblem problemWithoutGenerators(const ProblemInfo& info);

}  // namespace sharklab::stress
