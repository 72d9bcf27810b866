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

/// Something that a statement does, in one stretch and perhaps not in another.
struct Deed {
  enum class Kind { kRuns, kLeadsTo, kChanges };

  const Statement* statement = nullptr;
  Kind kind = Kind::kRuns;
  int next_line = 0;
  std::string_view variable;

  auto operator<=>(const Deed&) const = default;

  /// `stretches` says in how many it happens.
  [[nodiscard]] std::string text(const std::string& stretches) const {
    switch (kind) {
      case Kind::kLeadsTo:
        return tr("it leads to line {} in {}", next_line, stretches);
      case Kind::kChanges:
        return tr("it changes `{}` in {}", variable, stretches);
      default:
        return tr("it runs in {}", stretches);
    }
  }
};

void addPassages(const Stretch& stretch, const SourceOutline& outline, std::set<Deed>& deeds) {
  const runner::Recording& recording = *stretch.recording;
  std::set<std::pair<int, int>> edges;
  if (stretch.begin == 0 && stretch.end == recording.end()) {
    edges = recording.edges;
  }
  for (Moment moment = stretch.begin; moment < stretch.end; ++moment) {
    edges.insert(
        {recording.visits[moment].line, moment + 1 < stretch.end ? recording.visits[moment + 1].line : 0});
  }
  for (const auto& [from, to] : edges) {
    const Statement* statement = outline.at(from);
    const Statement* next = outline.at(to);
    if (statement == nullptr) {
      continue;
    }
    deeds.insert({statement});
    if (statement->kind == Statement::Kind::kBranch && next != nullptr && next != statement &&
        next->function == statement->function) {
      deeds.insert({statement, Deed::Kind::kLeadsTo, next->line});
    }
  }
}

void addWrites(const Stretch& stretch, const SourceOutline& outline, std::set<Deed>& deeds) {
  const runner::Recording& recording = *stretch.recording;
  for (const runner::Place& place : recording.places) {
    auto change = std::ranges::upper_bound(place.changes, stretch.begin, {}, &runner::Change::moment);
    for (; change != place.changes.end() && change->moment <= stretch.end; ++change) {
      const Statement* writer = outline.at(recording.writerOf(*change));
      // A plain assignment may give a first value, which is no change.
      if (writer != nullptr && writer->kind != Statement::Kind::kLoop &&
          writer->assigns.contains(place.variable) && writer->reads.contains(place.variable)) {
        deeds.insert({writer, Deed::Kind::kChanges, 0, place.variable});
      }
    }
  }
}

std::set<Deed> deedsIn(const Stretch& stretch, const SourceOutline& outline) {
  std::set<Deed> deeds;
  addPassages(stretch, outline, deeds);
  addWrites(stretch, outline, deeds);
  return deeds;
}

}  // namespace

std::map<const Statement*, Contrast> contrastOf(std::span<const Stretch> stretches,
                                                const SourceOutline& outline, StretchKind kind) {
  std::map<const Statement*, Contrast> contrasts;
  if (stretches.empty()) {
    return contrasts;
  }
  std::map<Deed, std::pair<int, int>> counts;
  for (const Stretch& stretch : stretches) {
    for (const Deed& deed : deedsIn(stretch, outline)) {
      ++(stretch.failed ? counts[deed].first : counts[deed].second);
    }
  }
  const auto failing = std::ranges::count(stretches, true, &Stretch::failed);
  const auto passing = std::ssize(stretches) - failing;
  for (const Deed& deed : deedsIn(stretches.front(), outline)) {
    const auto [in_failing, in_passing] = counts[deed];
    // One fault shows in every failing stretch, but some programs have two.
    const double share = std::pow(1.0 * in_failing / failing, 4);
    const double strength = share * (passing - in_passing) / (passing + 1);
    Contrast& contrast = contrasts[deed.statement];
    if (deed.kind == Deed::Kind::kRuns) {
      contrast.of_running = strength;
      contrast.in_failing = share;
    }
    const double by_chance = std::pow((in_passing + 1.0) / (passing + 2), in_failing);
    if (strength > contrast.strength && by_chance <= kMostByChance) {
      contrast.strength = strength;
      contrast.why = deed.text(
          kind == StretchKind::kCase
              ? tr("{} of {} wrong cases and {} of {} right ones", in_failing, failing, in_passing, passing)
              : tr("{} of {} wrong steps and {} of {} right ones", in_failing, failing, in_passing, passing));
    }
  }
  return contrasts;
}

}  // namespace sharklab::stress
