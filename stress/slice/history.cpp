#include "stress/slice/history.hpp"

#include <algorithm>
#include <charconv>

namespace sharklab::stress {
namespace {

using runner::Moment;
using runner::Node;

/// Keeps a long run from taking quadratic time.
constexpr int kMostWritesLookedAt = 400;

std::optional<std::int64_t> wholeNumberIn(std::string_view text) {
  std::int64_t number = 0;
  const bool is_number = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return is_number ? std::optional(number) : std::nullopt;
}

bool mayOverlap(const Indices& one, const Indices& other) {
  for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
    if (one[index] && other[index] && one[index] != other[index]) {
      return false;
    }
  }
  return true;
}

std::string scopeOf(const CodeLine& line) {
  return line.function != nullptr ? line.function->word : "";
}

}  // namespace

bool Write::replaces(const Indices& read) const {
  const bool is_sure = access == nullptr || (cell.empty() && access->kind != Access::Kind::kChanges &&
                                             access->node->kind != Node::Kind::kField);
  return is_sure && cell.size() <= read.size() && std::ranges::count(cell, Indices::value_type()) == 0 &&
         std::equal(cell.begin(), cell.end(), read.begin());
}

History::History(const Outline& outline, const runner::Recording& recording) : recording_(recording) {
  for (const runner::Place& place : recording.places) {
    places_[{place.scope, place.variable, place.path}] = &place;
  }
  for (const runner::Visit& visit : recording.visits) {
    addVisit(outline.at(visit.line));
  }
  for (int turn = 0; recording.is_cut && turn < 2; ++turn) {
    for (const auto& [line, next] : recording.edges) {
      addVisit(outline.at(line));
    }
  }
  addRecordedChanges(outline);
  for (auto& [key, writes] : writes_) {
    std::ranges::stable_sort(writes, {}, &Write::visit);
  }
}

void History::addVisit(const CodeLine* line) {
  const Moment visit = end();
  lines_.push_back(line);
  if (line != nullptr) {
    visits_[line->number].push_back(visit);
    for (const Access& access : line->writes) {
      writes_[access.key()].push_back({visit, &access, cellOf(access, visit)});
    }
  }
}

void History::addRecordedChanges(const Outline& outline) {
  std::map<std::pair<std::string, std::string>, std::string> keys;
  for (const auto& [number, line] : outline.lines()) {
    for (const Access& read : line.reads) {
      keys.try_emplace({scopeOf(line), read.node->word}, read.key());
      keys.try_emplace({"", read.node->word}, read.key());
    }
  }
  const auto is_of_cell = [](const Access& write) { return !write.indices.empty(); };
  for (const runner::Place& place : recording_.places) {
    const auto key = keys.find({place.scope, place.variable});
    if (key == keys.end() || place.path.empty()) {
      continue;
    }
    Indices cell;
    std::ranges::transform(place.path, std::back_inserter(cell), wholeNumberIn);
    for (const runner::ValueChange& change : place.changes) {
      // Cells also seem to change when their variable comes to mean another array.
      const CodeLine* writer = change.moment == 0 ? nullptr : lines_[change.moment - 1];
      if (writer != nullptr && std::ranges::any_of(writer->writes, is_of_cell)) {
        writes_[key->second].push_back({change.moment - 1, nullptr, cell});
      }
    }
  }
}

std::optional<Moment> History::lastVisit(int line, Moment before) const {
  const auto visits = visits_.find(line);
  if (visits == visits_.end()) {
    return std::nullopt;
  }
  const auto later = std::ranges::lower_bound(visits->second, before);
  return later == visits->second.begin() ? std::nullopt : std::optional(*std::prev(later));
}

std::optional<std::int64_t> History::valueOf(const Node& expression, Moment visit) const {
  if (expression.kind == Node::Kind::kNumber) {
    return wholeNumberIn(expression.word);
  }
  if (expression.kind == Node::Kind::kBinary && (expression.word == "+" || expression.word == "-")) {
    const auto left = valueOf(expression.children[0], visit);
    const auto right = valueOf(expression.children[1], visit);
    std::int64_t result = 0;
    const bool is_known = left && right &&
                          !(expression.word == "+" ? __builtin_add_overflow(*left, *right, &result)
                                                   : __builtin_sub_overflow(*left, *right, &result));
    return is_known ? std::optional(result) : std::nullopt;
  }
  // The recording has a value as it was before the line, and the line may change it first.
  const CodeLine& line = *lines_[visit];
  const auto sets_it = [&](const Access& write) { return write.node->word == expression.word; };
  if (expression.kind != Node::Kind::kName || visit >= recording_.end() ||
      std::ranges::any_of(line.writes, sets_it)) {
    return std::nullopt;
  }
  for (const std::string& scope : {scopeOf(line), std::string()}) {
    if (const auto place = places_.find({scope, expression.word, {}}); place != places_.end()) {
      return place->second->valueAt(visit);
    }
  }
  return std::nullopt;
}

Indices History::cellOf(const Access& access, Moment visit) const {
  Indices cell;
  for (const Node* index : access.indices) {
    // Python counts a negative index from the end.
    const std::optional<std::int64_t> value = valueOf(*index, visit);
    cell.push_back(value >= 0 ? value : std::nullopt);
  }
  return cell;
}

std::vector<const Write*> History::writesTo(const std::string& key, const Indices& cell,
                                            Moment before) const {
  std::vector<const Write*> seen;
  const auto writes = writes_.find(key);
  if (writes == writes_.end()) {
    return seen;
  }
  auto write = std::ranges::lower_bound(writes->second, before, {}, &Write::visit);
  for (int looked_at = 0; write != writes->second.begin() && looked_at < kMostWritesLookedAt; ++looked_at) {
    --write;
    if (!mayOverlap(write->cell, cell)) {
      continue;
    }
    if (std::ranges::none_of(
            seen, [&](const Write* later) { return lines_[later->visit] == lines_[write->visit]; })) {
      seen.push_back(&*write);
    }
    if (write->replaces(cell)) {
      break;
    }
  }
  return seen;
}

}  // namespace sharklab::stress
