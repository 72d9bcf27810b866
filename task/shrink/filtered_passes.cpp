#include "task/shrink/filtered_passes.hpp"

#include <memory>
#include <unordered_set>

#include "generators/shrink/order.hpp"

namespace sharklab::task {

ShrinkStage filtered(ShrinkStage passes, const std::function<bool(const std::string&)>& is_valid) {
  const auto is_kept = [is_valid, rejected = std::make_shared<std::unordered_set<std::size_t>>()](
                           const std::string& candidate) {
    const std::size_t key = std::hash<std::string>{}(candidate);
    if (!rejected->contains(key) && !is_valid(candidate)) {
      rejected->insert(key);
    }
    return !rejected->contains(key);
  };
  for (generators::ShrinkPass& pass : passes) {
    pass.candidates = [is_kept, unchecked = pass.candidates](const std::string& input) {
      generators::Candidates candidates = unchecked(input);
      candidates.at = [is_kept, at = std::move(candidates.at), input](std::size_t index) {
        std::optional<std::string> candidate = at(index);
        return candidate && generators::isSimpler(*candidate, input) && is_kept(*candidate) ? candidate
                                                                                            : std::nullopt;
      };
      return candidates;
    };
  }
  return passes;
}

}  // namespace sharklab::task
