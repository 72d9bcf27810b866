// "The solver equals the reference", checkpoint by checkpoint, on every SIMD target that the CPU has.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "stress/problem.hpp"

namespace sharklab::testing {

/// A failure's message ends with the input, as it would be saved.
::testing::AssertionResult agreesOnEveryTarget(const stress::BuiltInProblem& problem,
                                               const std::string& input);

/// The body of a RapidCheck property: draws an input that shrinks, and asserts agreement on it.
void assertSolverEqualsNaive(const stress::BuiltInProblem& problem);

}  // namespace sharklab::testing
