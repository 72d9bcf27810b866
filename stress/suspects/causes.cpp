#include "stress/suspects/causes.hpp"

#include <algorithm>
#include <queue>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;

/// Added to the distance of each older writer of a variable, and of a condition that kept a writer from
/// running.
constexpr double kOlder = 0.5;

/// Why a statement is a cause. Of two that are equally near, the lesser is given.
struct CauseReason {
  enum class Kind { kCalls, kEndsLoop, kDecides, kWorksLast, kSetsVariable };

  Kind kind;
  int line = 0;
  std::string name;

  auto operator<=>(const CauseReason&) const = default;

  [[nodiscard]] std::string text() const {
    switch (kind) {
      case Kind::kCalls:
        return tr("it calls `{}`", name);
      case Kind::kEndsLoop:
        return tr("it can end the loop of line {} early", line);
      case Kind::kDecides:
        return tr("it decides whether line {} runs", line);
      case Kind::kSetsVariable:
        return tr("it sets `{}`, which line {} uses", name, line);
      case Kind::kWorksLast:
        break;
    }
    return tr("it is the last line that works on the answer");
  }
};

class CauseSearch {
 public:
  CauseSearch(const SourceOutline& outline, std::span<const Observed> runs) : outline_(outline) {
    const runner::Recording& shrunk = runs.front().recording;
    for (Moment moment = 0; moment < shrunk.end(); ++moment) {
      visits_[outline.at(shrunk.visits[moment].line)].push_back(moment + 1);
    }
    for (const Statement& statement : outline.statements()) {
      for (const std::string& name : statement.assigns) {
        writers_[name].insert(&statement);
      }
      if (statement.returns && statement.function != nullptr) {
        writers_[statement.function->name].insert(&statement);
      }
    }
    for (const Observed& run : runs) {
      addRecordedWriters(run.recording);
    }
  }

  std::map<const Statement*, Cause> from(const Statement& start, Moment moment) {
    offer(start, moment, 0, {CauseReason::Kind::kWorksLast});
    offerExits(start, moment);
    while (!waiting_.empty()) {
      const auto [distance, statement, at, why] = waiting_.top();
      waiting_.pop();
      if (!causes_.contains(statement)) {
        causes_.try_emplace(statement, distance, why.text());
        // Its conditions may have been tested again since it ran, and kept it from running.
        offerConditions(*statement, at, distance + 1, statement->line);
        const Moment last = lastRun(*statement, at);
        for (const std::string& name : statement->names) {
          offerWriters(*statement, name, last == 0 ? at : last, distance + 1);
        }
      }
    }
    return std::move(causes_);
  }

 private:
  void addRecordedWriters(const runner::Recording& recording) {
    for (const runner::Place& place : recording.places) {
      const bool is_local_number = !place.scope.empty() && place.path.empty();
      std::set<const Statement*>& writers = writers_[place.variable];
      for (const runner::Change& change : place.changes) {
        // A parameter is set by the line of the call, whose own variable of that name is another one.
        const Statement* writer = outline_.at(recording.writerOf(change));
        if (writer != nullptr && (!is_local_number || writer->function == nullptr ||
                                  place.scope.ends_with(writer->function->name))) {
          writers.insert(writer);
        }
      }
      if (place.path.empty()) {
        numbers_.insert(place.variable);
      }
      if (is_local_number) {
        local_numbers_.insert(place.variable);
      }
    }
  }

  /// The moment after its last visit up to `moment`, or 0.
  [[nodiscard]] Moment lastRun(const Statement& statement, Moment moment) const {
    const auto visits = visits_.find(&statement);
    if (visits == visits_.end()) {
      return 0;
    }
    const auto later = std::ranges::upper_bound(visits->second, moment);
    return later == visits->second.begin() ? 0 : *std::prev(later);
  }

  void offer(const Statement& statement, Moment moment, double distance, CauseReason why) {
    waiting_.emplace(distance, &statement, moment, std::move(why));
  }

  void offerExits(const Statement& loop, Moment moment) {
    for (const Statement& inner : outline_.statements()) {
      if (loop.kind == Statement::Kind::kLoop && loop.encloses(inner.line) && leavesEarly(inner)) {
        offer(inner, moment, 0, {CauseReason::Kind::kEndsLoop, loop.line});
      }
    }
  }

  [[nodiscard]] bool leavesEarly(const Statement& branch) const {
    return branch.kind == Statement::Kind::kBranch &&
           std::ranges::any_of(outline_.statements(), [&](const Statement& inner) {
             return inner.jumps && branch.encloses(inner.line);
           });
  }

  void offerConditions(const Statement& statement, Moment moment, double distance, int governed) {
    const CauseReason why{CauseReason::Kind::kDecides, governed};
    bool is_in_chain = statement.follows_branch;
    for (const Statement* earlier = statement.previous; earlier != nullptr; earlier = earlier->previous) {
      if ((is_in_chain && earlier->kind != Statement::Kind::kNothing) || leavesEarly(*earlier)) {
        offer(*earlier, moment, distance, why);
      }
      is_in_chain = is_in_chain && earlier->follows_branch;
    }
    const Statement* parent = statement.parent;
    if (parent == nullptr || parent->kind == Statement::Kind::kNothing) {
      return;
    }
    if (parent->kind == Statement::Kind::kElse) {
      offerConditions(*parent, moment, distance, governed);
    } else if (parent->kind == Statement::Kind::kFunction) {
      offerCall(*parent, moment, distance, {CauseReason::Kind::kCalls, 0, parent->name});
    } else {
      offer(*parent, moment, distance, why);
    }
  }

  void offerCall(const Statement& function, Moment moment, double distance, const CauseReason& why) {
    const Statement& caller =
        *std::ranges::max_element(outline_.statements(), {}, [&](const Statement& other) {
          return other.names.contains(function.name) ? lastRun(other, moment) + 1 : 0;
        });
    if (caller.names.contains(function.name)) {
      offer(caller, moment, distance, why);
    }
  }

  void offerWriters(const Statement& reader, const std::string& name, Moment moment, double distance) {
    const CauseReason why{CauseReason::Kind::kSetsVariable, reader.line, name};
    if (reader.function != nullptr && reader.function->assigns.contains(name)) {
      offerCall(*reader.function, moment, distance, why);
    }
    std::vector<const Statement*> writers(writers_[name].begin(), writers_[name].end());
    const auto is_elsewhere = [&](const Statement* writer) { return writer->function != reader.function; };
    std::erase_if(writers, [&](const Statement* writer) {
      return writer == &reader || writer->kind == Statement::Kind::kFunction ||
             (local_numbers_.contains(name) && is_elsewhere(writer)) ||
             (numbers_.contains(name) && writer->names.contains("for") && !writer->encloses(reader.line));
    });
    std::ranges::stable_sort(writers, std::greater(),
                             [&](const Statement* writer) { return lastRun(*writer, moment); });
    bool is_overwritten = false;
    for (const Statement* writer : writers) {
      const bool is_initializer =
          writer->function == nullptr &&
          (writer->parent == nullptr || writer->parent->kind == Statement::Kind::kNothing);
      if (lastRun(*writer, moment) == 0 && !is_initializer) {
        offerConditions(*writer, moment, distance + kOlder, writer->line);
      } else if (!is_overwritten) {
        offer(*writer, moment, distance, why);
        distance += kOlder;
        is_overwritten = numbers_.contains(name) && !writer->reads.contains(name);
      }
    }
  }

  using Offer = std::tuple<double, const Statement*, Moment, CauseReason>;

  const SourceOutline& outline_;
  std::map<const Statement*, std::vector<Moment>> visits_;
  std::map<std::string, std::set<const Statement*>> writers_;
  std::set<std::string> numbers_;
  std::set<std::string> local_numbers_;
  std::priority_queue<Offer, std::vector<Offer>, std::greater<>> waiting_;
  std::map<const Statement*, Cause> causes_;
};

}  // namespace

std::map<const Statement*, Cause> causesOf(int line, Moment moment, const SourceOutline& outline,
                                           std::span<const Observed> runs) {
  const Statement* start = outline.at(line);
  return start == nullptr ? std::map<const Statement*, Cause>()
                          : CauseSearch(outline, runs).from(*start, moment);
}

}  // namespace sharklab::stress
