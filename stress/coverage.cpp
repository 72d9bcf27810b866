#include "stress/coverage.hpp"

#include <algorithm>

#include "support/messages.hpp"

namespace sharklab::stress {

Coverage::Coverage(const BuiltInProblem& problem) : problem_(problem) {
  for (const Event& event : problem_.events) {
    summary_.events.push_back({std::string(event.id), translated(event.description)});
  }
  for (const Quantity& quantity : problem_.quantities) {
    summary_.peaks.push_back({std::string(quantity.id), translated(quantity.description), 0, quantity.extreme,
                              quantity.bound == Quantity::kProven});
  }
}

void Coverage::record(std::string_view input) {
  if (offered_.fetch_add(1, std::memory_order_relaxed) >= kMostCases) {
    return;
  }
  const Facts facts = problem_.measure(input);
  const std::lock_guard lock(mutex_);
  ++summary_.cases;
  for (std::size_t index = 0; index < summary_.events.size(); ++index) {
    summary_.events[index].cases += facts.events[index] ? 1 : 0;
  }
  for (std::size_t index = 0; index < summary_.peaks.size(); ++index) {
    CoverageSummary::Peak& peak = summary_.peaks[index];
    peak.reached = std::max(peak.reached, facts.peaks[index]);
    peak.extreme = peak.proven ? peak.extreme : std::max(peak.extreme, peak.reached);
  }
}

CoverageSummary Coverage::summary() const {
  const std::lock_guard lock(mutex_);
  return summary_;
}

}  // namespace sharklab::stress
