// For a program that first reads a number of tests, as on SWEA, on a problem that gives none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "task/task.hpp"

namespace sharklab::task {

using Tests = std::vector<std::string>;

/// Empty unless a format describes the inputs, and `text` is a line with a count followed by that many of
/// them.
Tests splitTests(Inputs& inputs, std::string_view text);
std::string joinTests(const Tests& tests);

/// The same cases, each behind a count of 1. A label such as "#1" before an answer is ignored.
Task behindTestCount(Task single);

/// Cases of several tests each, which show state that is not reset between them. Requires a format.
Task severalTests(const Task& single);

}  // namespace sharklab::task
