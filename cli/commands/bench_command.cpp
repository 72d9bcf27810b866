#include <fmt/format.h>
#include <unistd.h>

#include <memory>

#include "bench/report/contents.hpp"
#include "bench/timing/context.hpp"
#include "cli/commands/bench_programs.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/bench_output.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "runner/process/interrupt.hpp"
#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

namespace fs = std::filesystem;

BenchOutcome benchSolvers(const BenchOptions& options) {
  std::vector<bench::Problem> problems;
  for (const ProblemEntry& entry :
       options.problem.empty() ? allProblems() : std::span(&findProblem(options.problem), 1)) {
    problems.push_back(bench::problemOf(entry.info()));
  }
  bench::Results results{.context = bench::currentContext()};
  ProgressLine line;
  line.show(tr("making inputs"));
  const bench::Suite suite =
      makeSuite(problems, options.quick ? bench::Extent::kQuick : bench::Extent::kFull);
  const bench::Pace pace = options.quick ? bench::kQuickPace : bench::kFullPace;
  results.measurements = timeTrials(suite.trials(), pace, progressOn(line));
  bench::Report report = reportOn(suite, results, pace);
  return {std::move(results), std::move(report)};
}

/// With --format there is no PROBLEM, and the first positional argument is a program.
void settleFormat(BenchOptions& options) {
  if (options.own.format.empty() && !options.own.reference.empty()) {
    throw Error(tr("--ref needs inputs: give --format FILE"));
  }
  options.own.requireUse();
  if (options.own.format.empty()) {
    return;
  }
  if (options.problem.empty()) {
    throw Error(tr("name the PROGRAM to time, as in: bench --format mine.format --ref brute.cpp Main.java"));
  }
  if (std::error_code ignored;
      lookUpProblem(options.problem) != nullptr && !fs::exists(options.problem, ignored)) {
    throw Error(tr("give a PROBLEM or --format FILE, not both"));
  }
  options.programs.insert(options.programs.begin(), std::exchange(options.problem, ""));
}

/// A run takes minutes, so whatever can be refused is refused before it.
void checkOptions(const BenchOptions& options) {
  if (!options.problem.empty()) {
    findProblem(options.problem);
  }
  if (!options.inputs.empty() && options.programs.empty()) {
    throw Error(tr("--input needs a PROGRAM to time, as in: bench 17143 a.cpp --input big.txt"));
  }
  if (options.threshold_percent && options.baseline.empty()) {
    throw Error(tr("--threshold needs --baseline"));
  }
  std::error_code error;
  fs::create_directories(options.out, error);
  if (error) {
    throw Error(tr("cannot make the folder \"{}\": {}", options.out, systemText(error.message())));
  }
  if (access(options.out.c_str(), W_OK) != 0) {
    failWithErrno(tr("cannot write to {}", options.out));
  }
}

void publish(const BenchOutcome& finished, const BenchOptions& options) {
  printReport(finished.report);
  const fs::path out = options.out;
  if (std::error_code absent; fs::equivalent(options.baseline, out / "results.json", absent)) {
    writeFileAtomically(out / "baseline.json", readFile(options.baseline));
    fmt::print("{}\n", tr("The baseline is kept as {}", printable((out / "baseline.json").string())));
  }
  writeFileAtomically(out / "results.json", toJson(finished.results));
  writeFileAtomically(out / "report.md", toMarkdown(finished.report));
  writeFileAtomically(out / "report.html", toHtml(finished.report));
  fmt::print("{}\n", tr("Wrote {}, with report.md and results.json beside it",
                        printable((out / "report.html").string())));
}

ExitStatus runBenchmarks(BenchOptions& options) {
  settleFormat(options);
  const std::optional<bench::Results> baseline =
      options.baseline.empty() ? std::nullopt : std::optional(bench::readResults(options.baseline));
  checkOptions(options);
  runner::catchInterrupts();
  BenchOutcome finished = options.programs.empty() ? benchSolvers(options) : benchPrograms(options);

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
        tr("the baseline shares no benchmark with this run: it must be of the same problem and programs"));
  }
  return kNothingFound;
}

}  // namespace

Command benchCommand() {
  const auto options = std::make_shared<BenchOptions>();
  Command command{
      .name = "bench",
      .summary = tr("Time the solvers or your programs, and write a report"),
      .examples =
          {{"sharklab bench 17143 a.cpp b.py", tr("which of your programs is faster, and by how much")},
           {"sharklab bench 17143 a.cpp b.py --input big.txt", tr("the same on an input of your own")},
           {"sharklab bench --format my.format a.cpp", tr("the same on a problem of your own")},
           {"sharklab bench --quick", tr("the built-in solvers, with fewer repetitions")},
           {"sharklab bench --baseline results.json", tr("exit with 1 if anything has become slower")}},
      .arguments =
          {problemArgument(options->problem),
           {"PROGRAM", "", &options->programs, tr("Source files, executables, or folders of source files")},
           {"--input", "FILE", &options->inputs,
            tr("Time the programs on this input only; may be given many times")},
           {"--quick", "", &options->quick, tr("Take fewer repetitions, and skip the generator strategies")},
           {"--out", "DIR", &options->out, tr("Where to write the reports (default: sharklab-out)")},
           {"--baseline", "FILE", &options->baseline, tr("Compare with the results.json of an earlier run")},
           {"--threshold", "PERCENT", &options->threshold_percent,
            tr("The slowdown that counts as a regression (default: {:g})", 100 * bench::kDefaultThreshold)},
           {"--last-line", "", &options->last_line,
            tr("Take the last line that a program prints as its answer")}},
      .run = [options] { return runBenchmarks(*options); }};
  options->program_arguments.declareIn(command.arguments);
  options->own.declareIn(command.arguments);
  return command;
}

}  // namespace sharklab::cli
