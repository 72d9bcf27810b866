// Things that are true of some cases and not of others, one of which may decide whether a program fails.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "task/case.hpp"

namespace sharklab::stress {

struct Trait {
  std::string clause;                      ///< Goes on from "the cases where", in the user's language.
  std::function<bool(const Case&)> holds;  ///< May throw Error.
  bool is_of_input = false;  ///< Such a trait has no meaning in the rules, and is easily a mere bystander.
};

/// Of two that the cases do not tell apart, the earlier is the one to name.
using Traits = std::vector<Trait>;

/// For a measurement that many traits share: all copies of the result together make it once for each input.
template <class Measure>
auto remembered(Measure measure) {
  using Measured = std::invoke_result_t<Measure, const Case&>;
  return [measure,
          known = std::make_shared<std::map<std::string, Measured>>()](const Case& tried) -> const Measured& {
    const auto found = known->find(tried.input);
    return (found != known->end() ? found : known->emplace(tried.input, measure(tried)).first)->second;
  };
}

}  // namespace sharklab::stress
