#include "stress/suspects/time_spent.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "runner/hot_lines.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kLeastStacks = 10;
constexpr double kBusyShare = 0.25;

std::string linesOf(const runner::Node& statement) {
  return statement.line == statement.last_line ? tr("line {}", statement.line)
                                               : tr("lines {} to {}", statement.line, statement.last_line);
}

/// Of a loop or a function.
struct BlockTime {
  double share = 0;       ///< Of the stacks that hold one of its lines.
  int blocks_inside = 0;  ///< Summed over those stacks.
};

std::map<const runner::Node*, BlockTime> timesOfBlocks(const Stacks& stacks, const Outline& outline) {
  std::map<const runner::Node*, BlockTime> times;
  for (const std::vector<int>& stack : stacks) {
    std::set<const runner::Node*> inner;
    for (const int line : stack) {
      const CodeLine* code = outline.at(line);
      for (const runner::Node* outer = code != nullptr ? code->statement : nullptr; outer != nullptr;
           outer = outer->parent) {
        const bool is_block =
            outer->kind == runner::Node::Kind::kLoop || outer->kind == runner::Node::Kind::kFunction;
        if (is_block && inner.insert(outer).second) {
          times[outer].share += 1.0 / stacks.size();
          times[outer].blocks_inside += static_cast<int>(inner.size()) - 1;
        }
      }
    }
  }
  return times;
}

std::vector<SuspectLine> busiestLinesOf(const Stacks& stacks) {
  std::vector<SuspectLine> lines;
  for (const runner::HotLine& hot : runner::linesByShare(stacks, kBusyShare)) {
    lines.push_back(
        {hot.line, "", tr("the run was at this line in {:.0f}% of the samples", 100 * hot.share)});
  }
  return lines;
}

}  // namespace

TimeSpent timeSpentIn(const Stacks& stacks, double seconds, double least_share, const Outline& outline) {
  if (stacks.size() < kLeastStacks) {
    return {};
  }
  TimeSpent spent{.lines = busiestLinesOf(stacks)};
  std::map<const runner::Node*, BlockTime> times = timesOfBlocks(stacks, outline);
  std::erase_if(times, [&](const auto& entry) { return entry.second.share <= least_share; });
  if (times.empty()) {
    return spent;
  }
  // The innermost loop or function that takes most of the time says more than `main` does.
  const auto [busiest, time] = *std::ranges::min_element(times, {}, [](const auto& entry) {
    return std::pair(entry.second.blocks_inside / entry.second.share, entry.first->line);
  });
  const double percent = 100 * time.share;
  spent.sentences = tr("Under the tracer, about {:.0f}% of the first {:.1f} s goes to {}.", percent, seconds,
                       linesOf(*busiest));
  if (busiest->kind == runner::Node::Kind::kLoop) {
    spent.lines.push_back(
        {busiest->line, "", tr("the run was in this loop in {:.0f}% of the samples", percent)});
  }
  return spent;
}

}  // namespace sharklab::stress
