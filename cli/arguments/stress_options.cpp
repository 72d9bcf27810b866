#include "cli/arguments/stress_options.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <future>
#include <random>
#include <utility>

#include "cli/arguments/shell_words.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "runner/process/contention.hpp"
#include "task/make_task.hpp"

namespace sharklab::cli {
namespace {

constexpr double kOneSolverSeconds = 10;
constexpr double kAllSolversSeconds = 30;
constexpr double kProgramSeconds = 5;
/// On a busy machine, a search may get this many times its seconds on top.
constexpr double kMostMadeUp = 3;
/// A count and not a time, so that all examples are among them on a busy machine too.
constexpr std::uint64_t kBriefProgramCases = 50;
/// The default mix meets every catalogued mistake within this many cases.
constexpr std::uint64_t kWantedProgramCases = 500;
constexpr int kMostJobs = 256;
constexpr std::uint64_t kMostShards = 1'000'000;
constexpr unsigned kRandomSeeds = 1'000'000;

stress::Shard parseShard(const std::string& text) {
  stress::Shard shard{0, 0};
  const char* const end = text.data() + text.size();
  const char* const slash = std::from_chars(text.data(), end, shard.number).ptr;
  const bool parsed = *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (!parsed || shard.number < 1 || shard.number > shard.count || shard.count > kMostShards) {
    throw Error(tr("--shard must be I/N with I from 1 to N, such as 2/8, not \"{}\"", text));
  }
  return shard;
}

void require(bool condition, const char* message) {
  if (!condition) {
    throw Error(message);
  }
}

}  // namespace

std::vector<Argument> StressOptions::arguments() {
  std::vector<Argument> list{
      problemArgument(problem.name),
      {"PROGRAM", "", &programs,
       tr("Source files, executables or folders. With no PROBLEM, each is judged on the one that its path, "
          "its README.md or the samples show. With no PROGRAM, the built-in solvers are checked.")},
      {"--seed", "N", &seed, tr("The search's seed (default: random)")},
      {"--cases", "N", &cases, tr("Search this many cases, however long it takes")},
      {"--duration", "SECONDS", &duration,
       tr("Search this long (default: 5 per program, 10 for a solver, 30 for all)")},
      {"--jobs", "N", &jobs, tr("Cases at once (default: one per core)")},
      {"--shard", "I/N", &shard, tr("Take part I of N of the search; needs --seed")},
      {"--strategy", "NAME", &problem.strategy,
       tr("Give a program only this strategy's inputs (default: a mix of all)")},
      {"--input", "FILE", &input, tr("Run and shrink only this input")},
      {"--tests", "DIR", &problem.tests,
       tr("Run the inputs and answers below this folder first, or with no problem only those; may be given "
          "many times")},
      {"--readme", "FILE", &problem.readme,
       tr("The problem's README.md from BaekjoonHub or LeetHub, if it does not lie beside the PROGRAM")},
      {"--shrink-time", "SECONDS", &shrink_time, tr("Shrink for at most this long (default: 30)")},
      {"--fresh", "", &fresh, tr("Start a new process for every case")},
      {"--last-line", "", &last_line, tr("Compare only the last line, ignoring debug prints")},
      {"--trace-time", "SECONDS", &trace_time,
       tr("Trace as many steps of a failing program as a quiet machine does in this time (default: 2)")},
      {"--no-trace", "", &no_trace, tr("Do not trace a failing program to find where it goes wrong")},
      {"--out", "DIR", &out, tr("Where counterexamples are saved and replayed from (default: sharklab-out)")},
      {"--json", "", &json, tr("Print the results as one JSON object")},
      {"--junit", "FILE", &junit, tr("Also write the results as JUnit XML")},
      {"--html", "FILE", &html,
       tr("Write one offline page with every file's verdict, counterexample and replay")}};
  program.declareIn(list);
  problem.declareIn(list, {.generator = true, .reference = true, .comparison = true});
  return list;
}

void StressOptions::settle() {
  const std::string first = problem.name;
  if (std::error_code ignored; !programs.empty() && !problem.isCustom() && lookUpProblem(first) == nullptr &&
                               std::filesystem::exists(first, ignored) &&
                               lookUpProblem(programs.back()) != nullptr &&
                               !std::filesystem::exists(programs.back(), ignored)) {
    throw Error(tr("the problem comes before the program, as in: {} stress {} {}", commandName(),
                   shellQuoted(programs.back()), shellQuoted(first)));
  }
  problem.settle(programs);
  if (problem.isCustom()) {
    require(!programs.empty(),
            problem.name_in_checkout.empty()
                ? tr("name the PROGRAM to test, as in: stress --format mine.format --ref brute.cpp Main.java")
                : tr("name the PROGRAM to test: only built-in problems have a solver to check"));
  }
  require(problem.format != "-" || input != "-",
          tr("the format and the input cannot both come from standard input"));
  require(problem.generator.empty() || !programs.empty(), tr("--gen needs a PROGRAM to test"));
  const bool has_problem = !problem.name.empty() || problem.isCustom();
  require(has_problem || input.empty(), tr("--input needs a PROBLEM"));
  require(shard.empty() || seed.has_value(),
          tr("--shard needs --seed, the same for every shard, or they would overlap"));
  require(problem.strategy.empty() || (has_problem && !programs.empty()),
          tr("--strategy needs a PROBLEM and a PROGRAM"));
  require(html.empty() || !programs.empty(), tr("--html needs a PROGRAM to test"));
  require(html != "-" && (html.empty() || html != junit),
          tr("--html needs a file of its own for the page, such as results.html"));
  require(cases != 0, tr("--cases must be at least 1"));
  require(!out.empty(), tr("--out must name a folder"));
  seed = seed.value_or(std::random_device()() % kRandomSeeds);
}

stress::Settings StressOptions::settings() const {
  stress::Settings result{
      .seed = *seed,
      .budget = {.cases = cases,
                 .jobs = positive(jobs, "--jobs", kMostJobs).value_or(runner::usableCores()),
                 .shard = shard.empty() ? stress::Shard{} : parseShard(shard)},
      .last_line = last_line};
  result.shrink_seconds = shrink_time.value_or(result.shrink_seconds);
  result.trace_seconds = no_trace ? 0 : trace_time.value_or(result.trace_seconds);
  if (duration || !cases) {
    const double solver_seconds = problem.name.empty() ? kAllSolversSeconds : kOneSolverSeconds;
    result.budget.seconds = duration.value_or(programs.empty() ? solver_seconds : kProgramSeconds);
    if (!duration && !programs.empty()) {
      result.budget.wanted_cases = kWantedProgramCases;
      result.budget.most_seconds_made_up = kMostMadeUp * *result.budget.seconds;
    }
  }
  return result;
}

stress::Settings StressOptions::briefSettings() const {
  StressOptions brief = *this;
  brief.cases = duration || cases ? cases : kBriefProgramCases;
  return brief.settings();
}

bool StressOptions::findsProblems() const {
  return !programs.empty() && problem.name.empty() && !problem.makesInputs() && problem.tests.empty() &&
         input.empty();
}

runner::ProgramOptions StressOptions::programOptions() const {
  runner::ProgramOptions options = program.options();
  options.warm = !fresh;
  return options;
}

Task StressOptions::taskOn(const ProblemArguments& chosen) const {
  TaskSpec spec = chosen.spec();
  spec.saved_cases = out;
  spec.only_inputs = input.empty() ? std::nullopt : std::optional(std::vector{input});
  spec.seed = *seed;
  spec.jobs = settings().budget.jobs;
  spec.warm = !fresh;
  // The first program is built into the cache while a folder's are. If that fails, its own turn will say why.
  std::future<runner::Compiled> built_ahead;
  std::error_code ignored;
  if (spec.folder && spec.jobs > 1 && !programs.empty() &&
      std::filesystem::is_regular_file(programs.front(), ignored)) {
    built_ahead = std::async(std::launch::async, [this, judge_rules = spec.judge_rules] {
      runner::ProgramOptions options = program.options();
      judge_rules(programs.front(), options);
      return runner::compile(programs.front(), options);
    });
  }
  return makeTask(std::move(spec));
}

ShortPaths StressOptions::shortPaths() const {
  std::vector<std::string> others = problem.paths();
  others.insert(others.end(), {input, out, program.compiler, program.interpreter});
  return {programs, others};
}

std::string StressOptions::replayCommand(ProblemArguments chosen,
                                         const std::vector<std::filesystem::path>& tested,
                                         const stress::Counterexample& found) const {
  // With no reference, a saved case would lack the answer that the tests have.
  const bool needs_tests = !chosen.tests.empty() && chosen.name.empty() && chosen.package.empty() &&
                           chosen.reference.empty() && (found.expected || !chosen.makesInputs());
  if (!needs_tests) {
    chosen.tests.clear();
  }
  std::string command = commandName() + " stress " + chosen.commandLineFor(tested);
  command +=
      asArgument("--time-limit", program.time_limit) + asArgument("--memory-limit", program.memory_limit);
  command += asArgument("--language", program.language) + asArgument("--compiler", program.compiler) +
             asArgument("--interpreter", program.interpreter);
  for (const std::string& flags : program.flags) {
    command += asArgument("--flags", flags);
  }
  command += last_line ? " --last-line" : "";
  command += asArgument("--out", out == StressOptions().out ? "" : out);
  const std::string case_file = found.saved_as.empty() ? "FILE" : found.saved_as.string();
  return command + asArgument("--input", needs_tests ? "" : case_file);
}

}  // namespace sharklab::cli
