#include "stress/judge/slowness.hpp"

#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

std::string noteOnPyPy(const Judge& judge, const Case& slow) {
  runner::ProgramOptions options = judge.program().options();
  options.language = "pypy";
  options.interpreter.clear();
  options.flags.clear();
  try {
    runner::Program pypy(judge.program().path(), options);
    const Outcome outcome = Judge(judge.task(), pypy, judge.habits()).fresh(slow);
    return outcome.passed()
               ? tr("Under PyPy (--language pypy) it takes {:.2f} s on this input.", outcome.cpu_seconds)
               : tr("Under PyPy (--language pypy) this input gives \"{}\".",
                    verdictInWords(outcome.fault.verdict));
  } catch (const runner::CompileError&) {
    return tr("PyPy (--language pypy) is often several times as fast. It could not be tried here.");
  }
}

}  // namespace

std::string noteOnLimit(const Failure& over_limit) {
  const runner::Fault& fault = over_limit.outcome.fault;
  const std::size_t values = splitWords(over_limit.failing.input).size();
  const std::string& origin = over_limit.failing.origin;
  return fault.verdict == runner::Verdict::kTimeLimit
             ? tr("It is also too slow on an input of {} values ({}): {}.", values, origin, fault.detail)
             : tr("It also goes over a limit on an input of {} values ({}): {}.", values, origin,
                  fault.detail);
}

std::vector<std::string> notesOnSlowness(const Judge& judge, const Case& slow) {
  std::vector<std::string> notes;
  if (const std::optional<Case> ordinary = judge.task().ordinary_case()) {
    const Outcome outcome = judge.fresh(*ordinary);
    notes.push_back(outcome.passed()
                        ? tr("On an ordinary input of full size, with random values, it takes {:.2f} s.",
                             outcome.cpu_seconds)
                        : tr("On an ordinary input of full size, with random values, it gives \"{}\".",
                             verdictInWords(outcome.fault.verdict)));
  }
  if (judge.program().language().name == "python") {
    notes.push_back(noteOnPyPy(judge, slow));
  }
  return notes;
}

}  // namespace sharklab::stress
