#include "stress/session/session.hpp"

#include <algorithm>
#include <future>

#include "runner/parse/parse.hpp"
#include "runner/process/interrupt.hpp"
#include "runner/tracer.hpp"
#include "stress/evidence/carried_state.hpp"
#include "stress/judge/habits.hpp"
#include "stress/search/rounds.hpp"
#include "stress/session/doubts.hpp"
#include "stress/session/explain.hpp"
#include "stress/session/extra_steps.hpp"
#include "stress/session/minimize.hpp"
#include "stress/session/sanitizers.hpp"
#include "stress/session/slowness.hpp"
#include "stress/session/strength.hpp"
#include "stress/shrink/shrinker.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"
#include "task/several_tests.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

/// Debug prints alone can take a large case over a limit.
bool printsCouldExplain(const Failure& failure) {
  return failure.trial.hitLimit() && sizeCouldExplainLimit(failure.failing.input);
}

class Session {
 public:
  Session(runner::Program& program, const Task& task, const Settings& settings, Result& result)
      : program_(program),
        task_(task),
        settings_(settings),
        result_(result),
        judge_(task, program, settings.last_line ? AnswerPlace::kLastLine : AnswerPlace::kWhole) {}

  void run() {
    Findings found = searchAll(judge_);
    const GivenCases& given = task_.inputs->given();
    if ((found.first() || !given.batches.empty()) &&
        unlessInterrupted([&] { return readsTestCount(judge_); })) {
      reads_test_count_ = true;
      judge_ = {task::behindTestCount(task_), program_, judge_.place()};
      note(Note(
          "The program first reads a number of test cases, which this problem does not give. It was given "
          "that number here, and any \"#1\" before an answer was ignored. Remove both before submitting."));
      found = searchAll(judge_);
    } else if (!given.batches.empty() && given.are_all && !runner::interrupted()) {
      throw Error(tr("the input holds several tests, but the program does not read a number of tests"));
    }
    const auto place = found.first() && judge_.place() == AnswerPlace::kWhole
                           ? unlessInterrupted([&] { return answerAmongPrints(judge_, *found.first()); })
                           : std::nullopt;
    if (place) {
      lookBehindPrints(*found.first(), *place);
    } else if (found.anyFault()) {
      reportFault(*found.anyFault(), found.over_limit);
    } else if (failsOnSeveralTests(found)) {
      noteLimit(found.over_limit);
    } else if (found.over_limit && found.over_limit->failing.warrant == Warrant::kValidatorsCap) {
      note(noteOnLimitAtCap(*found.over_limit));
      checkPass();
    } else if (found.over_limit) {
      reportLimit(*found.over_limit);
    } else {
      checkPass();
    }
    if (program_.hasWarmRunner() && !program_.runsWarm()) {
      note(Note("One process could not be reused for this program, so each case ran in a new process."));
    }
  }

  /// The checker's author has to read the input and the output that it fails on.
  [[nodiscard]] CheckerFault onSmallestInput(CheckerFault fault) const {
    const auto still_fails = [&](const std::string& input) {
      try {
        std::ignore = judge_.quick({input});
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
      for (const ShrinkStage& stage : task_.inputs->planShrinking(fault.tried).stages) {
        shrink(std::string(fault.tried.input), stage, still_fails,
               [&] { return clock.seconds() > settings_.shrink_seconds; });
      }
    }
    return fault;
  }

 private:
  void note(Note added) { result_.notes.push_back(std::move(added)); }

  /// The cases, and then the slow ones. The result counts the latest such search.
  Findings searchAll(const Judge& by) {
    std::optional<Coverage> coverage;
    std::function<void(const Case&)> on_case;
    if (settings_.rules != nullptr) {
      on_case = [&recorder = coverage.emplace(*settings_.rules)](const Case& tried) {
        recorder.record(tried.input);
      };
    }
    Findings found = searchCases(by, settings_.budget, settings_.on_search, on_case);
    result_.tally = found.tally;
    result_.coverage = coverage ? std::optional(coverage->summary()) : std::nullopt;
    result_.searched = !task_.inputs->given().are_all;
    result_.warm = program_.runsWarm();
    // A slow case may show the same beyond doubt.
    std::optional<Failure> limit_in_doubt;
    if (found.over_limit && found.over_limit->failing.warrant != Warrant::kProblem) {
      limit_in_doubt.swap(found.over_limit);
    }
    if (!found.fault && !found.over_limit && hasSlowCases(task_, settings_.budget)) {
      settings_.on_stage(tr("worst-case inputs"));
      Findings slow = searchSlowCases(by, task_.inputs->slowCases(), result_.worst_case);
      slow.tally = {.largest = slow.tally.largest, .largest_checked = slow.tally.largest_checked};
      result_.tally.add(slow.tally);
      found.add(std::move(slow));
      if (!result_.worst_case && !runner::interrupted()) {
        note(Note("All worst-case inputs were left out, so time and memory at full size are not known."));
      }
    }
    found.add({.over_limit = std::move(limit_in_doubt)});
    return found;
  }

  template <class Step>
  void addIfPossible(std::string_view stage, const Step& step) {
    stress::addIfPossible(stage, settings_, result_, step);
  }

  void reportFault(const Failure& fault, std::optional<Failure> over_limit) {
    report(judge_, fault);
    if (!over_limit && hasSlowCases(task_, settings_.budget)) {
      addIfPossible(tr("worst-case inputs"),
                    [&] { over_limit = searchForLimit(judge_, result_.worst_case); });
    }
    noteLimit(over_limit);
  }

  void noteLimit(const std::optional<Failure>& over_limit) {
    if (over_limit) {
      note(noteOnLimit(*over_limit));
    }
  }

  void reportLimit(const Failure& over_limit) {
    report(judge_, over_limit);
    const Case shown{result_.counterexample->input, "", result_.counterexample->expected};
    if (result_.verdict == Verdict::kTimeLimit && sizeCouldExplainLimit(shown.input)) {
      addIfPossible(tr("timing"), [&] { append(result_.notes, notesOnSlowness(judge_, program_, shown)); });
    }
  }

  bool failsOnSeveralTests(const Findings& singly) {
    if (!reads_test_count_ || runner::interrupted()) {
      return false;
    }
    const Judge of_several(task::severalTests(task_), program_);
    Findings found = searchCases(of_several, settings_.budget, settings_.on_search);
    const std::optional<Failure>& failure = singly.over_limit ? found.anyFault() : found.first();
    if (failure && judge_.place() != AnswerPlace::kWhole &&
        splitWords(failure->trial.actual).size() > splitWords(failure->trial.expected.value_or("")).size()) {
      note(Note(
          "It was not judged on several tests at once, since its answers are mixed with its other output."));
      return false;
    }
    found.tally.add(singly.tally);
    result_.tally = found.tally;
    if (!failure) {
      return false;
    }
    report(of_several, *failure);
    addIfPossible(tr("each test alone"), [&] {
      const task::Tests tests = task::splitTests(*task_.inputs, result_.counterexample->input);
      if (!std::ranges::all_of(tests,
                               [&](const std::string& test) { return judge_.fresh({test}).passed(); })) {
        return;
      }
      note(Note("Each of these tests passes alone. Look for state that is not reset between tests."));
      if (settings_.trace_seconds > 0 && runner::canBeTraced(program_.language()) && result_.inspection) {
        runner::Tracer tracer(program_);
        if (const auto fact = variableNotReset(of_several, tests, tracer, *runner::parse(program_))) {
          result_.inspection->facts.insert(result_.inspection->facts.begin(), *fact);
        }
      }
    });
    return true;
  }

  void lookBehindPrints(const Failure& with_prints, AnswerPlace place) {
    const Judge strict = std::exchange(judge_, judge_.with(place));
    const std::optional<Failure> behind = searchAll(judge_).first();
    if (behind && place == AnswerPlace::kLastLine && printsBetweenAnswers(strict, *behind)) {
      note(Note("It also prints between the lines of its answer, so other faults could not be looked for."));
      report(strict, with_prints);
      return;
    }
    if (behind && !printsCouldExplain(*behind)) {
      note(noteOnFaultBehindPrints(place));
      report(judge_, *behind);
      return;
    }
    note(noteOnPrints(place, task_, result_.tally.cases));
    if (behind) {
      note(Note("With the prints, a large input also gives \"{}\".",
                verdictInWords(behind->trial.fault.verdict)));
    }
    report(strict, with_prints);
  }

  void report(const Judge& by, const Failure& failure) {
    settings_.on_stage(tr("shrinking"));
    const Minimized minimized = minimize(by, failure, settings_.shrink_seconds);
    result_.verdict = minimized.trial.fault.verdict;
    result_.counterexample = minimized.counterexample;
    result_.counterexample->warrant = failure.failing.warrant;
    append(result_.notes, minimized.notes);
    if (minimized.trial.crashed_after_answer) {
      note(Note(
          "The right answer was printed before the error. Look for a write out of bounds, for a main that "
          "does not return 0, or for a second program in the file, which finds no input left."));
    }
    if (!by.executor().isJudgedByOutput()) {
      tryPlainBuild(*result_.counterexample);
    }
    if (const std::optional<Note> doubt =
            doubtAbout(*by.task().inputs, failure, minimized, result_.verdict)) {
      result_.verdict = Verdict::kDisagreement;
      note(*doubt);
    }
    addIfPossible(tr("reading the source"),
                  [&] { result_.inspection = untracedRun(program_, minimized.trial, {}); });
    if (settings_.on_counterexample(result_)) {
      Settings explaining = settings_;
      // The rules cannot run several tests at once.
      explaining.rules = by.task().inputs == task_.inputs ? settings_.rules : nullptr;
      explainFailure(by, program_, minimized, explaining, result_);
    }
  }

  /// Undefined behavior as a verdict says that the answer is right, so the judge's own build must bear that
  /// out.
  void tryPlainBuild(Counterexample& found) {
    const runner::Finishing finishing;
    const Trial trial = judge_.fresh({found.input, found.origin, found.expected});
    found.actual = trial.actual;
    if (!trial.passed()) {
      result_.verdict = trial.fault.verdict;
      found.finding = std::exchange(found.detail, trial.fault.detail);
    }
  }

  void checkPass() {
    // After fewer cases, the pass says that it is thin anyway.
    constexpr std::uint64_t kCasesWorthTracing = 1000;
    const bool is_traced = settings_.trace_seconds > 0 && runner::canBeTraced(program_.language()) &&
                           result_.tally.cases >= kCasesWorthTracing;
    // With a second job, it is built while the sanitized program is.
    auto building =
        std::async(is_traced && settings_.budget.jobs > 1 ? std::launch::async : std::launch::deferred,
                   [this] { return runner::Tracer(program_); });
    if (unlessInterrupted([&] { return lookForUndefinedBehavior(); })) {
      return;
    }
    std::optional<runner::Tracer> tracer;
    if (is_traced) {
      addIfPossible(translated(kTracingStage), [&] { tracer.emplace(building.get()); });
    }
    if (unlessInterrupted([&] { return failsOnSlowInput(tracer ? &*tracer : nullptr); })) {
      return;
    }
    result_.not_tried = notTriedIn(result_, task_);
    addIfPossible(translated(kTracingStage), [&] {
      if (const auto lines = tracer
                                 ? noteOnLinesNotRun(judge_, program_, *tracer, settings_.trace_seconds / 4)
                                 : std::nullopt) {
        note(*lines);
      }
    });
  }

  bool failsOnSlowInput(runner::Tracer* tracer) {
    settings_.on_stage(tr("looking for slow inputs"));
    const std::optional<SlowFinding> slow = searchForSlowInput(judge_, tracer, settings_, result_.worst_case);
    if (!slow) {
      return false;
    }
    append(result_.notes, slow->notes);
    if (slow->failure.trial.hitLimit()) {
      reportLimit(slow->failure);
    } else {
      report(judge_, slow->failure);
    }
    return true;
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
    const Judge under_sanitizers = judge_.with(*sanitized);
    const Findings found = searchUnderSanitizers(under_sanitizers, settings_.budget);
    const std::optional<Failure>& finding = found.anyFault();
    // A run that was cut off, or died without a finding, shows nothing.
    result_.sanitized_cases = found.tally.ended_well + (finding ? 1 : 0);
    if (!finding) {
      if (result_.sanitized_cases == 0 && !runner::interrupted()) {
        note(Note("No run under sanitizers finished, so they have shown nothing."));
      }
      return false;
    }
    report(under_sanitizers, *finding);
    return true;
  }

  runner::Program& program_;
  const Task& task_;
  const Settings& settings_;
  Result& result_;
  Judge judge_;
  bool reads_test_count_ = false;
};

}  // namespace

Result testProgram(const std::filesystem::path& path, runner::ProgramOptions options, const Task& task,
                   const Settings& settings) {
  const Call* const call = task.protocol->call();
  Result result{.problem = task.id.name,
                .title = task.id.title,
                .heading = task.id.heading,
                .parameters = call != nullptr ? call->parameters : std::vector<std::string>(),
                .program = path,
                .seed = settings.seed,
                .could_search = task.inputs->makesCases()};
  try {
    settings.on_stage(tr("building"));
    task.judge_rules(path, options);
    const std::unique_ptr<runner::Program> program = buildForTask(path, options, task);
    result.language = program->language().title;
    append(result.notes, program->notes());
    Session test(*program, task, settings, result);
    try {
      test.run();
    } catch (const CheckerFault& fault) {
      throw test.onSmallestInput(fault);
    }
  } catch (const runner::CompileError& error) {
    result.verdict = Verdict::kCompileError;
    result.build_error = error.what();
  }
  append(result.notes, task.notes());
  if (!task.oracle->checksOutputs() && result.tally.unchecked > 0) {
    result.notes.push_back(result.tally.unchecked == result.tally.cases
                               ? Note("Without --ref no answer was checked: only crashes, limits and "
                                      "undefined behavior could show.")
                               : Note("Without --ref, the inputs that came with no answer were tried only "
                                      "for crashes and limits."));
  }
  result.interrupted = runner::interrupted();
  const std::uint64_t judged_cases =
      result.tally.cases - (task.oracle->checksOutputs() ? result.tally.unchecked : 0);
  if (result.verdict == Verdict::kPass && judged_cases == 0 && !result.interrupted &&
      settings.budget.shard.count == 1) {
    throw Error(
        tr("{} could not be judged on any input. {}", printable(path.string()), sentencesOf(result.notes)));
  }
  return result;
}

}  // namespace sharklab::stress
