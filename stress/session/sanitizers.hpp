// Both functions require a language with a sanitized build.
#pragma once

#include <memory>

#include "runner/program.hpp"
#include "stress/judge/judge.hpp"
#include "stress/result.hpp"

namespace sharklab::stress {

/// Null, with a note in `result`, if it does not build or the sanitizers do not work here.
std::unique_ptr<runner::Program> buildSanitized(const runner::Program& program, Result& result);

/// Adds to the result's counterexample what the sanitizers find on it. An optimized build does not say where
/// it went out of bounds. Returns that finding, if any.
runner::Fault locateWithSanitizers(const Judge& judge, const runner::Program& program, const Trial& failure,
                                   Result& result);

}  // namespace sharklab::stress
