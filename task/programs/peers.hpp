// With no reference, several programs are each other's oracle.
#pragma once

#include <memory>
#include <vector>

#include "runner/program.hpp"
#include "task/task.hpp"

namespace sharklab::task {

using Peers = std::vector<std::shared_ptr<runner::Program>>;

/// The same task, in which an input with no answer is put to `others`. An output that differs from theirs is
/// a disagreement, unless more programs print it than any other.
Task comparedWith(Task task, Peers others);

}  // namespace sharklab::task
