#include "stress/problem.hpp"

#include <algorithm>

#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {

std::optional<Mismatch> mismatchOf(std::string expected, std::string actual) {
  if (expected == actual) {
    return std::nullopt;
  }
  return Mismatch{tr("the answer"), std::move(expected), std::move(actual)};
}

const Mistake* Problem::findMistake(std::string_view id) const {
  const auto found = std::ranges::find(mistakes, id, &Mistake::id);
  return found == mistakes.end() ? nullptr : &*found;
}

std::string Problem::witnessOf(const Mistake& mistake) const {
  return mistake.witness.empty() ? "" : canonical(replaceAll(mistake.witness, "/", "\n"));
}

std::vector<Variation> Problem::variations() const {
  std::vector<Variation> all;
  for (const Mistake& mistake : mistakes) {
    for (const Variant& form : mistake.variants) {
      all.push_back({&mistake, &form});
    }
  }
  return all;
}

std::optional<std::string> Problem::runMistaken(std::string_view input, Variation variation) const {
  try {
    return run(*variation.variant->rules(), input);
  } catch (const Breakdown&) {
    return std::nullopt;
  }
}

bool Problem::shows(Variation variation, std::string_view input) const {
  return runMistaken(input, variation) != solve(input);
}

Facts Problem::measure(std::string_view input) const {
  Facts facts;
  const std::unique_ptr<Simulation> rules = quick_rules();
  rules->observer.facts = &facts;
  run(*rules, input);
  return facts;
}

}  // namespace sharklab::stress
