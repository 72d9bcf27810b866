#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "cli/arguments/first_cases.hpp"
#include "cli/arguments/other_judges.hpp"
#include "cli/arguments/problem_of_file.hpp"
#include "cli/arguments/stress_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/stress_exports.hpp"
#include "cli/output/stress_output.hpp"
#include "cli/output/stress_tables.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "runner/build/source_files.hpp"
#include "runner/process/interrupt.hpp"
#include "stress/custom/custom_task.hpp"
#include "stress/judge/attribution.hpp"
#include "stress/judge/test_program.hpp"
#include "stress/search/cross_check.hpp"
#include "stress/search/saved_cases.hpp"
#include "support/output_file.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

using stress::Result;

std::optional<OutputFile> outputIfNamed(const std::string& path, OutputFormat format) {
  return path.empty() ? std::nullopt : std::optional(OutputFile(path, format));
}

class StressRun {
 public:
  explicit StressRun(const StressOptions& options)
      : options_(options),
        junit_(outputIfNamed(options.junit, OutputFormat::kJunit)),
        page_(outputIfNamed(options.html, OutputFormat::kHtml)),
        shorten_(options.shortPaths()) {}

  void crossCheckSolvers() {
    const std::span<const ProblemEntry> entries =
        options_.problem.empty() ? allProblems() : std::span(&findProblem(options_.problem), 1);
    for (const ProblemEntry& entry : entries) {
      const stress::Problem problem = entry.stress();
      const stress::Task task = stress::builtInTask(problem, *options_.seed);
      stress::Settings settings = options_.settings(entries.size());
      const std::vector<std::string> notes = loadFirstCases(options_, {}, task, settings);
      follow(settings, fmt::format("{} {}", problem.info->id, problem.info->slug));
      Result result = stress::crossCheckSolver(problem, settings);
      result.notes = notes;
      conclude(std::move(result), task);
    }
  }

  void testPrograms() {
    findPrograms();
    if (!options_.problem.empty() || options_.own.describeProblem()) {
      testOn(options_.problem.empty() ? nullptr : &findProblem(options_.problem), programs_);
      if (findings_.results.empty()) {
        const std::string in_full = options_.problem.empty()
                                        ? "boj/" + options_.problem_in_checkout
                                        : std::string(findProblem(options_.problem).info().slug);
        throw Error(
            tr("no file was judged, since a number means Baekjoon's problem. If you do mean that one, "
               "write {} in place of the number. For another judge's, use --format or --gen.",
               in_full));
      }
      return;
    }
    std::map<std::string_view, std::vector<std::filesystem::path>> by_problem;
    for (const std::filesystem::path& program : programs_) {
      progress_.show(tr("{}: finding its problem", program.filename().string()));
      const auto [problem, reason] = problemOfFile(program, programOptions(nullptr));
      if (problem == nullptr) {
        findings_.skipped.push_back({program, reason});
      } else {
        by_problem[problem->id].push_back(program);
        why_this_problem_[program] = reason;
      }
    }
    for (const auto& [id, solutions] : by_problem) {
      testOn(&findProblem(id), solutions);
    }
    if (findings_.results.empty()) {
      throw Error(tr("no file was judged. Name the problem first, as in: {} stress 17143 {}", ownName(),
                     shellQuoted(options_.programs.front())));
    }
  }

  /// Also when the run is cut short, so that nothing found is lost.
  void printSummary() {
    progress_.clear();
    skipUnfinished();
    if (options_.json) {
      fmt::print("{}\n", findingsAsJson(findings_));
    } else if (options_.programs.empty() && hasFindings()) {
      printSolverTable(findings_);
    } else if (findings_.results.size() > 1 || !findings_.skipped.empty() || (isBrief() && hasFindings())) {
      printProgramTable(findings_);
    }
    if (junit_) {
      junit_->write(findingsAsJunit(findings_));
    }
    if (page_ && hasFindings()) {
      writePage();
    }
  }

  [[nodiscard]] bool hasFindings() const { return !findings_.results.empty() || !findings_.skipped.empty(); }

  [[nodiscard]] ExitStatus status() const {
    if (std::ranges::count(findings_.results, runner::Verdict::kCompileError, &Result::verdict) > 0) {
      return kFailed;
    }
    return std::ranges::any_of(findings_.results,
                               [](const Result& result) { return result.counterexample.has_value(); })
               ? kFound
               : kNothingFound;
  }

 private:
  void findPrograms() {
    runner::FoundPrograms found = runner::findPrograms(options_.programs);
    std::erase_if(found.skipped, [this](const SkippedFile& file) {
      std::error_code ignored;
      return !file.is_program && (equivalent(file.path, options_.html, ignored) ||
                                  equivalent(file.path, options_.junit, ignored) ||
                                  equivalent(file.path.parent_path(), options_.out, ignored));
    });
    if (options_.json) {
      mentionSkipped(found.skipped);
    }
    findings_.skipped = std::move(found.skipped);
    programs_ = std::move(found.programs);
    requirePrograms(programs_);
  }

  /// Whether each program's details are left to the page.
  [[nodiscard]] bool isBrief() const { return !options_.html.empty() && programs_.size() > 1; }

  void skipUnfinished() {
    for (const std::filesystem::path& program : programs_) {
      if (std::ranges::count(findings_.results, program, &Result::program) == 0 &&
          std::ranges::count(findings_.skipped, program, &SkippedFile::path) == 0) {
        findings_.skipped.push_back({program, tr("the run ended before its turn")});
      }
    }
  }

  [[nodiscard]] runner::ProgramOptions programOptions(const ProblemInfo* problem) const {
    runner::ProgramOptions options = options_.program.options(problem);
    options.warm = !options_.fresh;
    return options;
  }

  /// `entry` is null for the user's own problem.
  void testOn(const ProblemEntry* entry, const std::vector<std::filesystem::path>& programs) {
    const std::optional<stress::Problem> problem =
        entry == nullptr ? std::nullopt : std::optional(entry->stress());
    const runner::ProgramOptions program_options = programOptions(problem ? problem->info : nullptr);
    stress::Settings settings = options_.settings(1);

    progress_.show(tr("preparing"));
    stress::CustomParts parts = options_.own.parts(!options_.input.empty());
    parts.warm = !options_.fresh;
    if (!options_.strategy.empty()) {
      parts.strategy = problem
                           ? findStrategy(problem->inputs, problem->info->id, options_.strategy).name
                           : findStrategy(parts.format->inputs, options_.own.format, options_.strategy).name;
    }
    stress::Task task =
        stress::customTask(parts, problem ? &*problem : nullptr, settings.seed, settings.limits.jobs);
    std::ranges::move(loadFirstCases(options_, parts.fixed_cases, task, settings),
                      std::back_inserter(task.notes));
    for (const std::filesystem::path& program : programs) {
      runner::ProgramOptions configured = program_options;
      if (parts.hasFolder()) {
        parts.configure(program, configured);
      }
      follow(settings, program.filename());
      if (isForAnotherJudge(program, configured, task, settings)) {
        continue;
      }
      Result result = stress::testProgram(program, configured, task, settings);
      if (problem) {
        attribute(result, configured, *problem->info);
      }
      conclude(std::move(result), task);
    }
  }

  /// Lists such a file as skipped. A problem that is named by more than its number is not in doubt.
  bool isForAnotherJudge(const std::filesystem::path& program, const runner::ProgramOptions& options,
                         const stress::Task& task, const stress::Settings& settings) {
    const std::string named = options_.problem + options_.problem_in_checkout;
    const bool is_only_numbered = named.empty() ? !options_.own.describeProblem()
                                                : named.find_first_not_of("0123456789") == std::string::npos;
    const std::string judge = otherJudgeIn(absolute(program).lexically_normal());
    try {
      if (judge.empty() || !is_only_numbered || !options_.input.empty() ||
          stress::passesSamples(program, options, task, settings.first_cases)) {
        return false;
      }
    } catch (const runner::CompileError&) {
      return false;  // That is its verdict on any problem.
    }
    findings_.skipped.push_back({program, tr("its path says {}, and it fails a first check on Baekjoon's {}",
                                             judge, named.empty() ? task.name : named)});
    return true;
  }

  void attribute(Result& result, const runner::ProgramOptions& options, const ProblemInfo& judged_on) {
    std::string note = why_this_problem_[*result.program];
    if (!options_.problem.empty() && options_.input.empty() && result.counterexample &&
        !runner::interrupted()) {
      try {
        const ProblemInfo* passed = stress::attributeBySamples(*result.program, options, &judged_on).problem;
        if (passed != nullptr && passed != &judged_on) {
          result.belongs_to = passed->id;
          // None of its lines is to blame.
          result.own.reset();
          result.explanation.reset();
          note = tr("It passes the samples of {}, so it belongs to that problem.", numberAndTitle(*passed));
        }
      } catch (const runner::Interrupted&) {
        return;  // The counterexample must still be saved.
      } catch (const Error& error) {
        note = tr("It could not be tried on other problems' samples: {}", error.what());
      }
    }
    if (!note.empty()) {
      result.notes.insert(result.notes.begin(), note);
    }
  }

  void writePage() const {
    try {
      page_->write(findingsAsPage(findings_, shorten_));
    } catch (const Error&) {
      if (isBrief() && !options_.json) {
        std::ranges::for_each(findings_.results, printResult);
      }
      throw;
    }
    if (!options_.json) {
      fmt::print("\n{}\n", tr("Wrote {}. Open it in a browser.", printable(options_.html)));
    }
  }

  void follow(stress::Settings& settings, const std::string& name) {
    settings.on_stage = [this, name](std::string_view stage) {
      progress_.show(fmt::format("{}: {}", name, stage));
    };
    settings.on_search = [this, name](const stress::Searched& so_far) {
      progress_.show(
          tr("{}: {} in {:.1f} s", name, trn(so_far.cases, "{} case", "{} cases"), so_far.seconds));
    };
  }

  void conclude(Result result, const stress::Task& task) {
    progress_.clear();
    if (auto& found = result.counterexample) {
      try {
        found->saved_as = stress::saveCase(options_.out, task.storage_key, found->input, found->expected);
        if (result.explanation && !result.explanation->replay_page.empty()) {
          found->replay_saved_as =
              stress::saveReplay(found->saved_as, shorten_(result.explanation->replay_page));
        }
      } catch (const Error& error) {
        result.notes.push_back(found->saved_as.empty() ? tr("The case is not saved: {}.", error.what())
                                                       : tr("The replay is not saved: {}.", error.what()));
      }
      result.rerun_command = options_.replayCommand(result.problem, result.program.value_or(""),
                                                    found->saved_as.empty() ? "FILE" : found->saved_as);
    }
    if (!options_.json && !isBrief()) {
      printResult(result);
    } else if (options_.json && !result.build_error.empty()) {
      printError(result.build_error);
    }
    if (result.explanation && options_.html.empty()) {
      // It can take megabytes, and only --html needs it again.
      std::string().swap(result.explanation->replay_page);
    }
    findings_.results.push_back(std::move(result));
    if (runner::interrupted()) {
      throw runner::Interrupted();
    }
  }

  const StressOptions& options_;
  std::optional<OutputFile> junit_;
  std::optional<OutputFile> page_;
  ShortPaths shorten_;
  ProgressLine progress_;
  Findings findings_;
  std::vector<std::filesystem::path> programs_;
  std::map<std::filesystem::path, std::string> why_this_problem_;
};

ExitStatus runStress(StressOptions& options) {
  options.settle();
  runner::catchInterrupts();
  StressRun run(options);
  try {
    if (options.programs.empty()) {
      run.crossCheckSolvers();
    } else {
      run.testPrograms();
    }
  } catch (const runner::Interrupted&) {
    run.printSummary();
    return kInterrupted;
  } catch (const Error&) {
    if (run.hasFindings()) {
      run.printSummary();
    }
    throw;
  }
  run.printSummary();
  return run.status();
}

}  // namespace

Command stressCommand() {
  const auto options = std::make_shared<StressOptions>();
  return {
      .name = "stress",
      .summary = tr("Find the smallest input on which a program fails, or cross-check the built-in solvers"),
      .examples = {{"sharklab stress 17143 Main.java", tr("test one program")},
                   {"sharklab stress baby-shark solutions/", tr("test a folder of them")},
                   {"sharklab stress study/ --html study.html",
                    tr("any built-in problems, with a page to share")},
                   {"sharklab stress 21610 a.py --input failing.txt", tr("shrink an input of your own")},
                   {"sharklab stress --format my.format --ref brute.py a.c",
                    tr("any other problem, from its format")},
                   {"sharklab stress --gen gen.py --ref brute.py a.c", tr("the same from your generator")},
                   {"sharklab stress --package testcase/boj/1753 a.c",
                    tr("the same from a ready-made folder")},
                   {"sharklab stress --seed 7 --shard 1/4", tr("a quarter of a cross-check")}},
      .arguments = options->arguments(),
      .run = [options] { return runStress(*options); }};
}

}  // namespace sharklab::cli
