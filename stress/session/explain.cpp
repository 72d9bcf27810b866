#include "stress/session/explain.hpp"

#include <future>

#include "runner/adapt/adapt.hpp"
#include "runner/parse/parse.hpp"
#include "stress/evidence/facts.hpp"
#include "stress/follow/departure.hpp"
#include "stress/session/extra_steps.hpp"
#include "stress/session/probing.hpp"
#include "stress/session/sanitizers.hpp"
#include "stress/suspects/overflows.hpp"
#include "stress/suspects/suspects.hpp"
#include "stress/suspects/time_spent.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

constexpr double kShareToMatch = 0.75;
/// Times the seconds for tracing. The start of a run on a large input may be spent on other things than the
/// rest.
constexpr double kMostToSampleLargeInput = 5;
/// Of the time. On a small input, the loop that keeps the run from ending takes nearly all of it.
constexpr double kLeastShareOnSmallInput = 0.9;
constexpr double kLeastShareOnLargeInput = 0.5;

std::vector<SuspectLine> withTheirText(std::vector<SuspectLine> suspects,
                                       const std::vector<std::string>& source) {
  std::erase_if(suspects, [&](const SuspectLine& suspect) {
    return suspect.line < 1 || suspect.line > std::ssize(source);
  });
  for (SuspectLine& suspect : suspects) {
    suspect.text = trimmed(source[suspect.line - 1]);
  }
  return suspects;
}

class Explainer {
 public:
  Explainer(const Judge& judge, runner::Program& program, const Minimized& minimized,
            const Settings& settings, Result& result)
      : found_by_(judge),
        judge_(judge.with(program)),
        program_(program),
        minimized_(minimized),
        shrunk_{{minimized.counterexample.input, "", minimized.counterexample.expected}, minimized.trial},
        settings_(settings),
        result_(result) {}

  void run() {
    const Trial& trial = shrunk_.trial;
    const bool is_studied = settings_.trace_seconds > 0 && !minimized_.counterexample.flaky &&
                            result_.verdict != Verdict::kDisagreement && result_.inspection;
    const bool is_traced = is_studied && runner::canBeTraced(program_.language());
    if (is_traced) {
      building_ = alongside([this] { return runner::Tracer(program_); });
      parsing_ = alongside([this] { return runner::parse(program_); });
    }
    if (!program_.language().sanitize.empty() && found_by_.executor().isJudgedByOutput() &&
        !trial.only_extra_output) {
      addIfPossible(tr("sanitizers"), settings_, result_, [&] {
        result_.inspection =
            untracedRun(program_, trial, locateWithSanitizers(judge_, program_, trial, result_));
      });
    }
    if (is_studied) {
      study(*result_.inspection);
    }
    if (settings_.rules != nullptr && canBeProbed(minimized_)) {
      settings_.on_stage(tr("looking for the reason"));
      try {
        result_.explanation =
            explain(*settings_.rules, shrunk_.failing.input, probeOf(found_by_, trial), result_.inspection);
      } catch (const std::exception& error) {
        result_.notes.push_back(Note("The search for a reason could not be finished: {}", causeOf(error)));
      }
    }
  }

 private:
  /// With one job, the work waits until its result is asked for.
  template <class Work>
  [[nodiscard]] std::future<std::invoke_result_t<Work>> alongside(Work work) const {
    return std::async(settings_.budget.jobs > 1 ? std::launch::async : std::launch::deferred,
                      std::move(work));
  }

  [[nodiscard]] bool isSmall() const { return !sizeCouldExplainLimit(shrunk_.failing.input); }

  /// Each step stands without those that failed before it.
  void study(Inspection& inspection) {
    const auto step = [&](const auto& work) {
      addIfPossible(translated(kTracingStage), settings_, result_, work);
    };
    // Other cases say nothing of a program that is only slow.
    const bool is_sampled = isSmall() || !shrunk_.trial.hitLimit();
    SampleOptions options{settings_.rules, minimized_.trail};
    std::optional<runner::Tracer> tracer;
    if (building_.valid()) {
      step([&] {
        runner::Tracer built = building_.get();
        options.effort = is_sampled ? samplingEffort(judge_, built, shrunk_) : 1;
        tracer = std::move(built);
      });
    }
    Sample sample;
    if (is_sampled) {
      step([&] { sample = sampleAround(judge_, shrunk_, options); });
    }
    auto facts = alongside([&] {
      return sample.empty() || shrunk_.trial.only_extra_output ? std::vector<Fact>()
                                                               : factsAbout(judge_, sample, options);
    });
    if (tracer) {
      step([&] { trace(*tracer, sample, inspection); });
    }
    step([&] { inspection.facts = facts.get(); });
  }

  void trace(runner::Tracer& tracer, const Sample& sample, Inspection& inspection) {
    const Trial& trial = shrunk_.trial;
    const std::vector<Observed> runs = sample.empty()
                                           ? std::vector<Observed>()
                                           : observeAround(judge_, settings_.rules, tracer, sample,
                                                           settings_.trace_seconds, settings_.budget.jobs);
    auto following = alongside([&] {
      return runs.empty() || !runs.front().failed || trial.only_extra_output
                 ? Following()
                 : followState(runs, kShareToMatch * settings_.trace_seconds);
    });
    const auto take_departure = [&] {
      Following followed = following.get();
      inspection.states = std::move(followed.states);
      inspection.departure = followed.departure;
      return followed;
    };
    std::unique_ptr<const runner::Tree> tree;
    try {
      tree = parsing_.get();
    } catch (const Error&) {
      take_departure();
      throw;
    }
    const Outline outline(*tree);
    Evidence evidence{.seen = inspection.suspects};
    if (trial.fault.verdict == Verdict::kTimeLimit || (isSmall() && trial.hitLimit())) {
      const TimeSpent spent = sampleStacks(tracer, outline);
      inspection.time_spent = spent.sentences;
      evidence.seen.insert(evidence.seen.end(), spent.lines.begin(), spent.lines.end());
    }
    if (!runs.empty()) {
      addWhatRunsShow(runs, outline, evidence);
      evidence.edits =
          tryEdits(judge_, program_, *tree, sample, linesToEdit(evidence, outline, runs.front().recording),
                   {settings_.trace_seconds / Settings().trace_seconds, settings_.budget.jobs});
      addDeparture(take_departure(), runs.front().recording, outline, evidence);
    }
    std::vector<SuspectLine> suspects = suspectsOf(evidence, *tree, outline);
    // The answer is right, so the prints are all that there is to mend.
    std::erase_if(suspects, [&](const SuspectLine& suspect) {
      const CodeLine* line = outline.at(suspect.line);
      return trial.only_extra_output && (line == nullptr || !line->prints);
    });
    inspection.suspects = withTheirText(std::move(suspects), inspection.source);
  }

  TimeSpent sampleStacks(runner::Tracer& tracer, const Outline& outline) const {
    const double seconds = std::min(judge_.executor().limits().cpu_seconds,
                                    (isSmall() ? 1 : kMostToSampleLargeInput) * settings_.trace_seconds);
    const runner::Traced traced =
        tracer.trace(judge_.fedInput(shrunk_.failing), runner::Watch::kStack, seconds);
    return timeSpentIn(traced.recording.stacks, std::min(traced.run.cpu_seconds, seconds),
                       isSmall() ? kLeastShareOnSmallInput : kLeastShareOnLargeInput, outline);
  }

  void addWhatRunsShow(std::span<const Observed> runs, const Outline& outline, Evidence& evidence) const {
    const runner::Recording& recording = runs.front().recording;
    if (evidence.seen.empty() && shrunk_.trial.fault.kind.starts_with("SIG") && runs.front().crashed &&
        !recording.is_cut && recording.end() > 0) {
      evidence.seen.push_back(
          {recording.visits.back().line, "", tr("it is the last line that runs before the crash")});
    }
    if (!evidence.seen.empty()) {
      evidence.slice = sliceFromLine(evidence.seen.front().line, std::nullopt, outline, recording);
    }
    if (evidence.slice.empty()) {
      evidence.slice = sliceFromOutput(outline, recording);
    }
    if (runs.front().failed) {
      std::vector<Segment> whole_runs;
      for (const Observed& run : runs) {
        whole_runs.push_back({&run.recording, 0, run.recording.end(), run.failed});
      }
      evidence.by_case = contrastOf(whole_runs, outline, SegmentKind::kCase);
      evidence.overflows = overflowsIn(runs, outline);
    }
  }

  /// The first wrong value lies nearer to the fault than the output or a crash does.
  static void addDeparture(const Following& following, const runner::Recording& recording,
                           const Outline& outline, Evidence& evidence) {
    if (!following.departure) {
      return;
    }
    const Departure& departure = *following.departure;
    evidence.by_step = contrastOf(following.steps, outline, SegmentKind::kStep);
    if (departure.line != 0) {
      evidence.seen.insert(evidence.seen.begin(), {departure.line, "", tr("it wrote the wrong value")});
    }
    Slice slice = departure.line != 0
                      ? sliceFromLine(departure.line, following.moment, outline, recording)
                      : sliceFromVariable(departure.variable, following.moment, outline, recording);
    if (!slice.empty()) {
      evidence.slice = std::move(slice);
    }
  }

  const Judge& found_by_;  ///< Perhaps that of a build under sanitizers.
  const Judge judge_;
  runner::Program& program_;
  const Minimized& minimized_;
  const Failure shrunk_;
  const Settings& settings_;
  Result& result_;
  std::future<runner::Tracer> building_;
  std::future<std::unique_ptr<const runner::Tree>> parsing_;
};

}  // namespace

Inspection untracedRun(const runner::Program& program, const Trial& failure, const runner::Fault& finding) {
  Inspection inspection{
      .file_name = program.path().filename(),
      .prints = {failure.prints.output, runner::inUsersTerms(failure.prints.errors, program.path())},
      .fault = failure.fault,
      .answer = failure.actual};
  if (const runner::Syntax syntax = program.language().syntax; syntax != runner::Syntax::kNone) {
    Notes unheeded;
    const runner::Source source = runner::readSource(readFile(program.path()), syntax, unheeded);
    const std::vector<std::string_view> lines = splitLines(source.text());
    inspection.source.assign(lines.begin(), lines.end());
  }
  const bool is_finding = failure.fault.verdict == Verdict::kUndefinedBehavior;
  const int found_at = is_finding ? failure.fault.line : finding.line;
  const int crashed_at = is_finding || failure.fault.line == found_at ? 0 : failure.fault.line;
  inspection.suspects = withTheirText({{found_at, "", tr("the sanitizers stop the program here")},
                                       {crashed_at, "", tr("the program crashes here")}},
                                      inspection.source);
  return inspection;
}

void explainFailure(const Judge& judge, runner::Program& program, const Minimized& minimized,
                    const Settings& settings, Result& result) {
  Explainer(judge, program, minimized, settings, result).run();
}

}  // namespace sharklab::stress
