#pragma once

#include <string>
#include <vector>

#include "stress/judge/judge.hpp"
#include "stress/result.hpp"

namespace sharklab::stress {

struct Minimized {
  Trial trial;
  Counterexample counterexample;
  Notes notes;
  std::vector<std::string> trail;  ///< The last inputs that failed on the way, and the last that did not.
};

/// Shrinks a failure, keeping its kind. The result has failed in a fresh process under the full limits, and
/// the task has confirmed it. Ctrl-C or the end of the budget gives the best such case so far.
Minimized minimize(const Judge& judge, const Failure& failure, double budget_seconds);

}  // namespace sharklab::stress
