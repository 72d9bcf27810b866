// Inputs whose answers are known from outside the project: the samples, and cases that broke real programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/problem_info.hpp"

namespace sharklab::testing {

struct KnownCase {
  std::string input;
  Answer answer;
};

/// "2/9 0/0 0" becomes three lines.
std::string lines(std::string_view slashed);

std::vector<KnownCase> knownCases(const ProblemInfo& problem);

}  // namespace sharklab::testing
