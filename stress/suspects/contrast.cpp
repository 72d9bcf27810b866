#include "stress/suspects/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;

constexpr double kMostByChance = 0.05;
constexpr int kLeastPassing = 3;

/// Something that a line does, in one segment and perhaps not in another.
struct Action {
  enum class Kind { kRuns, kLeadsTo, kSkips, kChanges };

  int line = 0;
  Kind kind = Kind::kRuns;
  int next_line = 0;
  std::string_view variable;

  auto operator<=>(const Action&) const = default;

  /// `segments` says in how many it happens.
  [[nodiscard]] std::string text(const std::string& segments) const {
    switch (kind) {
      case Kind::kLeadsTo:
        return tr("it leads to line {} in {}", next_line, segments);
      case Kind::kSkips:
        return tr("its test is false in {}", segments);
      case Kind::kChanges:
        return tr("it changes `{}` in {}", variable, segments);
      default:
        return tr("it runs in {}", segments);
    }
  }
};

/// Compilers may pass through the lines of closing braces, so no other line is named than the source bears
/// out.
void addBranch(const CodeLine& test, int next, std::set<Action>& actions) {
  if (test.statement->child(runner::Node::Role::kBody) == nullptr ||
      test.statement->child(runner::Node::Role::kTest) == nullptr) {
    return;  // A macro hides it.
  }
  const runner::Node& body = *test.statement->child(runner::Node::Role::kBody);
  const runner::Node& first =
      body.kind == runner::Node::Kind::kBlock && !body.children.empty() ? body.children[0] : body;
  const runner::Node* loop = test.statement->enclosing(runner::Node::Kind::kLoop);
  const bool starts_apart = first.line > test.statement->child(runner::Node::Role::kTest)->last_line;
  // A body that only jumps, or only declares, may have no code of its own to be seen.
  const bool is_seen = first.kind != runner::Node::Kind::kJump && first.kind != runner::Node::Kind::kBlock &&
                       first.kind != runner::Node::Kind::kDeclarations;
  if (starts_apart && is_seen && (next < first.line || next > body.last_line)) {
    actions.insert({test.number, Action::Kind::kSkips});
  } else if ((next >= first.line && next <= body.last_line) ||
             (first.word == "continue" && loop != nullptr && next == loop->line)) {
    actions.insert({test.number, Action::Kind::kLeadsTo, next});
  }
}

void addPassages(const Segment& segment, const Outline& outline, std::set<Action>& actions) {
  const runner::Recording& recording = *segment.recording;
  std::set<std::pair<int, int>> edges;
  if (segment.begin == 0 && segment.end == recording.end()) {
    edges = recording.edges;
  }
  for (Moment moment = segment.begin; moment < segment.end; ++moment) {
    edges.insert(
        {recording.visits[moment].line, moment + 1 < segment.end ? recording.visits[moment + 1].line : 0});
  }
  for (const auto& [from, to] : edges) {
    const CodeLine* line = outline.at(from);
    const CodeLine* next = outline.at(to);
    if (line == nullptr) {
      continue;
    }
    actions.insert({line->number});
    if (line->statement->kind == runner::Node::Kind::kIf && next != nullptr && next != line &&
        next->function == line->function) {
      addBranch(*line, next->number, actions);
    }
  }
}

void addChanges(const Segment& segment, const Outline& outline, std::set<Action>& actions) {
  const runner::Recording& recording = *segment.recording;
  for (const runner::Place& place : recording.places) {
    const auto is_of_it = [&](const Access& access) {
      return access.node->word == place.variable && access.kind != Access::Kind::kPasses;
    };
    auto change = std::ranges::upper_bound(place.changes, segment.begin, {}, &runner::ValueChange::moment);
    for (; change != place.changes.end() && change->moment <= segment.end; ++change) {
      const CodeLine* writer = outline.at(recording.writerOf(*change));
      // A plain assignment may give a first value, which is no change.
      if (writer != nullptr && writer->statement->kind != runner::Node::Kind::kLoop &&
          std::ranges::any_of(writer->writes, is_of_it) && std::ranges::any_of(writer->reads, is_of_it)) {
        actions.insert({writer->number, Action::Kind::kChanges, 0, place.variable});
      }
    }
  }
}

}  // namespace

std::map<int, Contrast> contrastOf(std::span<const Segment> segments, const Outline& outline,
                                   SegmentKind kind) {
  std::map<Action, Split> splits;
  std::set<int> recurring;
  for (const Segment& segment : segments) {
    std::set<Action> actions;
    addPassages(segment, outline, actions);
    addChanges(segment, outline, actions);
    for (const Action& action : actions) {
      if (&segment == segments.data()) {
        splits.try_emplace(action);
      }
      if (segment.begin > 0) {
        recurring.insert(action.line);
      }
    }
    for (auto& [action, split] : splits) {
      // What a cut recording lacks would be counted as not done.
      if (!segment.recording->is_cut || action.kind != Action::Kind::kChanges || actions.contains(action)) {
        split.add(segment.failed, actions.contains(action));
      }
    }
  }
  std::map<int, Contrast> contrasts;
  for (const auto& [action, split] : splits) {
    // What runs before the first frame counts to it, and is no more to blame if that one goes wrong.
    if (kind == SegmentKind::kStep && !recurring.contains(action.line)) {
      continue;
    }
    const auto [in_failing, failing, in_passing, passing] = split;
    const double by_chance = std::pow((in_passing + 1.0) / (passing + 2), in_failing);
    const auto known = contrasts.find(action.line);
    if (passing >= kLeastPassing && by_chance <= kMostByChance &&
        split.strength() > (known == contrasts.end() ? 0 : known->second.split.strength())) {
      contrasts[action.line] = {
          split, action.text(kind == SegmentKind::kCase ? tr("{} of {} wrong cases and {} of {} right ones",
                                                             in_failing, failing, in_passing, passing)
                                                        : tr("{} of {} wrong frames and {} of {} right ones",
                                                             in_failing, failing, in_passing, passing))};
    }
  }
  return contrasts;
}

}  // namespace sharklab::stress
