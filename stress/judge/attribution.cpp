#include "stress/judge/attribution.hpp"

#include <algorithm>
#include <memory>

#include "problems/built_in.hpp"
#include "stress/judge/habits.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

/// A program that is over a limit on each of the first few problems hangs on anything.
constexpr int kLimitsOfAHang = 6;

/// The first has the longest answer, which a program for another problem is least likely to print.
std::vector<Case> samplesWithAnswers(const ProblemInfo& problem) {
  std::vector<Case> cases;
  for (const TextSample& sample : problem.allSamples()) {
    cases.push_back({sample.input, "sample", sample.output});
  }
  std::ranges::stable_sort(cases, std::greater(), [](const Case& sample) {
    return sample.expected == "-1" ? 0 : sample.expected->size();
  });
  return cases;
}

bool passesAll(const Judge& judge, const std::vector<Case>& samples) {
  return std::ranges::all_of(samples, [&](const Case& sample) { return judge.fresh(sample).passed(); });
}

const ProblemInfo* problemPassed(const Judge& judge) {
  int tried = 0;
  int limits = 0;
  for (const ProblemInfo* problem : builtInProblems()) {
    const std::vector<Case> samples = samplesWithAnswers(*problem);
    const Outcome first = judge.quick(samples.front(), judge.program().briefSeconds());
    if (first.passed() && passesAll(judge, samples)) {
      return problem;
    }
    limits += first.hitLimit() ? 1 : 0;
    if (++tried == kLimitsOfAHang && limits == tried) {
      break;
    }
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> numbersInPath(const std::filesystem::path& path) {
  std::vector<std::string> numbers;
  for (const std::filesystem::path& part : path) {
    std::string digits = part.string();
    std::ranges::replace_if(
        digits, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
    auto place = numbers.begin();
    for (const std::string_view run : splitWords(digits)) {
      if ((run.size() == 4 || run.size() == 5) && run.front() != '0') {
        place = numbers.emplace(place, run) + 1;
      }
    }
  }
  return numbers;
}

const ProblemInfo* problemBySamples(const std::filesystem::path& path, const runner::ProgramOptions& options,
                                    const ProblemInfo* likely) {
  // Any input shows whether the program wants it in a file.
  const Task task{.samples = samplesWithAnswers(likely != nullptr ? *likely : *builtInProblems().front())};
  const std::unique_ptr<runner::Program> program = buildForTask(path, options, task, {});
  const Judge plain(task, *program, {.place = AnswerPlace::kLastLine});
  const Judge counting(task, *program, {.place = AnswerPlace::kLastLine, .test_count = true});
  const auto passes_likely = [&](const Judge& judge) {
    return judge.fresh(task.samples.front(), program->briefSeconds()).passed();
  };
  if (likely != nullptr && (passes_likely(plain) || passes_likely(counting))) {
    return likely;
  }
  const ProblemInfo* found = problemPassed(plain);
  return found != nullptr || likely != nullptr ? found : problemPassed(counting);
}

}  // namespace sharklab::stress
