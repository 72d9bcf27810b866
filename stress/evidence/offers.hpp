// The inputs from which a sample is chosen.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "task/inputs.hpp"

namespace sharklab::stress {

struct Offers {
  std::size_t count = 0;
  /// Depends on the index alone. Nothing for one that gives no valid input.
  std::function<std::optional<Case>(std::size_t index)> at;
};

Offers offersOf(std::vector<Case> cases);
/// The statement's samples and the tests, by size. Saved cases, which have no answer, come and go.
Offers givenCasesOf(const Inputs& inputs);
/// Small cases that owe nothing to a failure.
Offers drawnCasesOf(Inputs& inputs);
/// What each shrink pass makes of it, by turns.
Offers simplerThan(Inputs& inputs, const Case& shrunk);
/// It with one value or one size changed by a step.
Offers singleChangesOf(Inputs& inputs, const Case& shrunk);
/// Random changes to one of `parents`, which may grow meanwhile and must outlive the result.
Offers variationsOf(Inputs& inputs, const std::vector<std::string>& parents);

}  // namespace sharklab::stress
