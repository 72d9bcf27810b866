// Finds out why a program fails on its shrunk case.
#pragma once

#include "runner/program.hpp"
#include "stress/result.hpp"
#include "stress/session/minimize.hpp"
#include "stress/settings.hpp"

namespace sharklab::stress {

/// What is known without another run: the source, the prints, and the line of a crash or of a sanitizer's
/// finding.
Inspection untracedRun(const runner::Program& program, const Trial& failure, const runner::Fault& finding);

/// Adds to the result's inspection, and gives it an explanation. A step that fails costs a note.
void explainFailure(const Judge& judge, runner::Program& program, const Minimized& minimized,
                    const Settings& settings, Result& result);

}  // namespace sharklab::stress
