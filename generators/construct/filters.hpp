// Meets `distinct` and the conditions on graphs pass by pass. A pass that breaks one is drawn again, and if
// that does not help at once, the filter dictates its values. So a full board or a permutation takes linear
// time.
#pragma once

#include <memory>
#include <optional>

#include "generators/construct/progress.hpp"
#include "generators/rng.hpp"

namespace sharklab::generators {

/// Serves one pass of the condition's scope. Each function is about the current pass of the walked block.
class Filter {
 public:
  virtual ~Filter() = default;

  virtual bool accepts() = 0;
  /// Requires that accepts() was the last call.
  virtual void record() = 0;
  /// Prepares the values that it will propose for the next try.
  virtual void redirect() = 0;
  /// Makes it propose the same values again.
  virtual void rewind() {}
  /// Nothing for a field that is not its concern.
  virtual std::optional<Value> propose(int field, const Allowed& allowed) = 0;
};

/// Null where the condition needs no filter. The arguments must outlive it.
std::unique_ptr<Filter> filterFor(const Expression& condition, Progress& progress, const Chooser& chooser,
                                  Rng& rng);

}  // namespace sharklab::generators
