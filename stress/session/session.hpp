#pragma once

#include <filesystem>

#include "runner/compile/compile.hpp"
#include "stress/result.hpp"
#include "stress/settings.hpp"
#include "task/task.hpp"

namespace sharklab::stress {

/// Builds a program, looks for a failure, shrinks it and explains it. Throws Error if the task is at
/// fault, and Interrupted if Ctrl-C comes during the build.
Result testProgram(const std::filesystem::path& path, runner::ProgramOptions options, const Task& task,
                   const Settings& settings);

}  // namespace sharklab::stress
