#include "stress/evidence/carried_state.hpp"

#include <algorithm>

#include "format/scaled_number.hpp"
#include "stress/slice/outline.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;
using runner::Recording;

/// Only the start of the last test matters in a run that does not end.
constexpr double kSecondsForTests = 0.5;

/// Where the last test lies in the two runs. A step is a moment that counts from its start.
struct LastTest {
  int loop_line = 0;       ///< The line that decides whether another test follows.
  Moment start_alone = 0;  ///< Up to here, both runs only prepare.
  Moment start_after = 0;
  Moment steps = 0;        ///< Of the run alone.
  Moment steps_alike = 0;  ///< For so long, both pass the same lines.
};

Moment visitsAlike(const Recording& one, Moment from, const Recording& other, Moment other_from) {
  const auto start = one.visits.begin() + from;
  return std::ranges::mismatch(start, one.visits.end(), other.visits.begin() + other_from, other.visits.end(),
                               {}, &runner::Visit::line, &runner::Visit::line)
             .in1 -
         start;
}

/// `earlier` is the run of all tests but the last, which ends where `after` starts on that one.
std::optional<LastTest> findLastTest(const Recording& alone, const Recording& earlier,
                                     const Recording& after) {
  LastTest last{.start_after = visitsAlike(after, 0, earlier, 0)};
  if (alone.is_cut || earlier.is_cut || last.start_after == 0 || last.start_after == after.end()) {
    return std::nullopt;
  }
  last.loop_line = after.visits[last.start_after - 1].line;
  const auto entry = std::ranges::adjacent_find(alone.visits, [&](runner::Visit from, runner::Visit to) {
    return from.line == last.loop_line && to.line == after.visits[last.start_after].line;
  });
  if (entry == alone.visits.end()) {
    return std::nullopt;
  }
  const auto exit = std::ranges::find(entry + 1, alone.visits.end(), last.loop_line, &runner::Visit::line);
  last.start_alone = entry + 1 - alone.visits.begin();
  last.steps = exit - (entry + 1);
  last.steps_alike = std::min(last.steps, visitsAlike(alone, last.start_alone, after, last.start_after));
  // If most of the work comes later, this loop only reads the tests.
  const bool does_the_work = alone.visits.end() - exit <= last.steps + 2;
  const bool is_known = !after.is_cut || last.start_after + last.steps_alike < after.end();
  return does_the_work && is_known && last.steps_alike > 0 ? std::optional(last) : std::nullopt;
}

/// One number of a variable, in the two runs.
struct PairedPlace {
  runner::Place alone;
  runner::Place after;
};

struct PairedVariable {
  std::string name;
  std::map<std::vector<std::string>, PairedPlace> places;
  bool counts_tests = false;  ///< It differs, as it should.

  [[nodiscard]] const PairedPlace* number() const {
    return places.size() == 1 && places.begin()->first.empty() ? &places.begin()->second : nullptr;
  }
};

using PairedVariables = std::set<const PairedVariable*>;

class PairedRuns {
 public:
  PairedRuns(const Recording& alone, const Recording& after, const LastTest& last, const runner::Tree& tree)
      : alone_(alone), after_(after), last_(last), outline_(tree) {
    for (const runner::Place& place : alone.places) {
      variables_[{place.variable, place.scope}].places[place.path].alone = place;
    }
    for (const runner::Place& place : after.places) {
      variables_[{place.variable, place.scope}].places[place.path].after = place;
    }
    for (auto& [key, variable] : variables_) {
      variable.name = key.first;
      variable.counts_tests = countsTests(variable);
    }
    markCursors();
    for (auto& [key, variable] : variables_) {
      causes_[&variable] = differs(variable, 0) ? &variable : nullptr;
    }
    passBlameOn();
  }

  [[nodiscard]] bool part() const { return last_.steps_alike < last_.steps; }

  [[nodiscard]] const PairedVariable* causeOfParting() const {
    const PairedVariable* const cause = commonCauseOf(differingSourcesAt(last_.steps_alike - 1));
    return cause != nullptr && !isResetAfterParting(*cause) ? cause : nullptr;
  }

  /// Of the variables that end the test with these numbers as their value, their length or their sum.
  [[nodiscard]] const PairedVariable* causeOfPrinting(format::Wide right, format::Wide wrong) const {
    PairedVariables holders;
    for (Moment step = 0; step < last_.steps; ++step) {
      holders.merge(readAt(step));
    }
    std::erase_if(holders, [&](const PairedVariable* variable) {
      std::map<bool, std::pair<format::Wide, format::Wide>> totals;  // By whether it is of the length.
      for (const auto& [path, place] : variable->places) {
        const bool is_length = path == std::vector<std::string>{"#"};
        if (is_length || path.empty() || (path.back() != "#" && path.back() != "?")) {
          totals[is_length].first += aloneAt(place, last_.steps);
          totals[is_length].second += afterAt(place, last_.steps);
        }
      }
      return variable->counts_tests ||
             (totals[true] != std::pair(right, wrong) && totals[false] != std::pair(right, wrong));
    });
    return commonCauseOf(holders);
  }

  [[nodiscard]] std::int64_t aloneAt(const PairedPlace& place, Moment step) const {
    return place.alone.valueAt(last_.start_alone + step);
  }
  [[nodiscard]] std::int64_t afterAt(const PairedPlace& place, Moment step) const {
    return place.after.valueAt(last_.start_after + step);
  }

 private:
  [[nodiscard]] const PairedVariable* commonCauseOf(const PairedVariables& variables) const {
    PairedVariables causes;
    for (const PairedVariable* variable : variables) {
      causes.insert(causes_.at(variable));
    }
    return causes.size() == 1 ? *causes.begin() : nullptr;
  }

  [[nodiscard]] format::Wide gapAt(const PairedPlace& place, Moment step) const {
    return format::Wide{afterAt(place, step)} - aloneAt(place, step);
  }

  [[nodiscard]] bool differs(const PairedVariable& variable, Moment step) const {
    return !variable.counts_tests && std::ranges::any_of(variable.places, [&](const auto& entry) {
      return gapAt(entry.second, step) != 0;
    });
  }

  /// The number of tests, all their input read at once, or the number of the present one.
  [[nodiscard]] bool countsTests(const PairedVariable& variable) const {
    const auto is_set_by_loop = [&](const auto& entry) {
      const runner::ValueChange* const change = entry.second.after.changeAt(last_.start_after);
      return gapAt(entry.second, 0) == 0 || change == nullptr || change->moment <= last_.start_alone ||
             after_.writerOf(*change) == last_.loop_line;
    };
    if (differs(variable, 0) && std::ranges::all_of(variable.places, is_set_by_loop)) {
      return true;
    }
    const PairedPlace* const number = variable.number();
    return number != nullptr && gapAt(*number, 0) == 1 && gapAt(*number, last_.steps_alike) == 1 &&
           format::Wide{aloneAt(*number, last_.steps)} - aloneAt(*number, 0) == 1 && !part() &&
           isCountedFirstOrLast(*number);
  }

  /// A position in input that was read at once must go on from test to test.
  void markCursors() {
    PairedVariables cursors;
    for (const auto& [number, line] : outline_.lines()) {
      for (const Access& read : line.reads) {
        const PairedVariables whole = variablesOf({read});
        if (!read.indices.empty() && !whole.empty() && (*whole.begin())->counts_tests) {
          read.indices.front()->forEach([&](const runner::Node& part) {
            cursors.merge(variablesOf({{Access::Kind::kRead, &part}}));
          });
        }
      }
    }
    for (auto& [key, variable] : variables_) {
      variable.counts_tests = variable.counts_tests || cursors.contains(&variable);
    }
  }

  /// As `test += 1` is: in the first or the last few lines of a test.
  [[nodiscard]] bool isCountedFirstOrLast(const PairedPlace& number) const {
    const Moment step = number.alone.changeAt(last_.start_alone + last_.steps)->moment - last_.start_alone;
    return step <= 1 || step + 1 >= last_.steps;
  }

  [[nodiscard]] const CodeLine* lineAt(Moment step) const {
    return outline_.at(alone_.visits[last_.start_alone + step].line);
  }

  [[nodiscard]] PairedVariables variablesOf(const std::vector<Access>& accesses) const {
    PairedVariables named;
    for (const Access& access : accesses) {
      const runner::Node* const function = access.node->enclosing(runner::Node::Kind::kFunction);
      auto found = variables_.find({access.node->word, function != nullptr ? function->word : ""});
      found = found != variables_.end() ? found : variables_.find({access.node->word, ""});
      if (found != variables_.end()) {
        named.insert(&found->second);
      }
    }
    return named;
  }

  [[nodiscard]] PairedVariables readAt(Moment step) const {
    return lineAt(step) != nullptr ? variablesOf(lineAt(step)->reads) : PairedVariables();
  }

  /// As a whole.
  [[nodiscard]] PairedVariables assignedAt(Moment step) const {
    std::vector<Access> writes = lineAt(step) != nullptr ? lineAt(step)->writes : std::vector<Access>();
    std::erase_if(writes, [](const Access& write) {
      return write.kind == Access::Kind::kChanges || !write.indices.empty();
    });
    return variablesOf(writes);
  }

  /// If the line itself reads none, an argument or a returned value may bring one from the line before.
  [[nodiscard]] PairedVariables differingSourcesAt(Moment step) const {
    const auto differing_at = [&](Moment at) {
      PairedVariables read = readAt(at);
      std::erase_if(read, [&](const PairedVariable* variable) { return !differs(*variable, at); });
      return read;
    };
    const PairedVariables here = differing_at(step);
    const CodeLine* const before = step > 0 ? lineAt(step - 1) : nullptr;
    const bool crosses_call =
        before != nullptr && (alone_.visits[last_.start_alone + step].resumes || !before->calls.empty());
    return here.empty() && crosses_call ? differing_at(step - 1) : here;
  }

  /// By step: the variables that the visit before has given a value that differs. A sum that grows by the
  /// same in both runs still differs for the old reason.
  [[nodiscard]] std::set<std::pair<Moment, const PairedVariable*>> newDifferences() const {
    std::set<std::pair<Moment, const PairedVariable*>> found;
    for (const auto& [key, variable] : variables_) {
      for (const auto& [path, place] : variable.places) {
        for (const Moment step : stepsThatChange(place)) {
          if (gapAt(place, step) != 0 &&
              (gapAt(place, step) != gapAt(place, step - 1) || !readAt(step - 1).contains(&variable))) {
            found.emplace(step, &variable);
          }
        }
      }
    }
    // A recording does not show that a variable is given the value that it had.
    for (Moment step = 1; step + (part() ? 1 : 0) <= last_.steps_alike; ++step) {
      for (const PairedVariable* variable : assignedAt(step - 1)) {
        if (!readAt(step - 1).contains(variable)) {
          found.emplace(step, variable);
        }
      }
    }
    return found;
  }

  /// In either run, while they pass the same lines. The line at which they part is left out.
  [[nodiscard]] std::vector<Moment> stepsThatChange(const PairedPlace& place) const {
    std::vector<Moment> steps;
    for (const auto& [changes, start] : {std::pair(&place.alone.changes, last_.start_alone),
                                         std::pair(&place.after.changes, last_.start_after)}) {
      for (const runner::ValueChange& change : *changes) {
        if (change.moment > start && change.moment - start + (part() ? 1 : 0) <= last_.steps_alike) {
          steps.push_back(change.moment - start);
        }
      }
    }
    return steps;
  }

  void passBlameOn() {
    for (const auto& [step, variable] : newDifferences()) {
      PairedVariables sources = differingSourcesAt(step - 1);
      // Its other elements still differ for the old reason.
      if (!sources.empty() && variable->number() == nullptr && differs(*variable, step - 1)) {
        sources.insert(variable);
      }
      causes_[variable] = commonCauseOf(sources);
    }
  }

  /// A loop that empties a queue makes the runs part too, and does no harm.
  [[nodiscard]] bool isResetAfterParting(const PairedVariable& variable) const {
    const Moment step = last_.steps_alike - 1;
    return differs(variable, step) && std::ranges::all_of(variable.places, [&](const auto& entry) {
             const PairedPlace& place = entry.second;
             const auto next = std::ranges::upper_bound(place.alone.changes, last_.start_alone + step, {},
                                                        &runner::ValueChange::moment);
             return gapAt(place, step) == 0 ||
                    std::ranges::any_of(place.after.changes, [&](const runner::ValueChange& change) {
                      return change.moment > last_.start_after + step &&
                             (change.value == aloneAt(place, step) ||
                              (next != place.alone.changes.end() && change.value == next->value));
                    });
           });
  }

  const Recording& alone_;
  const Recording& after_;
  LastTest last_;
  Outline outline_;
  std::map<std::pair<std::string, std::string>, PairedVariable> variables_;  ///< By name and scope.
  /// For each, the carried one that makes it differ. Null if that is unclear.
  std::map<const PairedVariable*, const PairedVariable*> causes_;
};

/// The last word in which the outputs differ, counted from their ends, if both have a number there.
std::optional<std::pair<format::Wide, format::Wide>> rightAndWrong(std::string_view alone,
                                                                   std::string_view after) {
  const std::vector<std::string_view> right = splitWords(alone);
  const std::vector<std::string_view> wrong = splitWords(after);
  const auto [one, other] = std::mismatch(right.rbegin(), right.rend(), wrong.rbegin(), wrong.rend());
  if (one == right.rend() || other == wrong.rend()) {
    return std::nullopt;
  }
  const auto first = format::scaledNumber(*one, 0);
  const auto second = format::scaledNumber(*other, 0);
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

struct TracedTests {
  Recording recording;
  Trial trial;
};

}  // namespace

std::optional<Fact> variableNotReset(const Judge& of_several, const task::Tests& tests,
                                     runner::Tracer& tracer, const runner::Tree& tree) {
  if (tests.size() < 2) {
    return std::nullopt;
  }
  const auto trace = [&](const task::Tests& some) {
    const Case tried{task::joinTests(some)};
    runner::Traced traced =
        tracer.traceCounted(of_several.fedInput(tried), runner::Watch::kState, kSecondsForTests);
    return TracedTests{std::move(traced.recording), of_several.assess(tried, traced.run)};
  };
  const TracedTests alone = trace({tests.back()});
  const TracedTests earlier = trace({tests.begin(), tests.end() - 1});
  const TracedTests after = trace(tests);
  const std::optional<LastTest> last = findLastTest(alone.recording, earlier.recording, after.recording);
  if (!last || !alone.trial.passed() || !earlier.trial.passed() || after.trial.passed()) {
    return std::nullopt;
  }
  const PairedRuns runs(alone.recording, after.recording, *last, tree);
  const auto printed = rightAndWrong(alone.trial.actual, after.trial.actual);
  const PairedVariable* const cause = runs.part() ? runs.causeOfParting()
                                      : printed   ? runs.causeOfPrinting(printed->first, printed->second)
                                                  : nullptr;
  if (cause == nullptr) {
    return std::nullopt;
  }
  // A recording also has 0 for what is no whole number.
  const std::int64_t value = cause->number() != nullptr ? runs.afterAt(*cause->number(), 0) : 0;
  return Fact{"not-reset",
              value != 0
                  ? tr("`{}` is not reset: test {} passes alone, but here it starts with the {} that an "
                       "earlier test left in that variable.",
                       cause->name, tests.size(), value)
                  : tr("`{}` is not reset: test {} passes alone, but here it starts with what an earlier "
                       "test left in that variable.",
                       cause->name, tests.size())};
}

}  // namespace sharklab::stress
