// Finds the variable through which one test spoils the next.
//
// The last test is traced alone and after the others, and the two runs are walked side by side. What differs
// when the test starts was carried over. It stops mattering once it is set again, and passes its blame on to
// what is computed from it. A variable is named only if it alone is to blame where the runs part, or for the
// wrong number that is printed.
#pragma once

#include <optional>

#include "runner/parse/tree.hpp"
#include "runner/tracer.hpp"
#include "stress/inspection.hpp"
#include "stress/judge/judge.hpp"
#include "task/several_tests.hpp"

namespace sharklab::stress {

/// `of_several` judges several tests at once. It fails on `tests`, each of which passes alone. Throws Error
/// or Interrupted.
std::optional<Fact> variableNotReset(const Judge& of_several, const task::Tests& tests,
                                     runner::Tracer& tracer, const runner::Tree& tree);

}  // namespace sharklab::stress
