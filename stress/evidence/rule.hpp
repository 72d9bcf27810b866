// Finds the one trait that tells the cases on which a program fails from those on which it passes.
//
// Among hundreds of traits, some fit a sample by chance. So the best is put to a test on new cases, which are
// chosen to catch it out: failing cases are changed until they lose it, and passing ones until they gain it.
// If it does not hold up, those cases help to choose the next.
#pragma once

#include <optional>
#include <set>

#include "generators/rng.hpp"
#include "stress/evidence/eventful.hpp"
#include "stress/evidence/offers.hpp"
#include "stress/evidence/sample.hpp"
#include "stress/evidence/small_runs.hpp"
#include "stress/evidence/trait.hpp"
#include "stress/inspection.hpp"

namespace sharklab::stress {

/// Depends on its arguments alone, since it counts cases and never seconds.
class RuleSearch {
 public:
  RuleSearch(const Judge& judge, const Sample& sample, const SampleOptions& options);

  /// Nothing unless one of them, or its absence, holds up. The cases of earlier calls count too.
  std::optional<Fact> among(const Traits& traits);

 private:
  [[nodiscard]] const Trait* likeliestOf(const Traits& traits) const;
  [[nodiscard]] bool isComparable(const Sampled& sampled) const;
  void challenge(const Trait& trait);
  [[nodiscard]] std::vector<std::string> smallInputs(
      const std::function<bool(const Sampled&)>& is_wanted) const;
  std::optional<Case> ifNewAndSmall(const std::function<std::optional<Case>()>& offer) const;
  void add(Case tried);

  Inputs& inputs_;
  SmallRuns runs_;
  UseOfCases use_;
  Sample cases_;  ///< The sample, and then the new ones.
  std::set<std::string> seen_;
  generators::Rng rng_{3};
  Offers drawn_;
  std::size_t next_drawn_ = 0;
  double runs_left_;
};

}  // namespace sharklab::stress
