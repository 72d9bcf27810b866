#pragma once

#include <string>
#include <vector>

#include "cli/stress_options.hpp"
#include "stress/program/challenge.hpp"

namespace sharklab::cli {

/// The cases that run before the search: --input alone, or else the saved ones and --tests. A saved case that
/// is damaged adds a note; any other bad file throws Error.
std::vector<stress::Case> loadFirstCases(const StressOptions& options, const stress::Challenge& challenge,
                                         std::vector<std::string>& notes);

}  // namespace sharklab::cli
