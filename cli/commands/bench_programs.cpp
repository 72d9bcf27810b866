#include "cli/commands/bench_programs.hpp"

#include <algorithm>
#include <deque>

#include "bench/report/contents.hpp"
#include "bench/timing/context.hpp"
#include "bench/timing/programs.hpp"
#include "cli/arguments/input_file.hpp"
#include "cli/output/bench_output.hpp"
#include "cli/problem_list.hpp"
#include "stress/custom/custom_task.hpp"
#include "stress/judge/habits.hpp"
#include "stress/search/saved_cases.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

namespace fs = std::filesystem;

/// Checks one program's answers as `stress` does: once it has shown debug prints, they are looked past.
class AnswerCheck {
 public:
  AnswerCheck(const stress::Task& task, runner::Program& program, bool last_line)
      : judge_(task, program,
               {.place = last_line ? stress::AnswerPlace::kLastLine : stress::AnswerPlace::kWhole}) {}

  std::optional<std::string> operator()(const bench::TimedInput& input, const runner::Run& run) {
    const stress::Case tried{input.text, input.name, input.answer};
    stress::Outcome outcome = judge_.assess(tried, run);
    if (!outcome.passed() && judge_.habits().place == stress::AnswerPlace::kWhole) {
      answer_among_prints_ = answerAmongPrints(judge_, {tried, outcome});
      if (answer_among_prints_) {
        judge_ = {judge_.task(), judge_.program(), {.place = *answer_among_prints_}};
        outcome = judge_.assess(tried, run);
      }
    }
    return outcome.passed() ? std::nullopt : std::optional(outcome.fault.detail);
  }

  void notePrints(bench::ProgramTimes& times, const bench::Course& course) const {
    if (!answer_among_prints_) {
      return;
    }
    const auto checked =
        std::ranges::count_if(course.inputs, [](const auto& one) { return one.answer.has_value(); });
    times.has_debug_prints = true;
    times.notes.push_back(times.failure ? noteOnFaultBehindPrints(*answer_among_prints_)
                                        : noteOnPrints(*answer_among_prints_, judge_.task(), checked));
  }

 private:
  stress::Judge judge_;
  std::optional<stress::AnswerPlace> answer_among_prints_;
};

std::vector<bench::TimedInput> givenInputs(const std::vector<std::string>& paths, const stress::Task& task) {
  std::vector<bench::TimedInput> inputs;
  for (const std::string& path : paths) {
    const std::string name = "input/" + replaceAll(printable(path == "-" ? "stdin" : path), "\n", "\\n");
    if (std::ranges::count(inputs, name, &bench::TimedInput::name) == 0) {
      inputs.push_back(
          {.kind = bench::TimedInput::Kind::kGiven, .name = name, .text = withInputFile(path, task.accept)});
    }
  }
  return inputs;
}

std::string saveInput(const bench::TimedInput& input, const std::string& key, const fs::path& folder) {
  return printable(stress::saveCase(folder, key, input.text, input.answer).string());
}

std::unique_ptr<runner::Program> solverAsProgram(const ProblemInfo& problem) {
  runner::ProgramOptions options = ProgramArguments{.language = "executable"}.options(&problem);
  options.arguments = {"solve", std::string(problem.id)};
  return std::make_unique<runner::Program>(fs::read_symlink("/proc/self/exe"), options);
}

BenchOutcome benchOnCourse(bench::Course course, const stress::Task& task, const BenchOptions& options) {
  const ProblemInfo* const problem = task.built_in == nullptr ? nullptr : task.built_in->info;
  bench::Results results{.context = bench::currentContext()};
  runner::ProgramOptions program_options = options.program_arguments.options(problem);
  program_options.warm = false;

  std::vector<bench::Entrant> entrants;
  std::deque<AnswerCheck> checks;
  const auto enter = [&](std::unique_ptr<runner::Program> program, bool is_solver) {
    AnswerCheck& check = checks.emplace_back(task, *program, options.last_line);
    entrants.push_back({std::move(program), std::ref(check), is_solver});
  };
  const runner::FoundPrograms found = runner::findPrograms(options.programs);
  mentionSkipped(found.skipped);
  requirePrograms(found.programs);
  ProgressLine line;
  for (const fs::path& path : found.programs) {
    line.show(tr("building {}", path.string()));
    try {
      enter(buildForTask(path, program_options, task, {}), /*is_solver=*/false);
    } catch (const runner::CompileError& error) {
      throw Error(tr("{} cannot be timed, since it does not build:\n{}", path.string(), error.what()));
    }
  }
  if (problem != nullptr) {
    enter(solverAsProgram(*problem), /*is_solver=*/true);
  }
  bench::ProgramPace pace = options.quick ? bench::kQuickProgramPace : bench::kFullProgramPace;
  if (!options.baseline.empty()) {
    // Whichever inputs the baseline raced on, a slow program needs several runs on them to be compared.
    pace.seconds_per_input = options.quick ? 0.25 : 2;
  }
  bench::ProgramRun run = timePrograms(std::move(course), entrants, pace, progressOn(line));

  bool any_failed = false;
  for (std::size_t index = 0; index < run.programs.size(); ++index) {
    bench::ProgramTimes& program = run.programs[index];
    checks[index].notePrints(program, run);
    if (program.failure) {
      program.saved_input = saveInput(run.inputs[program.failure->input], run.id + "-failing", options.out);
    } else if (!program.is_solver) {
      program.saved_input = saveInput(run.inputs[program.slowestInput()], run.id + "-slowest", options.out);
    }
    any_failed = any_failed || (!program.is_solver && (program.failure || program.has_debug_prints));
  }
  run.addTo(results);
  bench::Report report = reportOn(run, results);
  return {std::move(results), std::move(report), any_failed};
}

bench::Course courseOfFormat(const stress::CustomParts& parts, const stress::Task& task,
                             const BenchOptions& options) {
  ProgressLine line;
  line.show(tr("making inputs"));
  const auto is_valid = [&](const std::string& input) {
    try {
      return !task.accept(input).empty();
    } catch (const InputError&) {
      return false;
    }
  };
  const std::string name = options.own.format == "-" ? "input" : fs::path(options.own.format).stem().string();
  bench::Course course =
      bench::courseOf(name, parts.format->inputs, is_valid, givenInputs(options.inputs, task));
  std::ranges::copy(task.notes, std::back_inserter(course.notes));
  std::ranges::move(task.prepare({}), std::back_inserter(course.notes));
  for (bench::TimedInput& input : course.inputs) {
    line.show(tr("finding the answer to {}", input.name));
    input.answer = task.expected(input.text);
    if (input.answer && task.doubts(input.text, *input.answer)) {
      input.answer.reset();
    }
    if (input.answer) {
      task.confirm(input.text, *input.answer);
    }
  }
  std::ranges::move(task.later_notes(), std::back_inserter(course.notes));
  return course;
}

}  // namespace

BenchOutcome benchPrograms(const BenchOptions& options) {
  if (!options.own.format.empty()) {
    const stress::CustomParts parts = options.own.parts();
    const stress::Task task = stress::customTask(parts, nullptr, /*seed=*/1, usableCores());
    return benchOnCourse(courseOfFormat(parts, task, options), task, options);
  }
  const stress::Problem problem = findProblem(options.problem).stress();
  const stress::Task task = stress::builtInTask(problem, /*seed=*/1);
  return benchOnCourse(bench::courseOf(bench::problemOf(*problem.info), givenInputs(options.inputs, task)),
                       task, options);
}

}  // namespace sharklab::cli
