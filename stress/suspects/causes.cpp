#include "stress/suspects/causes.hpp"

#include <algorithm>
#include <queue>
#include <span>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;

/// Further back, nearly every line is a cause.
constexpr int kMostStepsBack = 2;

bool isTest(const Statement* statement) {
  return statement != nullptr &&
         (statement->kind == Statement::Kind::kBranch || statement->kind == Statement::Kind::kLoop);
}

/// The last visit before `moment` of a statement that is wanted. The test is also given null.
template <class Wanted>
std::optional<Moment> lastVisit(const runner::Recording& recording, Moment moment,
                                const SourceOutline& outline, const Wanted& is_wanted) {
  while (moment-- > 0) {
    if (is_wanted(outline.at(recording.visits[moment].line))) {
      return moment;
    }
  }
  return std::nullopt;
}

/// The visit before `moment` that last changed what `name` means in that statement: its function's own
/// variable, or else the global one.
std::optional<Moment> lastWrite(const runner::Recording& recording, Moment moment, const Statement& reader,
                                const std::string& name) {
  std::map<std::string_view, Moment> last_in_scope;
  for (const runner::Place& place : recording.places) {
    if (place.variable == name) {
      const runner::ValueChange* change = place.changeAt(moment);
      Moment& last = last_in_scope[place.scope];
      last = std::max(last, change == nullptr ? 0 : change->moment);
    }
  }
  const bool is_local = reader.function != nullptr && last_in_scope.contains(reader.function->name);
  const Moment last = last_in_scope[is_local ? std::string_view(reader.function->name) : ""];
  return last == 0 ? std::nullopt : std::optional(last - 1);
}

}  // namespace

std::map<const Statement*, Cause> causesOf(int line, Moment moment, const SourceOutline& outline,
                                           const runner::Recording& recording) {
  const auto statement_at = [&](Moment visit) { return outline.at(recording.visits[visit].line); };
  const Statement* start = outline.at(line);
  std::map<const Statement*, Cause> causes;
  std::queue<std::pair<Moment, int>> waiting;
  if (const auto visit =
          lastVisit(recording, moment, outline, [&](const Statement* one) { return one == start; });
      visit && start != nullptr) {
    waiting.emplace(*visit, 1);
  }
  for (; !waiting.empty() && waiting.front().second <= kMostStepsBack; waiting.pop()) {
    const Moment visit = waiting.front().first;
    const int distance = waiting.front().second;
    const Statement& reader = *statement_at(visit);
    const auto add = [&](Moment earlier, const std::string& why) {
      const Statement* cause = statement_at(earlier);
      if (cause != start && !cause->intricacy.is_routine && causes.try_emplace(cause, distance, why).second) {
        waiting.emplace(earlier, distance + 1);
      }
    };
    for (const std::string& name : reader.names) {
      // A variable also changes as a call begins or ends, and through another name.
      const std::optional<Moment> write = lastWrite(recording, visit, reader, name);
      const Statement* writer = write ? statement_at(*write) : nullptr;
      if (writer != nullptr && writer->names.contains(name)) {
        add(*write, tr("it made the last change to `{}` before line {} ran", name, reader.line));
      }
    }
    const std::optional<Moment> test = lastVisit(recording, visit, outline, isTest);
    if (test && statement_at(*test) == reader.parent && reader.parent->kind == Statement::Kind::kBranch) {
      add(*test, tr("it was the last test before line {} ran", reader.line));
    }
  }
  return causes;
}

std::optional<SuspectLine> lastTestOfLoop(const runner::Recording& recording, Moment inside,
                                          const SourceOutline& outline) {
  const Statement* last = outline.at(recording.visits.back().line);
  const auto visits = std::span(recording.visits).subspan(inside);
  const auto in_main = std::ranges::find_if(visits, [&](const runner::Visit& visit) {
    const Statement* here = outline.at(visit.line);
    return here != nullptr && last != nullptr && here->function == last->function &&
           here->kind != Statement::Kind::kNothing;
  });
  const Statement* loop = nullptr;
  for (const Statement* outer = in_main == visits.end() ? nullptr : outline.at(in_main->line);
       outer != nullptr; outer = outer->parent) {
    loop = outer->kind == Statement::Kind::kLoop ? outer : loop;
  }
  const std::optional<Moment> test = lastVisit(
      recording, recording.end(), outline,
      [&](const Statement* one) { return loop != nullptr && isTest(one) && loop->encloses(one->line); });
  if (!test) {
    return std::nullopt;
  }
  return SuspectLine{outline.at(recording.visits[*test].line)->line, "",
                     tr("it is the last test that runs in lines {} to {}", loop->line, loop->last_line)};
}

}  // namespace sharklab::stress
