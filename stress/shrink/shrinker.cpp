#include "stress/shrink/shrinker.hpp"

#include "generators/rapidcheck_gen.hpp"
#include "stress/shrink/property.hpp"

namespace sharklab::stress {

Shrunk shrink(const std::string& failing, std::span<const generators::ShrinkPass> passes,
              const std::function<bool(const std::string&)>& still_fails,
              const std::function<bool()>& should_stop,
              const std::function<bool(std::string_view, std::string_view)>& is_simpler) {
  Shrunk shrunk;
  const auto must_stop = [&] {
    shrunk.finished = shrunk.finished && !(should_stop && should_stop());
    return !shrunk.finished;
  };
  const auto holds = [&](const std::string& input) {
    if (input == failing) {
      return false;  // The caller has seen it fail, and a flaky failure may not show again.
    }
    ++shrunk.trials;
    return !still_fails(input);
  };
  const rc::Gen<std::string> tree =
      rc::fn::constant(generators::shrinkTree(failing, {passes, must_stop, is_simpler}));
  shrunk.input = falsify(holds, tree, /*seed=*/0).value();
  return shrunk;
}

}  // namespace sharklab::stress
