// The built-in problems, for tests that run once for each.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "stress/built_in.hpp"

namespace sharklab::stress {

class EachProblem : public ::testing::TestWithParam<const ProblemInfo*> {
 protected:
  BuiltInProblem problem = problemOf(*GetParam());
};

#define INSTANTIATE_FOR_EACH_PROBLEM(suite)                                         \
  INSTANTIATE_TEST_SUITE_P(Problems, suite, ::testing::ValuesIn(builtInProblems()), \
                           [](const auto& subject) { return std::string(subject.param->id); })

/// For a test that needs one problem as its example.
inline BuiltInProblem problemNumbered(std::string_view id) {
  const auto& all = builtInProblems();
  return problemOf(*all.at(std::ranges::find(all, id, &ProblemInfo::id) - all.begin()));
}

}  // namespace sharklab::stress
