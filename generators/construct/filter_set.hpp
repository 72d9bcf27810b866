// Runs the filters of one input: keeps each up to date with the passes so far, and knows which of them
// dictate values at present.
#pragma once

#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include "generators/construct/filters.hpp"

namespace sharklab::generators {

class FilterSet {
 public:
  /// The arguments must outlive it.
  FilterSet(Progress& progress, const Chooser& chooser, Rng& rng)
      : progress_(progress), chooser_(chooser), rng_(rng) {}

  /// The condition that the block's current pass breaks. If there is none, the pass is recorded.
  const Expression* refusalOf(int block);

  /// The value that a filter dictates, if any does.
  std::optional<Value> propose(int field, const Allowed& allowed) {
    for (Filter* filter : std::views::reverse(dictating_)) {
      if (const std::optional<Value> proposed = filter->propose(field, allowed)) {
        return proposed;
      }
    }
    return std::nullopt;
  }

  /// To be called before a pass is tried again.
  void rewind();
  /// The filters of this block stop dictating.
  void endRefusals(int block);
  /// To be called when a pass of this block was dropped, with the passes inside it.
  void forgetInside(int block);

 private:
  /// A filter, and how many passes it has recorded.
  struct Running {
    const Expression* condition;
    std::unique_ptr<Filter> filter;
    std::optional<Pass> recorded;
    int refusals = 0;  ///< Of the current pass.
  };

  /// Has recorded the passes before the current one.
  Running& filterOf(const Expression& condition);

  Progress& progress_;
  const Chooser& chooser_;
  Rng& rng_;
  std::vector<Running> filters_;
  std::vector<Filter*> dictating_;
};

}  // namespace sharklab::generators
