#pragma once

#include <filesystem>

#include "runner/compile.hpp"
#include "stress/campaign.hpp"
#include "stress/program/challenge.hpp"
#include "stress/result.hpp"

namespace sharklab::stress {

/// Builds a program, looks for a failure, shrinks it and explains it. Throws Error if the challenge is at
/// fault, and Interrupted if Ctrl-C comes during the build.
Result examineProgram(const std::filesystem::path& path, const runner::ProgramOptions& options,
                      const Challenge& challenge, const Campaign& campaign);

}  // namespace sharklab::stress
