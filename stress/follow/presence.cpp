#include "stress/follow/presence.hpp"

#include <algorithm>

namespace sharklab::stress {
namespace {

Selector withIndicesRunning(Selector selector) {
  std::ranges::replace_if(
      selector.path, [](const std::string& step) { return indexIn(step).has_value(); }, "*");
  return selector;
}

}  // namespace

Presence::Presence(std::span<const Observed> runs) {
  for (const Observed& run : runs) {
    for (const runner::Place& place : run.recording.places) {
      if (place.path.empty() || (place.path.back() != "#" && place.path.back() != "?")) {
        continue;
      }
      const Selector mark{place.scope, place.variable, place.path};
      kinds_.insert(withIndicesRunning(mark));
      if (&run == &runs.front()) {
        marks_[mark] = &place;
      }
    }
  }
}

std::optional<std::int64_t> Presence::markOf(Selector container, const char* mark,
                                             runner::Moment moment) const {
  container.path.emplace_back(mark);
  if (const auto found = marks_.find(container); found != marks_.end()) {
    return found->second->valueAt(moment);
  }
  return kinds_.contains(withIndicesRunning(container)) ? std::optional(0) : std::nullopt;
}

Holding Presence::ofZeroAt(const Selector& place, runner::Moment moment) const {
  Holding holding = Holding::kValue;
  Selector container{place.scope, place.variable};
  for (const std::string& step : place.path) {
    const std::optional<int> index = indexIn(step);
    const std::optional<std::int64_t> length = markOf(container, "#", moment);
    const std::optional<std::int64_t> is_there = markOf(container, "?", moment);
    if (is_there == 1) {
      holding = index ? Holding::kZeroOrNothing : Holding::kValue;
    } else if (index && length ? *index >= *length : is_there == 0 && step != "#") {
      return Holding::kNothing;
    } else if (length > 0) {
      holding = Holding::kValue;
    }
    container.path.push_back(step);
  }
  return holding;
}

}  // namespace sharklab::stress
