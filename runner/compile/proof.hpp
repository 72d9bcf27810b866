#pragma once

#include "runner/compile/compile.hpp"

namespace sharklab::runner {

/// Builds and runs the language's known-good program with these options, once per process. Throws
/// CompileError if that fails, since no result of the user's program could then be held against it.
void proveToolchain(const Language& language, const ProgramOptions& options);

}  // namespace sharklab::runner
