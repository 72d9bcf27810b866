#include "cli/arguments/program_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sched.h>

#include "cli/output/terminal.hpp"
#include "runner/build/source_files.hpp"
#include "support/text.hpp"

namespace sharklab::cli {
namespace {

constexpr int kMostMegabytes = 1 << 20;

}  // namespace

void ProgramArguments::declareIn(std::vector<Argument>& arguments) {
  std::vector<std::string> languages;
  for (const runner::Language& known : runner::languages()) {
    languages.emplace_back(known.name);
  }
  arguments.insert(
      arguments.end(),
      {{"--time-limit", "SECONDS", &time_limit,
        tr("CPU time per case (default: the judge's for the language)")},
       {"--memory-limit", "MB", &memory_limit,
        tr("Peak memory per case (default: the judge's for the language)")},
       {"--language", "NAME", &language, tr("{} (default: detected)", runner::languageNames()), languages},
       {"--compiler", "PROGRAM", &compiler, tr("Use this in place of g++, gcc, javac, kotlinc, rustc or go")},
       {"--interpreter", "PROGRAM", &interpreter, tr("Use this in place of python3, pypy3, node or java")},
       {"--flags", "OPTIONS", &flags, tr("More options for the compiler, as in --flags='-std=c++20 -O0'")}});
}

runner::ProgramOptions ProgramArguments::options(const ProblemInfo* problem) const {
  runner::ProgramOptions options{
      .cpu_seconds = time_limit,
      .memory_mb = positive(memory_limit, "--memory-limit", kMostMegabytes),
      .language = language.empty() ? "" : std::string(runner::languageNamed(language).name),
      .compiler = compiler,
      .interpreter = interpreter};
  if (problem != nullptr) {
    options.problem_limits = {problem->time_limit_seconds, problem->memory_limit_mb};
    options.no_extra_time = problem->no_extra_time;
  }
  for (const std::string& group : flags) {
    for (const std::string_view flag : splitWords(group)) {
      options.flags.emplace_back(flag);
    }
  }
  return options;
}

void mentionSkipped(const std::vector<std::filesystem::path>& skipped) {
  constexpr std::size_t kMostNamed = 5;
  if (!skipped.empty()) {
    const std::vector<std::string> named(skipped.begin(),
                                         skipped.begin() + std::min(skipped.size(), kMostNamed));
    printError(trn(skipped.size(), "skipping {} file in no known language: {}{}",
                   "skipping {} files in no known language: {}{}", fmt::to_string(fmt::join(named, ", ")),
                   skipped.size() > kMostNamed ? ", …" : ""));
  }
}

std::vector<std::filesystem::path> programsIn(const std::vector<std::string>& paths) {
  const auto [programs, skipped] = runner::findPrograms(paths);
  mentionSkipped(skipped);
  return programs;
}

int usableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::optional<int> positive(const std::optional<std::uint64_t>& value, std::string_view option, int most) {
  if (value && (*value < 1 || *value > static_cast<std::uint64_t>(most))) {
    throw Error(tr("{} must be from 1 to {}, not {}", option, most, *value));
  }
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

}  // namespace sharklab::cli
