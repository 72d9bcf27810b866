#include "stress/session/attribution.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "stress/built_in.hpp"
#include "stress/judge/habits.hpp"
#include "support/text.hpp"
#include "task/program_plan.hpp"
#include "task/several_tests.hpp"

namespace sharklab::stress {
namespace {

/// A program that is over a limit on each of the first few problems hangs on anything.
constexpr int kLimitsOfAHang = 6;

/// A program for another problem may well print any of these.
bool isTellingAnswer(std::string_view answer) {
  answer = trimmed(answer);
  return !answer.empty() && answer != "0" && answer != "1" && answer != "-1";
}

bool isDistinctive(const Case& sample) {
  return isTellingAnswer(*sample.expected);
}

/// The first has the longest answer that is telling.
std::vector<Case> samplesWithAnswers(const ProblemInfo& problem) {
  std::vector<Case> cases;
  cases.reserve(problem.samples.size());
  for (const auto& sample : problem.samples) {
    cases.push_back({sample.input, "sample", sample.output});
  }
  std::ranges::stable_sort(cases, std::greater(), [](const Case& sample) {
    return isDistinctive(sample) ? sample.expected->size() : 0;
  });
  return cases;
}

bool passesAll(const Judge& judge, const std::vector<Case>& samples) {
  return std::ranges::all_of(samples, [&](const Case& sample) { return judge.fresh(sample).passed(); });
}

/// Some problems' samples have one or two answers, which a program could print by chance. It must then also
/// get most generated cases right, and with them enough different answers.
bool isBeyondChance(const Judge& judge, const ProblemInfo& info, const std::vector<Case>& samples) {
  constexpr std::size_t kEnoughAnswers = 3;
  constexpr std::size_t kGeneratedCases = 24;
  std::set<std::string> answers;
  for (const Case& sample : samples) {
    answers.insert(*sample.expected);
  }
  if (answers.size() >= kEnoughAnswers) {
    return true;
  }
  const BuiltInProblem problem = problemOf(info);
  std::size_t passed = 0;
  for (std::size_t index = 0; index < kGeneratedCases; ++index) {
    Case generated =
        task::programCase(problem.inputs, samplesOf(problem), /*seed=*/1, samples.size() + index);
    generated.expected = problem.solve(generated.input);
    if (judge.quick(generated).passed()) {
      ++passed;
      answers.insert(*generated.expected);
    }
  }
  return 2 * passed > kGeneratedCases && answers.size() >= kEnoughAnswers;
}

const ProblemInfo* problemPassed(const Judge& judge) {
  int tried = 0;
  int limits = 0;
  for (const ProblemInfo* problem : builtInProblems()) {
    const std::vector<Case> samples = samplesWithAnswers(*problem);
    const Trial first = judge.quick(samples.front());
    if (first.passed() && passesAll(judge, samples) && isBeyondChance(judge, *problem, samples)) {
      return problem;
    }
    limits += first.hitLimit() ? 1 : 0;
    if (++tried == kLimitsOfAHang && limits == tried) {
      break;
    }
  }
  return nullptr;
}

void addMark(std::string_view answer, bool is_right, SampleMarks& marks) {
  const bool is_telling = isTellingAnswer(answer);
  ++marks.tried;
  marks.passed += is_right ? 1 : 0;
  marks.telling_bytes += is_right && is_telling ? trimmed(answer).size() : 0;
  marks.could_tell = marks.could_tell || is_telling;
}

void addMarksOf(const Trial& trial, const std::string& expected, SampleMarks& marks) {
  if (!expected.starts_with("#1")) {
    addMark(expected, trial.passed(), marks);
    return;
  }
  const std::vector<std::string_view> printed = splitLines(trial.actual);
  for (std::string_view line : splitLines(trimmed(expected))) {
    const bool is_right = trial.passed() || std::ranges::count(printed, splitWords(line), splitWords) > 0;
    if (line.starts_with('#')) {
      takeWord(line);
    }
    addMark(line, is_right, marks);
  }
}

SampleMarks marksBy(const Judge& judge, const std::vector<Case>& samples) {
  // A function's examples are small, and one for another problem may well hang on them.
  const std::optional<double> seconds = judge.task().protocol->call() != nullptr
                                            ? std::optional(4 * judge.executor().briefSeconds())
                                            : std::nullopt;
  SampleMarks marks;
  bool hangs = false;
  for (const Case& sample : samples) {
    if (hangs) {
      addMark(sample.expected.value_or(""), /*is_right=*/false, marks);
      continue;
    }
    const Trial trial = judge.fresh(sample, seconds);
    addMarksOf(trial, trial.expected.value_or(""), marks);
    hangs = trial.hitLimit();
  }
  return marks;
}

}  // namespace

Attribution attributeBySamples(const std::filesystem::path& path, const runner::ProgramOptions& options,
                               const ProblemInfo* likely) {
  // Any input shows whether the program wants it in a file.
  const std::vector<Case> samples =
      samplesWithAnswers(likely != nullptr ? *likely : *builtInProblems().front());
  const Task task{.inputs = std::make_shared<Inputs>(GivenCases{samples})};
  const std::unique_ptr<runner::Program> program = buildForTask(path, options, task);
  const runner::Run run = program->run(
      {.input = samples.front().input, .cpu_seconds = 4 * program->briefSeconds(), .watch_input = true});
  if (!run.read_input) {
    return {.ignores_input = true, .crashed = !run.succeeded()};
  }
  const Judge plain(task, *program, AnswerPlace::kLastLine);
  const Judge counting(task::behindTestCount(task), *program, AnswerPlace::kLastLine);
  const auto shows_likely = [&](const Case& sample) {
    return isDistinctive(sample) && (plain.fresh(sample, program->briefSeconds()).passed() ||
                                     counting.fresh(sample, program->briefSeconds()).passed());
  };
  if (likely != nullptr &&
      (plain.assess(samples.front(), run).passed() || std::ranges::any_of(samples, shows_likely))) {
    return {likely};
  }
  const ProblemInfo* found = problemPassed(plain);
  return {found != nullptr || likely != nullptr ? found : problemPassed(counting)};
}

SampleMarks marksOnSamples(const std::filesystem::path& path, runner::ProgramOptions options,
                           const Task& task) {
  task.judge_rules(path, options);
  options.warm = false;
  const GivenCases& given = task.inputs->given();
  std::vector<Case> samples = given.samples;
  if (samples.empty()) {
    std::ranges::copy_if(given.first, std::back_inserter(samples),
                         [](const Case& pair) { return pair.expected.has_value(); });
  }
  constexpr std::uint64_t kStandIns = 5;
  const std::uint64_t stand_ins = samples.empty() ? kStandIns : 0;
  for (std::uint64_t index = 0; index < stand_ins; ++index) {
    if (std::optional<Case> generated = task.inputs->caseAt(index)) {
      samples.push_back(std::move(*generated));
    }
  }
  const std::unique_ptr<runner::Program> program = buildForTask(path, options, task);
  std::vector<Judge> judges{{task, *program}};
  if (task.protocol->call() == nullptr) {
    judges.emplace_back(task, *program, AnswerPlace::kLastLine);
  }
  if (canTakeTestCount(task)) {
    judges.emplace_back(task::behindTestCount(task), *program, AnswerPlace::kLastLine);
  }
  SampleMarks best;
  for (const Judge& judge : judges) {
    const SampleMarks marks = marksBy(judge, samples);
    best = best.tried == 0 || marks.passed > best.passed ? marks : best;
    if (best.areAllPassed()) {
      break;
    }
  }
  return best;
}

}  // namespace sharklab::stress
