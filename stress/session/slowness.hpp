// What is said about a program that goes over a limit.
#pragma once

#include <string>
#include <vector>

#include "runner/program.hpp"
#include "stress/judge/judge.hpp"

namespace sharklab::stress {

/// For when another failure is reported.
Note noteOnLimit(const Failure& over_limit);

/// For a time limit on a large input: how the program does on an ordinary one, and under PyPy.
Notes notesOnSlowness(const Judge& judge, const runner::Program& program, const Case& slow);

}  // namespace sharklab::stress
