// What a tracer saw of one run. The tracers in helpers/ write it as text, one record a line:
//
//   l LINE            control arrives at a line: from another, by a call, or by jumping back to the same one
//   r LINE            a call returns into the middle of a line
//   v ID SCOPE NAME   declares a variable, with IDs from 0 up. SCOPE is its function, or - for a global
//   = ID PATH VALUE   a number in that variable has changed, which the line of the last l or r did
//   e FROM TO         a call first goes from one of its lines to this other. 0 is outside the call
//   f LINE...         the first line of a function, and then those that have code
//   s LINE...         a sample of the stack, innermost first
//   n COUNT           control has passed so many lines since the last such record
//   w NANOSECONDS     what l, r and = have cost so far on a quiet machine, reckoned from counts
//   o LINE BITS SUM   the first sum on this line whose result does not fit its type. Java only
//   !                 the budget for l, r and = is spent
//   x                 the tracer ends the run, as its steps or time are up. Tracer takes this line off
//
// A PATH leads from the variable to one number: "/" for the variable itself, "/2/3" for an element,
// "/2/.size" for a field. The length of a sequence, other than an array of C, is its element "#". The element
// "?" is 1 while a map, a set, or an object of Python or Java is there. The keys of a map are indices, a
// tuple as several, and the members of a set are keys whose value is 1. Characters and truth values are
// numbers. What is absent, null or not yet set is 0, and a local keeps its last value when its call ends.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sharklab::runner {

/// Counts the lines that a run has begun or resumed. The state at moment N is that before visit N.
using Moment = std::uint32_t;

struct Visit {
  int line = 0;
  bool resumes = false;
};

struct ValueChange {
  Moment moment = 0;  ///< The first at which the value holds, so the visit before wrote it.
  std::int64_t value = 0;
};

/// One number of the program's state, through the run.
struct Place {
  std::string scope;  ///< Empty for a global.
  std::string variable;
  std::vector<std::string> path;  ///< Such as {"2", ".size"}.
  std::vector<ValueChange> changes;

  /// The last change that holds at that moment, or null.
  [[nodiscard]] const ValueChange* changeAt(Moment moment) const;
  [[nodiscard]] std::int64_t valueAt(Moment moment) const;
};

/// Whole-number arithmetic that did not give the true result.
struct Overflow {
  std::string sum;  ///< Such as "46341 * 46341", "1 << 40" or "(int) 3000000000".
  int bits = 0;     ///< Of the type that the result does not fit.
};

struct Recording {
  std::vector<Visit> visits;
  std::vector<Place> places;
  bool is_cut = false;                      ///< Whether those two lack the end of the run.
  std::set<std::pair<int, int>> edges;      ///< These go on after a cut.
  std::vector<std::vector<int>> functions;  ///< Under Watch::kLines only. None is empty.
  std::vector<std::vector<int>> stacks;     ///< In the order of time.
  std::uint64_t steps = 0;                  ///< The lines that control passed. They go on after a cut.
  std::uint64_t state_nanoseconds = 0;      ///< See the record w.
  std::map<int, Overflow> overflows;        ///< The first of each line, in Java. They go on after a cut.

  [[nodiscard]] Moment end() const { return static_cast<Moment>(visits.size()); }
  /// 0 for what was there from the start.
  [[nodiscard]] int writerOf(const ValueChange& change) const {
    return change.moment == 0 ? 0 : visits[change.moment - 1].line;
  }
};

/// Ignores an unfinished last line. Throws Error on any other that is no record.
Recording readRecording(std::string_view text);

}  // namespace sharklab::runner
