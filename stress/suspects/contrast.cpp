#include "stress/suspects/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;

/// What half of the right cases do, one wrong case does too by mere chance.
constexpr double kMostByChance = 0.2;

/// Something that a statement does, in one segment and perhaps not in another.
struct Action {
  enum class Kind { kRuns, kLeadsTo, kChanges };

  const Statement* statement = nullptr;
  Kind kind = Kind::kRuns;
  int next_line = 0;
  std::string_view variable;

  auto operator<=>(const Action&) const = default;

  /// `segments` says in how many it happens.
  [[nodiscard]] std::string text(const std::string& segments) const {
    switch (kind) {
      case Kind::kLeadsTo:
        return tr("it leads to line {} in {}", next_line, segments);
      case Kind::kChanges:
        return tr("it changes `{}` in {}", variable, segments);
      default:
        return tr("it runs in {}", segments);
    }
  }
};

void addPassages(const Segment& segment, const SourceOutline& outline, std::set<Action>& actions) {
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
    const Statement* statement = outline.at(from);
    const Statement* next = outline.at(to);
    if (statement == nullptr) {
      continue;
    }
    actions.insert({statement});
    if (statement->kind == Statement::Kind::kBranch && next != nullptr && next != statement &&
        next->function == statement->function) {
      actions.insert({statement, Action::Kind::kLeadsTo, next->line});
    }
  }
}

void addWrites(const Segment& segment, const SourceOutline& outline, std::set<Action>& actions) {
  const runner::Recording& recording = *segment.recording;
  for (const runner::Place& place : recording.places) {
    auto change = std::ranges::upper_bound(place.changes, segment.begin, {}, &runner::ValueChange::moment);
    for (; change != place.changes.end() && change->moment <= segment.end; ++change) {
      const Statement* writer = outline.at(recording.writerOf(*change));
      // A plain assignment may give a first value, which is no change.
      if (writer != nullptr && writer->kind != Statement::Kind::kLoop &&
          writer->assigns.contains(place.variable) && writer->reads.contains(place.variable)) {
        actions.insert({writer, Action::Kind::kChanges, 0, place.variable});
      }
    }
  }
}

std::set<Action> actionsIn(const Segment& segment, const SourceOutline& outline) {
  std::set<Action> actions;
  addPassages(segment, outline, actions);
  addWrites(segment, outline, actions);
  return actions;
}

}  // namespace

std::map<const Statement*, Contrast> contrastOf(std::span<const Segment> segments,
                                                const SourceOutline& outline, SegmentKind kind) {
  std::map<const Statement*, Contrast> contrasts;
  if (segments.empty()) {
    return contrasts;
  }
  std::map<Action, std::pair<int, int>> counts;
  for (const Segment& segment : segments) {
    for (const Action& action : actionsIn(segment, outline)) {
      ++(segment.failed ? counts[action].first : counts[action].second);
    }
  }
  const auto failing = std::ranges::count(segments, true, &Segment::failed);
  const auto passing = std::ssize(segments) - failing;
  for (const Action& action : actionsIn(segments.front(), outline)) {
    const auto [in_failing, in_passing] = counts[action];
    // One fault shows in every failing segment, but some programs have two.
    const double share = std::pow(1.0 * in_failing / failing, 4);
    const double strength = share * (passing - in_passing) / (passing + 1);
    Contrast& contrast = contrasts[action.statement];
    if (action.kind == Action::Kind::kRuns) {
      contrast.of_running = strength;
      contrast.in_failing = share;
    }
    const double by_chance = std::pow((in_passing + 1.0) / (passing + 2), in_failing);
    if (strength > contrast.strength && by_chance <= kMostByChance) {
      contrast.strength = strength;
      contrast.why = action.text(
          kind == SegmentKind::kCase
              ? tr("{} of {} wrong cases and {} of {} right ones", in_failing, failing, in_passing, passing)
              : tr("{} of {} wrong steps and {} of {} right ones", in_failing, failing, in_passing, passing));
    }
  }
  return contrasts;
}

}  // namespace sharklab::stress
