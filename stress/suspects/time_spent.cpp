#include "stress/suspects/time_spent.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kLeastStacks = 10;
constexpr std::size_t kMostBusyLines = 3;
constexpr double kBusyShare = 0.1;

std::string linesOf(const Statement& statement) {
  return statement.line == statement.last_line ? tr("line {}", statement.line)
                                               : tr("lines {} to {}", statement.line, statement.last_line);
}

/// The loop that holds all that runs of the outermost call which does more than wait for another.
const Statement* loopRound(const std::set<const Statement*>& running, const std::vector<int>& stack,
                           const SourceOutline& outline) {
  for (const int line : stack | std::views::reverse) {
    const Statement* here = outline.at(line);
    const auto holds_all = [&](const Statement* loop) {
      return std::ranges::all_of(running, [&](const Statement* other) {
        // A closing brace stands after the last line that a loop encloses.
        return other->function != here->function || other->kind == Statement::Kind::kNothing ||
               other->kind == Statement::Kind::kFunction || loop->encloses(other->line);
      });
    };
    if (here == nullptr || !running.contains(here)) {
      continue;
    }
    for (const Statement* loop = here; loop != here->function; loop = loop->parent) {
      if (loop->kind == Statement::Kind::kLoop && holds_all(loop)) {
        return loop;
      }
    }
    return nullptr;
  }
  return nullptr;
}

}  // namespace

std::optional<TimeSpent> endlessLoopOf(const Stacks& stacks, const runner::Recording& start,
                                       const SourceOutline& outline) {
  std::set<const Statement*> running;
  for (const runner::Visit& visit : std::span(start.visits).subspan(start.visits.size() / 2)) {
    running.insert(outline.at(visit.line));
  }
  running.erase(nullptr);
  const Statement* loop = stacks.empty() ? nullptr : loopRound(running, stacks.back(), outline);
  const auto is_in_loop = [&](const std::vector<int>& stack) {
    return std::ranges::any_of(stack,
                               [&](int line) { return line >= loop->line && line <= loop->last_line + 1; });
  };
  // A loop over a range or a collection is long rather than endless.
  if (loop == nullptr || (loop->names.contains("for") && loop->names.contains("in")) ||
      !std::ranges::all_of(std::span(stacks).subspan(stacks.size() / 2), is_in_loop)) {
    return std::nullopt;
  }
  // No trace can prove more: it misses floats, iterators and some containers.
  return TimeSpent{
      tr("It seems to loop for ever in {}: even on this small input, the loop did not end.", linesOf(*loop)),
      {{loop->line, "", tr("this loop did not end in time")}}};
}

int exitLineOf(const runner::Recording& recording, runner::Moment inside, const SourceOutline& outline) {
  const Statement* last = outline.at(recording.visits.back().line);
  const Statement* loop = nullptr;
  int exit_line = 0;
  for (const runner::Visit& visit : std::span(recording.visits).subspan(inside)) {
    const Statement* here = outline.at(visit.line);
    if (here == nullptr || last == nullptr || here->function != last->function ||
        here->kind == Statement::Kind::kNothing) {
      continue;
    }
    if (loop == nullptr) {
      for (const Statement* outer = here; outer != here->function; outer = outer->parent) {
        loop = outer->kind == Statement::Kind::kLoop ? outer : loop;
      }
    }
    if (loop == nullptr || !loop->encloses(here->line)) {
      break;
    }
    exit_line = here == loop || here->kind == Statement::Kind::kBranch ? here->line : exit_line;
  }
  return exit_line;
}

TimeSpent busiestLinesOf(const Stacks& stacks, const SourceOutline& outline) {
  std::map<int, double> own_shares;
  std::map<const Statement*, double> loop_shares;
  for (const std::vector<int>& stack : stacks) {
    std::set<const Statement*> loops;
    for (const int line : stack) {
      for (const Statement* outer = outline.at(line); outer != nullptr; outer = outer->parent) {
        loops.insert(outer->kind == Statement::Kind::kLoop || outer->kind == Statement::Kind::kFunction
                         ? outer
                         : nullptr);
      }
    }
    for (const Statement* loop : loops) {
      loop_shares[loop] += 1.0 / stacks.size();
    }
    own_shares[stack.empty() ? 0 : stack.front()] += 1.0 / stacks.size();
  }
  loop_shares.erase(nullptr);
  own_shares.erase(0);
  if (stacks.size() < kLeastStacks || loop_shares.empty()) {
    return {};
  }
  // The shortest loop or function that takes most of the time says more than `main` does.
  const auto [busiest, share] = *std::ranges::max_element(loop_shares, {}, [](const auto& entry) {
    return entry.second > 0.5 ? std::pair(1.0, entry.first->line - entry.first->last_line)
                              : std::pair(entry.second, 0);
  });
  TimeSpent spent{busiest->name.empty() ? tr("About {:.0f}% of the time goes to the loop, in {}.",
                                             100 * share, linesOf(*busiest))
                                        : tr("About {:.0f}% of the time goes to `{}`, in {}.", 100 * share,
                                             busiest->name, linesOf(*busiest))};
  std::vector<std::pair<int, double>> lines(own_shares.begin(), own_shares.end());
  std::ranges::stable_sort(lines, std::greater(), [](const auto& entry) { return entry.second; });
  for (const auto& [line, own] : lines | std::views::take(kMostBusyLines)) {
    if (own >= kBusyShare) {
      spent.lines.push_back({line, "", tr("it takes about {:.0f}% of the time", 100 * own)});
    }
  }
  return spent;
}

}  // namespace sharklab::stress
