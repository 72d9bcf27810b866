#include "stress/slice/slice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

#include "stress/slice/history.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;

/// By then every line that matters has been met many times.
constexpr int kMostVisitsFollowed = 5000;

class Slicer {
 public:
  Slicer(const Outline& outline, const runner::Recording& recording)
      : history(outline, recording), outline_(outline), is_reached_(history.end()) {
    for (const auto& [number, line] : outline.lines()) {
      for (const Access& write : line.writes) {
        writers_.emplace(write.key(), std::pair(&line, &write));
      }
      for (const runner::Node* function : line.calls) {
        callers_.emplace(function, number);
      }
    }
  }

  /// `why` is only called for a line that is new.
  template <class Why>
  void reach(std::optional<Moment> visit, int distance, const Why& why) {
    const CodeLine* line = visit ? history.lineOf(*visit) : nullptr;
    if (line == nullptr || line->is_plumbing || is_reached_[*visit]) {
      return;
    }
    is_reached_[*visit] = true;
    waiting_.emplace(*visit, distance);
    if (!slice_.contains(line->number)) {
      slice_[line->number] = {distance, why()};
    }
  }

  /// `reader` is 0 where no line reads it.
  void followRead(const Access& read, const Indices& cell, int reader, Moment moment, int distance) {
    const std::string& name = read.node->word;
    Moment since = 0;
    for (const Write* write : history.writesTo(read.key(), cell, moment)) {
      reach(write->visit, distance, [&] { return whyOfWrite(*write, name, cell, reader); });
      since = write->replaces(cell) ? write->visit : 0;
    }
    // A test matters too if it kept a write from running.
    const auto [first, last] = writers_.equal_range(read.key());
    for (auto writer = first; writer != last; ++writer) {
      const auto [line, write] = writer->second;
      if (write->kind != Access::Kind::kPasses) {
        followTestsAbove(*line, since, moment, distance + 1);
      }
    }
  }

  Slice finish() && {
    for (int followed = 0; !waiting_.empty() && followed < kMostVisitsFollowed; ++followed) {
      const auto [visit, distance] = waiting_.front();
      waiting_.pop();
      follow(visit, distance + 1);
    }
    return std::move(slice_);
  }

  const History history;

 private:
  static std::string whyOfTest(int line) { return tr("its test decides whether line {} runs", line); }

  [[nodiscard]] std::string whyOfWrite(const Write& write, std::string name, const Indices& cell,
                                       int reader) const {
    if (write.access != nullptr && write.access->kind == Access::Kind::kPasses) {
      return tr("it sets the parameter `{}` of `{}`", name, write.access->node->parent->word);
    }
    if (write.access == nullptr && write.replaces(cell)) {
      for (const std::optional<std::int64_t>& index : write.cell) {
        name += fmt::format("[{}]", index.value_or(0));
      }
    }
    if (write.access != nullptr && history.lineOf(write.visit)->branches) {
      return tr("it may write `{}`", name);
    }
    return reader == 0 ? tr("it writes `{}`", name) : tr("it writes `{}`, which line {} uses", name, reader);
  }

  /// The nearest that ran between the two moments.
  void followTestsAbove(const CodeLine& line, Moment since, Moment moment, int distance) {
    for (const int decider : line.deciders) {
      const std::optional<Moment> test = history.lastVisit(decider, moment);
      if (test >= since) {
        reach(test, distance, [&] { return whyOfTest(line.number); });
      } else if (const CodeLine* above = outline_.at(decider);
                 above != nullptr && above->statement == enclosingTestOf(line)) {
        followTestsAbove(*above, since, moment, distance);
      }
    }
  }

  static const runner::Node* enclosingTestOf(const CodeLine& line) {
    const runner::Node* outer = line.statement->parent;
    while (outer != nullptr && outer->kind != runner::Node::Kind::kIf &&
           outer->kind != runner::Node::Kind::kLoop) {
      outer = outer->parent;
    }
    return outer;
  }

  void follow(Moment visit, int distance) {
    const CodeLine& line = *history.lineOf(visit);
    for (const Access& read : line.reads) {
      followRead(read, history.cellOf(read, visit), line.number, visit, distance);
    }
    if (history.resumes(visit)) {
      if (const CodeLine* callee = history.lineOf(visit - 1); callee != nullptr && callee->returns_value) {
        reach(visit - 1, distance, [&] { return tr("it returns a value to line {}", line.number); });
      }
      // The line may have made other calls before.
      reach(history.lastVisit(line.number, visit), distance - 1, [] { return std::string(); });
    }
    for (const int decider : line.deciders) {
      reach(history.lastVisit(decider, visit), distance, [&] { return whyOfTest(line.number); });
    }
    std::optional<Moment> call;
    const auto [first, last] = callers_.equal_range(line.function);
    for (auto caller = first; caller != last && line.deciders.empty(); ++caller) {
      call = std::max(call, history.lastVisit(caller->second, visit));
    }
    reach(call, distance,
          [&] { return tr("it calls `{}`, which holds line {}", line.function->word, line.number); });
  }

  const Outline& outline_;
  std::multimap<std::string, std::pair<const CodeLine*, const Access*>> writers_;
  std::multimap<const runner::Node*, int> callers_;
  std::vector<bool> is_reached_;
  std::queue<std::pair<Moment, int>> waiting_;
  Slice slice_;
};

}  // namespace

Slice sliceFromOutput(const Outline& outline, const runner::Recording& recording) {
  Slicer slicer(outline, recording);
  const History& history = slicer.history;
  bool has_start = false;
  for (Moment visit = history.end(); visit-- > 0;) {
    if (const CodeLine* line = history.lineOf(visit); line != nullptr && line->prints && !line->is_plumbing) {
      has_start = true;
      // The trace does not tell whether the print of `if (a) print(b)` ran.
      slicer.reach(visit, 0,
                   [&] { return line->branches ? tr("it may write output") : tr("it writes output"); });
    }
  }
  // A function's answer is what it returns last.
  for (Moment visit = history.end(); !has_start && visit-- > 0;) {
    has_start = history.lineOf(visit) != nullptr;
    slicer.reach(visit, 0, [&] { return recording.is_cut ? "" : tr("it is the last line that runs"); });
  }
  return std::move(slicer).finish();
}

Slice sliceFromLine(int line, std::optional<Moment> moment, const Outline& outline,
                    const runner::Recording& recording) {
  Slicer slicer(outline, recording);
  if (const CodeLine* start = outline.at(line)) {
    slicer.reach(slicer.history.lastVisit(start->number, moment.value_or(slicer.history.end())), 0,
                 [] { return std::string(); });
  }
  return std::move(slicer).finish();
}

Slice sliceFromVariable(const std::string& name, Moment moment, const Outline& outline,
                        const runner::Recording& recording) {
  Slicer slicer(outline, recording);
  for (const auto& [number, line] : outline.lines()) {
    for (const Access& write : line.writes) {
      if (write.node->word == name) {
        slicer.followRead(write, {}, 0, moment, 0);
      }
    }
  }
  return std::move(slicer).finish();
}

}  // namespace sharklab::stress
