#include "runner/tracer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "runner/trace/native.hpp"
#include "runner/trace/python_dumps.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

/// For start-up and for writing the recording. After that, a tracer that has not ended the run is killed.
constexpr double kTracerGraceSeconds = 2;
constexpr double kLongestTracedSeconds = 60;
/// Traced code is larger, and is not judged on that.
constexpr int kTracedMemoryFactor = 2;
constexpr int kLeastTracedMemoryMb = 1024;
/// How a tracer's message begins when it has not run the program.
// Untranslated: it is a mark, and trace() words the message.
constexpr std::string_view kTracerRefusal = "cannot trace it: ";

/// A counted run is stopped by the clock only after this many times its seconds, and a few more.
constexpr double kBackstopFactor = 4;
constexpr double kBackstopExtraSeconds = 2;
constexpr std::uint64_t kEndlessSteps = INT64_MAX;
constexpr double kNanosecondsPerSecond = 1e9;

/// In seconds on a quiet machine.
struct TracerCosts {
  double run;
  double stop;  ///< A JVM ends with a run that is stopped.
  double step;
  double untraced_step;
};

TracerCosts tracerCostsOf(Syntax syntax) {
  if (syntax == Syntax::kPython) {
    return {.run = 3e-3, .stop = 0, .step = 400e-9, .untraced_step = 50e-9};
  }
  if (syntax == Syntax::kJava) {
    return {.run = 8e-3, .stop = 0.3, .step = 10e-9, .untraced_step = 2e-9};
  }
  return {.run = 1.5e-3, .stop = 0, .step = 20e-9, .untraced_step = 1e-9};
}

std::unique_ptr<Program> buildTraced(const Program& program, BuildVariant variant) {
  ProgramOptions options = program.options();
  options.variant = variant;
  options.cpu_seconds = kLongestTracedSeconds;
  options.memory_mb = std::max(program.limits().memory_mb * kTracedMemoryFactor, kLeastTracedMemoryMb);
  return std::make_unique<Program>(program.path(), options);
}

/// Returns whether there was one.
bool removeStopMark(std::string& records) {
  constexpr std::string_view kMark = "x\n";
  if (records != kMark && !records.ends_with("\nx\n")) {
    return false;
  }
  records.resize(records.size() - kMark.size());
  return true;
}

}  // namespace

bool canBeTraced(const Language& language) {
  return language.syntax == Syntax::kC || language.syntax == Syntax::kJava ||
         language.syntax == Syntax::kPython;
}

Tracer::Tracer(const Program& program, BuildVariant variant) : traced_(buildTraced(program, variant)) {
  if (program.language().syntax == Syntax::kC) {
    const std::filesystem::path executable = traced_->buildFolder() / "program";
    layout_ = variant == BuildVariant::kSampled ? nativeSamplerLayout(executable) : nativeLayout(executable);
  }
}

Tracer Tracer::forStacks(const Program& program) {
  return {program, program.language().syntax == Syntax::kC ? BuildVariant::kSampled : BuildVariant::kTraced};
}

Traced Tracer::trace(std::string_view input, Watch watch, double seconds) {
  return traceWithin(input, watch, {seconds, kEndlessSteps, seconds / 2});
}

Traced Tracer::traceCounted(std::string_view input, Watch watch, double seconds) {
  const auto steps = static_cast<std::uint64_t>(seconds / tracerCostsOf(syntax()).step);
  return traceWithin(input, watch, {kBackstopFactor * seconds + kBackstopExtraSeconds, steps, seconds / 2});
}

double Tracer::untracedSecondsOf(std::uint64_t steps) const {
  return static_cast<double>(steps) * tracerCostsOf(syntax()).untraced_step;
}

Traced Tracer::traceWithin(std::string_view input, Watch watch, const Bounds& bounds) {
  const std::string order =
      fmt::format("{} {:.3f} {} {:.0f}\n",
                  watch == Watch::kState ? "state" : (watch == Watch::kLines ? "lines" : "stack"),
                  bounds.seconds, bounds.steps, bounds.state_seconds * kNanosecondsPerSecond);
  Request request{.input = input,
                  .files = {{"sharklab_watch", order}},
                  .result_file = "sharklab_recording",
                  .cpu_seconds = bounds.seconds + kTracerGraceSeconds};
  if (!layout_.empty()) {
    request.files.emplace_back("sharklab_layout", layout_);
  }
  // Stacks are wanted of long runs, which should spend their time as they do on the judge.
  std::optional<Run> warm = watch != Watch::kStack ? traced_->runWarm(request) : std::nullopt;
  Traced traced{.run = warm ? std::move(*warm) : traced_->run(request)};
  std::string records = std::exchange(traced.run.result_file, {});
  if (records.empty() && traced.run.errors.starts_with(kTracerRefusal)) {
    throw Error(
        tr("cannot trace it: {}", splitLines(traced.run.errors).front().substr(kTracerRefusal.size())));
  }
  if (watch == Watch::kStack && traced_->language().syntax == Syntax::kPython) {
    records = withDumpsAsRecords(records);
  }
  traced.was_stopped = removeStopMark(records) || traced.run.ending == Ending::kCpuLimit ||
                       traced.run.ending == Ending::kWallLimit;
  traced.recording = readRecording(records);
  const TracerCosts costs = tracerCostsOf(syntax());
  traced.counted_seconds = costs.run + (traced.was_stopped ? costs.stop : 0) +
                           costs.step * static_cast<double>(traced.recording.steps) +
                           static_cast<double>(traced.recording.state_nanoseconds) / kNanosecondsPerSecond;
  return traced;
}

std::optional<std::uint64_t> Tracer::countSteps(std::string_view input) {
  constexpr double kMomentSeconds = 0.5;
  const Traced traced = trace(input, Watch::kLines, kMomentSeconds);
  return traced.was_stopped ? std::nullopt : std::optional(traced.recording.steps);
}

}  // namespace sharklab::runner
