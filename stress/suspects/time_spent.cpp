#include "stress/suspects/time_spent.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kLeastStacks = 10;
constexpr double kBusyShare = 0.25;

std::string linesOf(const Statement& statement) {
  return statement.line == statement.last_line ? tr("line {}", statement.line)
                                               : tr("lines {} to {}", statement.line, statement.last_line);
}

/// Each loop and function, with the share of the stacks that hold one of its lines.
std::map<const Statement*, double> sharesOfBlocks(const Stacks& stacks, const SourceOutline& outline) {
  std::map<const Statement*, double> shares;
  for (const std::vector<int>& stack : stacks) {
    std::set<const Statement*> blocks;
    for (const int line : stack) {
      for (const Statement* outer = outline.at(line); outer != nullptr; outer = outer->parent) {
        if (outer->kind == Statement::Kind::kLoop || outer->kind == Statement::Kind::kFunction) {
          blocks.insert(outer);
        }
      }
    }
    for (const Statement* block : blocks) {
      shares[block] += 1.0 / stacks.size();
    }
  }
  return shares;
}

std::vector<SuspectLine> busiestLinesOf(const Stacks& stacks) {
  std::map<int, double> shares;
  for (const std::vector<int>& stack : stacks) {
    shares[stack.empty() ? 0 : stack.front()] += 1.0 / stacks.size();
  }
  shares.erase(0);
  std::vector<std::pair<int, double>> ranked(shares.begin(), shares.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
  std::vector<SuspectLine> lines;
  for (const auto& [line, share] : ranked) {
    if (share >= kBusyShare) {
      lines.push_back({line, "", tr("the run was at this line in {:.0f}% of the samples", 100 * share)});
    }
  }
  return lines;
}

}  // namespace

TimeSpent timeSpentIn(const Stacks& stacks, double seconds, const SourceOutline& outline) {
  if (stacks.size() < kLeastStacks) {
    return {};
  }
  TimeSpent spent{.lines = busiestLinesOf(stacks)};
  // The shortest loop or function that takes most of the time says more than `main` does.
  const Statement* busiest = nullptr;
  const std::map<const Statement*, double> shares = sharesOfBlocks(stacks, outline);
  for (const auto& [block, share] : shares) {
    if (share > 0.5 &&
        (busiest == nullptr || block->last_line - block->line < busiest->last_line - busiest->line)) {
      busiest = block;
    }
  }
  if (busiest == nullptr) {
    return spent;
  }
  const double percent = 100 * shares.at(busiest);
  spent.sentences = tr("Under the tracer, about {:.0f}% of the first {:.1f} s goes to {}.", percent, seconds,
                       linesOf(*busiest));
  if (busiest->kind == Statement::Kind::kLoop) {
    spent.lines.push_back(
        {busiest->line, "", tr("the run was in this loop in {:.0f}% of the samples", percent)});
  }
  return spent;
}

}  // namespace sharklab::stress
