// Runs a user's program, as it was saved, under the tracer of its language.
//
// A tracer finds four words in the scratch file sharklab_watch: "state", "lines" or "stack"; the seconds and
// the steps after which it stops the run; and the nanoseconds, as in the record w, at which it cuts the
// recording. That of C and C++, which cuts by budgets of its own, also finds sharklab_layout. It writes the
// records of recording.hpp to sharklab_recording.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "runner/program.hpp"
#include "runner/trace/recording.hpp"

namespace sharklab::runner {

enum class Watch {
  kState,  ///< Visits, places and edges.
  kLines,  ///< Only edges and functions.
  kStack,  ///< Only stacks, every few milliseconds, which slows the program little. None under PyPy.
};

struct Traced {
  Run run;
  Recording recording;
  bool was_stopped = false;  ///< Whether the tracer ended the run, as its steps or its time were up.
  /// About how long it takes on a quiet machine. It is reckoned from counts, and so is always the same.
  double counted_seconds = 0;
};

/// Whether there is a tracer for it: Python, PyPy, Java, C and C++.
bool canBeTraced(const Language& language);

/// Any number of threads may use it at once. All its functions throw Error or Interrupted.
class Tracer {
 public:
  /// Builds the program anew. Requires canBeTraced().
  explicit Tracer(const Program& program) : Tracer(program, BuildVariant::kTraced) {}
  /// One for Watch::kStack alone, under which C and C++ stay optimized.
  static Tracer forStacks(const Program& program);

  /// What was seen up to a crash, or within `seconds`, is kept.
  Traced trace(std::string_view input, Watch watch, double seconds);

  /// The same, but the run is stopped after the steps that a quiet machine makes in `seconds`, so the load
  /// does not change what is seen. The clock stops only a run that takes many times as long. Not for stacks.
  Traced traceCounted(std::string_view input, Watch watch, double seconds);

  /// About how long so many steps take on a quiet machine, without the tracer.
  [[nodiscard]] double untracedSecondsOf(std::uint64_t steps) const;

  /// How many of its own lines the program runs, which the machine's load does not change. Nothing if it does
  /// not end in a moment.
  std::optional<std::uint64_t> countSteps(std::string_view input);

  [[nodiscard]] Syntax syntax() const { return traced_->language().syntax; }

 private:
  struct Bounds {
    double seconds = 0;
    std::uint64_t steps = 0;
    double state_seconds = 0;
  };

  Tracer(const Program& program, BuildVariant variant);
  Traced traceWithin(std::string_view input, Watch watch, const Bounds& bounds);

  std::unique_ptr<Program> traced_;
  std::string layout_;  ///< Of a C or C++ program's variables.
};

}  // namespace sharklab::runner
