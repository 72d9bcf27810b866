#include "cli/arguments/stress_options.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <random>
#include <utility>

#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "stress/package/checkout.hpp"

namespace sharklab::cli {
namespace {

constexpr double kOneSolverSeconds = 10;
constexpr double kAllSolversSeconds = 30;
constexpr double kProgramSeconds = 5;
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
      problemArgument(problem),
      {"PROGRAM", "", &programs,
       tr("Source files, executables or folders. With no PROBLEM, each is judged on the one that its path or "
          "the samples show. With no PROGRAM, the built-in solvers are checked.")},
      {"--seed", "N", &seed, tr("The search's seed (default: random)")},
      {"--cases", "N", &cases, tr("Search this many cases, however long it takes")},
      {"--duration", "SECONDS", &duration,
       tr("Search this long (default: 5 per program, 10 for a solver, 30 for all)")},
      {"--jobs", "N", &jobs, tr("Cases at once (default: one per core)")},
      {"--shard", "I/N", &shard, tr("Take part I of N of the search; needs --seed")},
      {"--strategy", "NAME", &strategy,
       tr("Give a program only this strategy's inputs (default: a mix of all)")},
      {"--input", "FILE", &input, tr("Run and shrink only this input")},
      {"--tests", "DIR", &tests, tr("First run the NAME.in and NAME.out pairs in this folder")},
      {"--shrink-time", "SECONDS", &shrink_time, tr("Shrink for at most this long (default: 30)")},
      {"--fresh", "", &fresh, tr("Start a new process for every case")},
      {"--last-line", "", &last_line, tr("Compare only the last line, ignoring debug prints")},
      {"--trace-time", "SECONDS", &trace_time,
       tr("Trace a failing program for about this long at most (default: 2)")},
      {"--no-trace", "", &no_trace, tr("Do not trace a failing program to find where it goes wrong")},
      {"--out", "DIR", &out, tr("Where counterexamples are saved and replayed from (default: sharklab-out)")},
      {"--json", "", &json, tr("Print the results as one JSON object")},
      {"--junit", "FILE", &junit, tr("Also write the results as JUnit XML")},
      {"--html", "FILE", &html,
       tr("Write one offline page with every file's verdict, counterexample and replay")}};
  program.declareIn(list);
  list.insert(
      list.end(),
      {{"--package", "DIR", &own.package, tr("A problem's folder from testcase-ac or Library Checker")},
       {"--gen", "GENERATOR", &own.generator, tr("Your own generator: gets a seed, prints one input")},
       {"--gen-args", "ARGS", &own.generator_arguments,
        tr("More arguments for it; the seed goes first, or where you write {seed}")}});
  own.declareIn(list);
  return list;
}

void StressOptions::settleOwnProblem() {
  if (!problem_in_checkout.empty()) {
    require(!programs.empty(), tr("name the PROGRAM to test: only built-in problems have a solver to check"));
    return;
  }
  std::error_code ignored;
  if (lookUpProblem(problem) != nullptr && !std::filesystem::exists(problem, ignored)) {
    throw Error(own.reference.empty()
                    ? tr("give either a built-in PROBLEM, or --format or --package")
                    : tr("a built-in PROBLEM brings its own reference: give either PROBLEM or --ref"));
  }
  require(!problem.empty(),
          tr("name the PROGRAM to test, as in: stress --format mine.format --ref brute.cpp Main.java"));
  require(!own.format.empty() || !own.package.empty() || !own.generator.empty() || !input.empty() ||
              !tests.empty(),
          tr("--ref needs inputs: give --gen GENERATOR or --format FILE"));
  require(own.format != "-" || input != "-",
          tr("the format and the input cannot both come from standard input"));
  programs.insert(programs.begin(), std::exchange(problem, ""));
}

void StressOptions::settleBuiltInProblem() {
  const bool names_problem = lookUpProblem(problem) != nullptr;
  require(own.generator.empty() || names_problem,
          tr("--gen needs a reference: give --ref PROGRAM, or a built-in PROBLEM"));
  require(own.generator.empty() || !programs.empty(), tr("--gen needs a PROGRAM to test"));
  if (std::error_code ignored; !names_problem && std::filesystem::exists(problem, ignored)) {
    if (!programs.empty() && lookUpProblem(programs.back()) != nullptr &&
        !std::filesystem::exists(programs.back(), ignored)) {
      throw Error(tr("the problem comes before the program, as in: {} stress {} {}", ownName(),
                     shellQuoted(programs.back()), shellQuoted(problem)));
    }
    programs.insert(programs.begin(), std::exchange(problem, ""));
  }
  require(!problem.empty() || (input.empty() && tests.empty()), tr("--input and --tests need a PROBLEM"));
}

void StressOptions::settle() {
  // After --ref or --format the first name is a program's, unless it is a number with programs after it.
  std::error_code ignored;
  const bool is_number = !problem.empty() && problem.find_first_not_of("0123456789") == std::string::npos &&
                         !programs.empty() && !std::filesystem::is_regular_file(problem, ignored);
  const bool is_program = own.describeProblem() && !is_number && std::filesystem::exists(problem, ignored);
  if (own.package.empty() && !is_program && lookUpProblem(problem) == nullptr) {
    if (const auto folder = stress::folderInCheckout(problem)) {
      own.package = *folder;
      problem_in_checkout = std::exchange(problem, "");
    } else if (is_number && !std::filesystem::exists(problem, ignored)) {
      findProblem(problem);  // Throws.
    }
  }
  if (own.describeProblem()) {
    settleOwnProblem();
  } else {
    settleBuiltInProblem();
  }
  own.requireUse();
  require(shard.empty() || seed.has_value(),
          tr("--shard needs --seed, the same for every shard, or they would overlap"));
  require(strategy.empty() ||
              ((!problem.empty() || !own.format.empty()) && !programs.empty() && own.generator.empty()),
          tr("--strategy needs a built-in PROBLEM or --format, and a PROGRAM, and does not go with --gen"));
  require(html.empty() || !programs.empty(), tr("--html needs a PROGRAM to test"));
  require(html != "-" && (html.empty() || html != junit),
          tr("--html needs a file of its own for the page, such as results.html"));
  require(cases != 0, tr("--cases must be at least 1"));
  require(!out.empty(), tr("--out must name a folder"));
  seed = seed.value_or(std::random_device()() % kRandomSeeds);
}

stress::Settings StressOptions::settings(std::size_t parts) const {
  stress::Settings result{.seed = *seed,
                          .limits = {.cases = cases,
                                     .jobs = positive(jobs, "--jobs", kMostJobs).value_or(usableCores()),
                                     .shard = shard.empty() ? stress::Shard{} : parseShard(shard)},
                          .only_first_cases = !input.empty(),
                          .last_line = last_line};
  result.shrink_seconds = shrink_time.value_or(result.shrink_seconds);
  result.trace_seconds = no_trace ? 0 : trace_time.value_or(result.trace_seconds);
  if (duration || !cases) {
    const double solver_seconds = problem.empty() ? kAllSolversSeconds : kOneSolverSeconds;
    result.limits.seconds = duration.value_or(programs.empty() ? solver_seconds : kProgramSeconds) / parts;
    result.limits.wanted_cases = duration || programs.empty() ? 0 : kWantedProgramCases;
  }
  return result;
}

ShortPaths StressOptions::shortPaths() const {
  return {programs,
          {input, tests, out, own.package, own.format, own.generator, own.reference, own.checker,
           own.validator, program.compiler, program.interpreter}};
}

std::string StressOptions::replayCommand(const std::string& problem_id, const std::string& tested,
                                         const std::string& case_file) const {
  std::string command = ownName() + " stress";
  const auto add = [&](std::string_view option, const std::string& value) {
    if (!value.empty()) {
      // A value that starts with a dash must not be taken for an option.
      const bool dashed = value.starts_with('-');
      command += option.empty() ? " " + shellQuoted(dashed ? "./" + value : value)
                                : fmt::format(" {}{}{}", option, dashed ? '=' : ' ', shellQuoted(value));
    }
  };
  const auto number = [](const auto& value) { return value ? fmt::format("{}", *value) : std::string(); };
  add("", own.describeProblem() ? problem_in_checkout : problem_id);
  add("", tested);
  add("--package", problem_in_checkout.empty() ? own.package : "");
  add("--format", own.format);
  add("--gen", own.describeProblem() ? own.generator : "");
  add("--gen-args", own.describeProblem() ? own.generator_arguments : "");
  add("--ref", own.reference);
  add("--checker", own.checker);
  add("--validator", own.validator);
  add("--tolerance", number(own.tolerance));
  command += own.ignore_case ? " --ignore-case" : "";
  add("--helper-time-limit", number(own.seconds));
  add("--time-limit", number(program.time_limit));
  add("--memory-limit", number(program.memory_limit));
  add("--language", program.language);
  add("--compiler", program.compiler);
  add("--interpreter", program.interpreter);
  for (const std::string& flags : program.flags) {
    add("--flags", flags);
  }
  command += last_line ? " --last-line" : "";
  add("--out", out == StressOptions().out ? "" : out);
  add("--input", case_file);
  return command;
}

}  // namespace sharklab::cli
