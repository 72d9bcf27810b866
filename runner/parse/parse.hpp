// Runs the parser of a program's language: Python's `ast`, the JDK's compiler, or libclang.
#pragma once

#include <memory>

#include "runner/parse/tree.hpp"
#include "runner/program.hpp"

namespace sharklab::runner {

/// Of Program::builtText(). Requires canBeTraced(). Throws Error or Interrupted.
std::unique_ptr<const Tree> parse(const Program& program);

}  // namespace sharklab::runner
