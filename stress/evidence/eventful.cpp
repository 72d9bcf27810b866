#include "stress/evidence/eventful.hpp"

#include <algorithm>

#include "stress/frames.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kCellsOfSmallBoard = 100;

std::size_t cellsOf(const BuiltInProblem* rules, const std::string& input) {
  return rules == nullptr ? 0 : traceOf(*rules, input, rules->quick_rules, 1).frames.front().tiles.size();
}

}  // namespace

UseOfCases::UseOfCases(const BuiltInProblem* rules, const std::string& shrunk)
    : rules_(rules), most_cells_(std::max(kCellsOfSmallBoard, 2 * cellsOf(rules, shrunk))) {}

Use UseOfCases::of(const std::string& input) const {
  if (rules_ == nullptr) {
    return Use::kUseful;
  }
  if (cellsOf(rules_, input) > most_cells_) {
    return Use::kNone;
  }
  const Trace right = traceOf(*rules_, input, rules_->quick_rules, kStepsOfLongRun);
  const auto moves = [](const Followed& one, const Followed& other) {
    return one.shape != Followed::Shape::kNumber && one.name == other.name && one.values != other.values;
  };
  const std::vector<Followed>& start = right.frames.front().followed;
  const bool is_eventful = std::ranges::any_of(right.frames, [&](const Frame& frame) {
    return std::ranges::find_first_of(start, frame.followed, moves) != start.end();
  });
  return right.is_cut ? Use::kLong : (is_eventful || start.empty() ? Use::kUseful : Use::kDull);
}

}  // namespace sharklab::stress
