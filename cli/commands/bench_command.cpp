#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "bench/report/contents.hpp"
#include "bench/timing/context.hpp"
#include "cli/arguments/own_problem_arguments.hpp"
#include "cli/arguments/program_arguments.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/bench_output.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "runner/local_files.hpp"
#include "runner/process/interrupt.hpp"
#include "stress/custom/custom_task.hpp"
#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

namespace fs = std::filesystem;

struct BenchOptions {
  std::string problem;
  std::vector<std::string> programs;
  bool quick = false;
  bool last_line = false;
  std::string out = "sharklab-out";
  std::string baseline;
  std::optional<double> threshold_percent;
  ProgramArguments program_arguments;
  OwnProblemArguments own;
};

struct Finished {
  bench::Results results;
  bench::Report report;
  bool program_failed = false;
};

bench::Progress progressOn(ProgressLine& line) {
  return [&line](double done, std::string_view activity) {
    line.show(fmt::format("{:3.0f}%  {}", 100 * done, activity));
  };
}

Finished benchSolvers(const BenchOptions& options) {
  std::vector<bench::Problem> problems;
  for (const ProblemEntry& entry :
       options.problem.empty() ? allProblems() : std::span(&findProblem(options.problem), 1)) {
    problems.push_back(bench::problemOf(entry.info()));
  }
  bench::Results results{.context = bench::currentContext()};
  ProgressLine line;
  line.show("making inputs");
  const bench::Suite suite =
      makeSuite(problems, options.quick ? bench::Extent::kQuick : bench::Extent::kFull);
  const bench::Pace pace = options.quick ? bench::kQuickPace : bench::kFullPace;
  results.measurements = timeTrials(suite.trials(), pace, progressOn(line));
  bench::Report report = reportOn(suite, results, pace);
  return {std::move(results), std::move(report)};
}

/// Named by content, so that no run replaces the file of another.
std::string saveInput(const bench::TimedInput& input, std::string_view prefix, const fs::path& folder) {
  const fs::path stem = folder / fmt::format("{}-{}", prefix, fingerprint(input.text).substr(0, 8));
  writeFileAtomically(stem.string() + ".in", input.text);
  if (input.answer) {
    writeFileAtomically(stem.string() + ".out", input.answer->empty() ? "" : *input.answer + "\n");
  }
  return printable(stem.string() + ".in");
}

/// `problem` is null for a format.
Finished benchPrograms(bench::Course course, const ProblemInfo* problem, const BenchOptions& options) {
  constexpr std::size_t kFewestTrials = 2;
  bench::Results results{.context = bench::currentContext()};
  runner::ProgramOptions program_options = options.program_arguments.options(problem);
  program_options.warm = false;
  std::vector<std::string> samples;
  for (const bench::TimedInput& input : course.inputs) {
    if (input.kind == bench::TimedInput::Kind::kSample ||
        (problem == nullptr && samples.size() < kFewestTrials)) {
      samples.push_back(input.text);
    }
  }
  ProgressLine line;
  std::vector<std::unique_ptr<runner::Program>> programs;
  for (const fs::path& path : programsIn(options.programs)) {
    line.show("building " + path.string());
    programs.push_back(
        runner::withLocalFiles(std::make_unique<runner::Program>(path, program_options), samples));
  }
  bench::ProgramPace pace = options.quick ? bench::kQuickProgramPace : bench::kFullProgramPace;
  pace.last_line = options.last_line;
  bench::ProgramRun run = timePrograms(std::move(course), programs, pace, progressOn(line));

  for (bench::ProgramTimes& program : run.programs) {
    const std::size_t input = program.failure ? program.failure->input : *program.slowestInput();
    const std::string prefix = fmt::format("{}-{}", run.id, program.failure ? "failing" : "slowest");
    program.saved_input = saveInput(run.inputs[input], prefix, options.out);
  }
  results.measurements = run.measurements();
  bench::Report report = reportOn(run, results);
  return {std::move(results), std::move(report),
          std::ranges::any_of(run.programs, [](const auto& program) { return program.failure.has_value(); })};
}

Finished benchOnFormat(const BenchOptions& options) {
  ProgressLine line;
  line.show("making inputs");
  const stress::CustomParts parts = options.own.parts();
  const stress::Task task = stress::customTask(parts, nullptr, /*seed=*/1, usableCores());
  const std::string name = options.own.format == "-" ? "input" : fs::path(options.own.format).stem().string();
  bench::Course course = bench::courseOf(name, parts.format->inputs, [&](const std::string& input) {
    try {
      return !task.accept(input).empty();
    } catch (const InputError&) {
      return false;
    }
  });
  std::ranges::copy(task.notes, std::back_inserter(course.notes));
  std::ranges::move(task.prepare({}), std::back_inserter(course.notes));
  for (bench::TimedInput& input : course.inputs) {
    line.show("the answer to " + input.name);
    input.answer = task.expected(input.text);
    if (input.answer && task.doubts(input.text, *input.answer)) {
      input.answer.reset();
    }
    if (input.answer) {
      task.confirm(input.text, *input.answer);
    }
  }
  std::ranges::move(task.later_notes(), std::back_inserter(course.notes));
  course.difference = task.difference;
  line.clear();
  return benchPrograms(std::move(course), nullptr, options);
}

Finished benchWhatIsAsked(const BenchOptions& options) {
  if (!options.own.format.empty()) {
    return benchOnFormat(options);
  }
  if (options.programs.empty()) {
    return benchSolvers(options);
  }
  const ProblemInfo& info = findProblem(options.problem).info();
  return benchPrograms(bench::courseOf(bench::problemOf(info)), &info, options);
}

/// With --format there is no PROBLEM, and the first positional argument is a program.
void settleFormat(BenchOptions& options) {
  if (options.own.format.empty() && !options.own.reference.empty()) {
    throw Error("--ref needs inputs: give --format FILE");
  }
  options.own.requireUse();
  if (options.own.format.empty()) {
    return;
  }
  if (options.problem.empty()) {
    throw Error("name the PROGRAM to time, as in: bench --format mine.format --ref brute.cpp Main.java");
  }
  if (std::error_code ignored;
      lookUpProblem(options.problem) != nullptr && !fs::exists(options.problem, ignored)) {
    throw Error("give a PROBLEM or --format FILE, not both");
  }
  options.programs.insert(options.programs.begin(), std::exchange(options.problem, ""));
}

/// A run takes minutes, so whatever can be refused is refused before it.
void checkOptions(const BenchOptions& options) {
  if (!options.problem.empty()) {
    findProblem(options.problem);
  }
  if (options.threshold_percent && options.baseline.empty()) {
    throw Error("--threshold needs --baseline");
  }
  std::error_code error;
  fs::create_directories(options.out, error);
  if (error) {
    throw Error(fmt::format("cannot make the folder \"{}\": {}", options.out, error.message()));
  }
  if (access(options.out.c_str(), W_OK) != 0) {
    failWithErrno("write to " + options.out);
  }
}

void publish(const Finished& finished, const BenchOptions& options) {
  printReport(finished.report);
  const fs::path out = options.out;
  if (std::error_code absent; fs::equivalent(options.baseline, out / "results.json", absent)) {
    writeFileAtomically(out / "baseline.json", readFile(options.baseline));
    fmt::print("The baseline is kept as {}\n", printable((out / "baseline.json").string()));
  }
  writeFileAtomically(out / "results.json", toJson(finished.results));
  writeFileAtomically(out / "report.md", toMarkdown(finished.report));
  writeFileAtomically(out / "report.html", toHtml(finished.report));
  fmt::print("Wrote {}, with report.md and results.json beside it\n",
             printable((out / "report.html").string()));
}

ExitStatus runBenchmarks(BenchOptions& options) {
  settleFormat(options);
  const std::optional<bench::Results> baseline =
      options.baseline.empty() ? std::nullopt : std::optional(bench::readResults(options.baseline));
  checkOptions(options);
  runner::catchInterrupts();
  Finished finished = benchWhatIsAsked(options);

  bench::Comparison comparison;
  if (baseline) {
    const double threshold =
        options.threshold_percent ? *options.threshold_percent / 100 : bench::kDefaultThreshold;
    comparison = compare(*baseline, finished.results, threshold);
    finished.report.sections.push_back(sectionOn(comparison));
  }
  publish(finished, options);
  if (finished.program_failed || comparison.regressions() > 0) {
    return kFound;
  }
  if (baseline && comparison.differences.empty()) {
    throw Error(
        "the baseline shares no benchmark with this run: it must be of the same problem and programs");
  }
  return kNothingFound;
}

}  // namespace

Command benchCommand() {
  const auto options = std::make_shared<BenchOptions>();
  Command command{
      .name = "bench",
      .summary = "Time the solvers or your programs, and write a report",
      .examples = {{"sharklab bench --quick"}},
      .arguments =
          {problemArgument(options->problem),
           {"PROGRAM", "", &options->programs, "Source files, executables, or folders of source files"},
           {"--quick", "", &options->quick, "Take fewer repetitions, and skip the generator strategies"},
           {"--out", "DIR", &options->out, "Where to write the reports (default: sharklab-out)"},
           {"--baseline", "FILE", &options->baseline, "Compare with the results.json of an earlier run"},
           {"--threshold", "PERCENT", &options->threshold_percent,
            fmt::format("The slowdown that counts as a regression (default: {:g})",
                        100 * bench::kDefaultThreshold)},
           {"--last-line", "", &options->last_line,
            "Take the last line that a program prints as its answer"}},
      .run = [options] { return runBenchmarks(*options); }};
  options->program_arguments.declareIn(command.arguments);
  options->own.declareIn(command.arguments);
  return command;
}

}  // namespace sharklab::cli
