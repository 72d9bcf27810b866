#pragma once

#include "task/spec.hpp"
#include "task/task.hpp"

namespace sharklab {

/// Builds the problem's programs, reads its files, and checks that they fit each other. Throws Error or
/// Interrupted.
Task makeTask(TaskSpec spec);

}  // namespace sharklab
