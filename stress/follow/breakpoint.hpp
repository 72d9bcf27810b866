// Points in a program that may stand for a point in the rules' loop.
#pragma once

#include <compare>
#include <map>
#include <vector>

#include "runner/trace/recording.hpp"

namespace sharklab::stress {

struct Breakpoint {
  /// A loop's first line is reached from above once, however often the loop goes round.
  enum class Way { kAny, kFromAbove, kByReturn };

  int line = 0;  ///< 0 is never reached, which leaves the end of the run.
  Way way = Way::kAny;

  auto operator<=>(const Breakpoint&) const = default;
};

/// When one run reaches each of its breakpoints.
class Arrivals {
 public:
  explicit Arrivals(const runner::Recording& recording) {
    using Way = Breakpoint::Way;
    int previous = 0;
    for (runner::Moment moment = 0; moment < recording.end(); ++moment) {
      const auto [line, resumes] = recording.visits[moment];
      moments_[{line, resumes ? Way::kByReturn : Way::kAny}].push_back(moment);
      if (!resumes && previous < line) {
        moments_[{line, Way::kFromAbove}].push_back(moment);
      }
      previous = line;
    }
  }

  [[nodiscard]] const std::vector<runner::Moment>& at(Breakpoint breakpoint) const {
    static const std::vector<runner::Moment> never;
    const auto found = moments_.find(breakpoint);
    return found == moments_.end() ? never : found->second;
  }
  [[nodiscard]] const std::map<Breakpoint, std::vector<runner::Moment>>& all() const { return moments_; }

 private:
  std::map<Breakpoint, std::vector<runner::Moment>> moments_;
};

}  // namespace sharklab::stress
