#include "stress/judge/test_program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>

#include "runner/process/interrupt.hpp"
#include "stress/follow/follow.hpp"
#include "stress/judge/habits.hpp"
#include "stress/judge/probing.hpp"
#include "stress/judge/sanitizers.hpp"
#include "stress/judge/several_tests.hpp"
#include "stress/judge/slowness.hpp"
#include "stress/search/program_search.hpp"
#include "stress/shrink/minimize.hpp"
#include "stress/shrink/shrinker.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

/// Debug prints alone can take a large case over a limit.
bool printsCouldExplain(const Failure& failure) {
  return failure.outcome.hitLimit() && isLarge(failure.failing.input);
}

class ProgramTest {
 public:
  ProgramTest(runner::Program& program, const Task& task, const Settings& settings, Result& result)
      : program_(program),
        task_(task),
        settings_(settings),
        result_(result),
        habits_{settings.last_line ? AnswerPlace::kLastLine : AnswerPlace::kWhole} {}

  void run() {
    Findings found = searchForFailure(judge(), settings_, result_);
    const bool has_batches = !settings_.first_batches.empty();
    if ((found.first() || has_batches) && unlessInterrupted([&] { return readsTestCount(judge()); })) {
      habits_.test_count = true;
      note(tr(
          "The program first reads a number of test cases, which this problem does not give. It was given "
          "that number here, and any \"#1\" before an answer was ignored. Remove both before submitting."));
      found = searchForFailure(judge(), settings_, result_);
    } else if (has_batches && settings_.only_first_cases && !runner::interrupted()) {
      throw Error(tr("the input holds several tests, but the program does not read a number of tests"));
    }
    const auto place = found.first() && habits_.place == AnswerPlace::kWhole
                           ? unlessInterrupted([&] { return answerAmongPrints(judge(), *found.first()); })
                           : std::nullopt;
    if (place) {
      lookBehindPrints(*found.first(), *place);
    } else if (found.fault) {
      reportFault(*found.fault, found.over_limit);
    } else if (failsOnSeveralTests(found.over_limit)) {
      noteLimit(found.over_limit);
    } else if (found.over_limit) {
      reportLimit(*found.over_limit);
    } else {
      unlessInterrupted([&] { return lookForUndefinedBehavior(); });
    }
    if (program_.hasWarmRunner() && !program_.runsWarm()) {
      note(tr("One process could not be reused for this program, so each case ran in a new process."));
    }
  }

  /// The checker's author has to read the input and the output that it fails on.
  [[nodiscard]] CheckerFault onSmallestInput(CheckerFault fault) const {
    const auto still_fails = [&](const std::string& input) {
      try {
        std::ignore = judge().quick({input}, program_.briefSeconds());
      } catch (const CheckerFault& again) {
        fault = again;
        return true;
      } catch (const Error&) {
        return false;
      }
      return false;
    };
    const Stopwatch clock;
    if (!fault.tried.input.empty()) {
      for (const ShrinkStage& stage : task_.plan_shrinking(fault.tried).stages) {
        shrink(std::string(fault.tried.input), stage, still_fails,
               [&] { return clock.seconds() > settings_.shrink_seconds; });
      }
    }
    return fault;
  }

 private:
  [[nodiscard]] Judge judge() const { return {task_, program_, habits_}; }
  void note(std::string text) { result_.notes.push_back(std::move(text)); }

  /// For steps that only add to what is known already.
  template <class Step>
  static auto unlessInterrupted(const Step& step) -> decltype(step()) {
    try {
      return runner::interrupted() ? decltype(step())() : step();
    } catch (const runner::Interrupted&) {
      return {};
    }
  }

  /// For steps after a finding, which nothing may lose.
  template <class Step>
  void addIfPossible(std::string_view stage, const Step& step) {
    settings_.on_stage(stage);
    try {
      unlessInterrupted([&] {
        step();
        return true;
      });
    } catch (const std::exception& error) {
      note(tr("One step ({}) could not be finished: {}", stage, causeOf(error)));
    }
  }

  void reportFault(const Failure& fault, std::optional<Failure> over_limit) {
    report(judge(), fault);
    if (!over_limit && task_.built_in != nullptr) {
      addIfPossible(tr("worst-case inputs"),
                    [&] { over_limit = searchForLimit(judge(), settings_, result_); });
    }
    noteLimit(over_limit);
  }

  void noteLimit(const std::optional<Failure>& over_limit) {
    if (over_limit) {
      note(noteOnLimit(*over_limit));
    }
  }

  void reportLimit(const Failure& over_limit) {
    report(judge(), over_limit);
    const Case shown{result_.counterexample->input, "", result_.counterexample->expected};
    if (result_.verdict == Verdict::kTimeLimit && isLarge(shown.input)) {
      addIfPossible(tr("timing"), [&] {
        std::ranges::move(notesOnSlowness(judge(), shown), std::back_inserter(result_.notes));
      });
    }
  }

  bool failsOnSeveralTests(const std::optional<Failure>& over_limit) {
    if (!habits_.test_count || runner::interrupted()) {
      return false;
    }
    const Task several = severalTests(task_);
    const Judge of_several(several, program_, {.test_count = true});
    Settings settings = settings_;
    settings.first_cases = settings_.first_batches;
    Result tried;
    const Findings found = searchForFailure(of_several, settings, tried);
    const std::optional<Failure>& failure = over_limit ? found.fault : found.first();
    if (failure && habits_.place != AnswerPlace::kWhole &&
        splitWords(failure->outcome.actual).size() > splitWords(failure->outcome.expected).size()) {
      note(tr(
          "It was not judged on several tests at once, since its answers are mixed with its other output."));
      return false;
    }
    result_.cases += tried.cases;
    result_.search_seconds += tried.search_seconds;
    for (const auto& [origin, count] : tried.cases_by_origin) {
      result_.cases_by_origin[origin] += count;
    }
    if (!failure) {
      return false;
    }
    report(of_several, *failure);
    addIfPossible(tr("each test alone"), [&] {
      const std::vector<std::string> tests =
          splitTests(*task_.built_in, result_.counterexample->input).value();
      if (std::ranges::all_of(tests,
                              [&](const std::string& test) { return judge().fresh({test}).passed(); })) {
        note(tr("Each of these tests passes alone. Look for state that is not reset between tests."));
      }
    });
    return true;
  }

  void lookBehindPrints(const Failure& with_prints, AnswerPlace place) {
    const Judge strict = judge();
    habits_.place = place;
    const std::optional<Failure> behind = searchForFailure(judge(), settings_, result_).first();
    if (behind && !printsCouldExplain(*behind)) {
      note(noteOnFaultBehindPrints(place));
      report(judge(), *behind);
      return;
    }
    note(noteOnPrints(place, task_, result_.cases));
    if (behind) {
      note(tr("With the prints, a large input also gives \"{}\".",
              verdictInWords(behind->outcome.fault.verdict)));
    }
    report(strict, with_prints);
  }

  void report(const Judge& by, const Failure& failure) {
    settings_.on_stage(tr("shrinking"));
    const Minimized minimized = minimize(by, failure, settings_.shrink_seconds);
    result_.verdict = minimized.outcome.fault.verdict;
    result_.counterexample = minimized.counterexample;
    std::ranges::copy(minimized.notes, std::back_inserter(result_.notes));
    if (minimized.outcome.crashed_after_answer) {
      note(
          tr("The right answer was printed before the error. Look for a write out of bounds, for a main that "
             "does not return 0, or for a second program in the file, which finds no input left."));
    }
    lookIntoRun(by, minimized);
    if (by.task().built_in != nullptr && canBeProbed(minimized)) {
      settings_.on_stage(tr("looking for the reason"));
      try {
        result_.explanation = explain(*task_.built_in, minimized.counterexample.input,
                                      probeOf(by, minimized.outcome), result_.own);
      } catch (const std::exception& error) {
        note(tr("The search for a reason could not be finished: {}", causeOf(error)));
      }
    }
  }

  void lookIntoRun(const Judge& by, const Minimized& minimized) {
    const Outcome& outcome = minimized.outcome;
    const bool is_traced = settings_.trace_seconds > 0 && runner::canBeTraced(program_.language()) &&
                           !outcome.only_extra_output && !minimized.counterexample.flaky;
    // With a second job, it is built while the sanitized program is.
    auto tracer =
        std::async(is_traced && settings_.limits.jobs > 1 ? std::launch::async : std::launch::deferred,
                   [this] { return runner::Tracer(program_); });
    runner::Fault finding;
    if (!program_.language().sanitize.empty() && result_.verdict != Verdict::kUndefinedBehavior &&
        !outcome.only_extra_output) {
      addIfPossible(tr("sanitizers"), [&] { finding = locateWithSanitizers(by, outcome, result_); });
    }
    addIfPossible(tr("reading the source"), [&] { result_.own = untracedRun(program_, outcome, finding); });
    if (is_traced && result_.own) {
      addIfPossible(translated(kTracingStage), [&] {
        runner::Tracer built = tracer.get();
        const Case shrunk{minimized.counterexample.input, "", minimized.counterexample.expected};
        follow(Judge(by.task(), program_, by.habits()), built, {shrunk, outcome}, settings_.trace_seconds,
               *result_.own);
      });
    }
  }

  bool lookForUndefinedBehavior() {
    if (program_.language().sanitize.empty()) {
      return false;
    }
    settings_.on_stage(tr("sanitizers"));
    const auto sanitized = buildSanitized(program_, result_);
    if (!sanitized) {
      return false;
    }
    const Judge under_sanitizers(task_, *sanitized, habits_, Judged::kBySanitizers);
    const std::optional<Failure> finding = searchUnderSanitizers(under_sanitizers, settings_, result_);
    if (!finding) {
      if (result_.sanitized_cases == 0 && !runner::interrupted()) {
        note(tr("No run under sanitizers finished, so they have shown nothing."));
      }
      return false;
    }
    report(under_sanitizers, *finding);
    // The verdict says that the answer is right, so the judge's own build must bear that out.
    const Case smallest{result_.counterexample->input, finding->failing.origin,
                        result_.counterexample->expected};
    const Outcome outcome = judge().fresh(smallest);
    result_.counterexample->actual = outcome.actual;
    if (!outcome.passed()) {
      result_.verdict = outcome.fault.verdict;
      result_.counterexample->detail =
          tr("{}; under sanitizers: {}", outcome.fault.detail, result_.counterexample->detail);
    }
    return true;
  }

  runner::Program& program_;
  const Task& task_;
  const Settings& settings_;
  Result& result_;
  Habits habits_;
};

}  // namespace

Result testProgram(const std::filesystem::path& path, const runner::ProgramOptions& options, const Task& task,
                   const Settings& settings) {
  Result result{.problem = task.name,
                .title = task.title,
                .program = path,
                .seed = settings.seed,

                .notes = task.notes};
  try {
    settings.on_stage(tr("building"));
    const std::unique_ptr<runner::Program> program = buildForTask(path, options, task, settings.first_cases);
    result.language = program->language().title;
    std::ranges::copy(program->notes(), std::back_inserter(result.notes));
    ProgramTest test(*program, task, settings, result);
    try {
      test.run();
    } catch (const CheckerFault& fault) {
      throw test.onSmallestInput(fault);
    }
  } catch (const runner::CompileError& error) {
    result.verdict = Verdict::kCompileError;
    result.build_error = error.what();
  }
  std::ranges::move(task.later_notes(), std::back_inserter(result.notes));
  result.interrupted = runner::interrupted();
  const std::uint64_t telling_cases = result.cases - (task.confirm ? result.unchecked_cases : 0);
  if (result.verdict == Verdict::kPass && telling_cases == 0 && !result.interrupted &&
      settings.limits.shard.count == 1) {
    throw Error(tr("{} could not be judged on any input. {}", printable(path.string()),
                   fmt::to_string(fmt::join(result.notes, " "))));
  }
  return result;
}

}  // namespace sharklab::stress
