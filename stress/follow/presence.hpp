// A recording holds 0 for what is not there. This tells the two apart, by lengths and by marks of presence.
#pragma once

#include <map>
#include <set>
#include <span>

#include "stress/follow/observe.hpp"
#include "stress/follow/view.hpp"

namespace sharklab::stress {

enum class Holding {
  kValue,
  kNothing,
  kZeroOrNothing,  ///< At a key of a map or a set.
};

/// Of the first run. The others tell what kind of container a variable is, if it stays empty in the first.
class Presence {
 public:
  explicit Presence(std::span<const Observed> runs);

  /// For a place that reads 0 at that moment. Its selector has no running index.
  [[nodiscard]] Holding ofZeroAt(const Selector& place, runner::Moment moment) const;

 private:
  /// Nothing if containers of this kind have no such mark.
  [[nodiscard]] std::optional<std::int64_t> markOf(Selector container, const char* mark,
                                                   runner::Moment moment) const;

  std::set<Selector> kinds_;  ///< Of the marks of all runs, with every index running.
  std::map<Selector, const runner::Place*> marks_;
};

}  // namespace sharklab::stress
