#include "stress/judge/habits.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "runner/comparison.hpp"
#include "runner/local_files.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

Outcome briefly(const Judge& judge, const Case& sample) {
  return judge.quick(sample, judge.program().briefSeconds());
}

/// The samples, or failing those the generator's first inputs.
std::vector<Case> trialCases(const Task& task) {
  constexpr std::uint64_t kGenerated = 6;
  std::vector<Case> cases = task.samples;
  for (std::uint64_t index = 0; task.samples.empty() && task.case_at && index < kGenerated; ++index) {
    if (std::optional<Case> generated = task.case_at(index)) {
      cases.push_back(std::move(*generated));
    }
  }
  return cases;
}

/// A grid, a flag or a counter holds these by chance.
bool couldBeStray(std::string_view answer) {
  answer = trimmed(answer);
  return answer.empty() || answer == "0" || answer == "1";
}

struct SampleScore {
  std::size_t passed = 0;
  std::set<std::string> telling_answers;
};

SampleScore scoreOnSamples(const Judge& judge, Habits habits) {
  const Judge lenient(judge.task(), judge.program(), habits);
  SampleScore score;
  for (const Case& sample : judge.task().samples) {
    if (const Outcome outcome = briefly(lenient, sample); outcome.passed()) {
      ++score.passed;
      if (!couldBeStray(outcome.expected)) {
        score.telling_answers.insert(outcome.expected);
      }
    }
  }
  return score;
}

/// How many of `outcomes` hold their answer in `place`; 0 unless that is more than chance.
std::size_t answersAt(AnswerPlace place, const std::vector<Outcome>& outcomes) {
  std::size_t right = 0;
  std::set<std::string> answers;
  bool shows_habit = false;
  for (const Outcome& outcome : outcomes) {
    const bool among_prints =
        outcome.only_extra_output &&
        !runner::firstDifference(outcome.expected, answerIn(outcome.actual, place, outcome.expected));
    if (among_prints || outcome.passed()) {
      ++right;
      answers.insert(outcome.expected);
    }
    shows_habit = shows_habit || (among_prints && !couldBeStray(outcome.expected));
  }
  return shows_habit && answers.size() > 1 && 2 * right > outcomes.size() ? right : 0;
}

/// Right or wrong, it prints nothing for a count of 0, and twice as many words for 2 as for 1.
bool repeatsByCount(runner::Program& program, const Case& sample) {
  const auto words_for = [&](int count) -> std::optional<std::size_t> {
    std::string input = std::to_string(count) + "\n" + sample.input;
    input += count > 1 ? sample.input : "";
    const runner::Run run = program.run({.input = input, .cpu_seconds = program.briefSeconds()});
    return run.succeeded() ? std::optional(splitWords(run.output).size()) : std::nullopt;
  };
  if (words_for(0) != 0) {
    return false;
  }
  const std::size_t once = words_for(1).value_or(0);
  return once > 0 && words_for(2) == 2 * once;
}

std::string_view nameOfWord(AnswerPlace place) {
  return place == AnswerPlace::kFirstWord ? tr("first word") : tr("last word");
}

}  // namespace

std::unique_ptr<runner::Program> buildForTask(const std::filesystem::path& path,
                                              const runner::ProgramOptions& options, const Task& task,
                                              const std::vector<Case>& first_cases) {
  auto program = std::make_unique<runner::Program>(path, options);
  if (program->possibleRedirections().empty()) {
    return program;
  }
  const std::vector<Case> trials = trialCases(task);
  std::vector<std::string> inputs;
  for (const Case& tried : trials.empty() ? first_cases : trials) {
    const std::optional<std::string> answer = tried.expected ? tried.expected : task.expected(tried.input);
    if (!answer || !trimmed(*answer).empty()) {
      inputs.push_back(tried.input);
    }
  }
  program = runner::withLocalFiles(std::move(program), inputs);
  const auto is_silent = [&] { return trimmed(program->run({.input = inputs.front()}).output).empty(); };
  if (task.built_in == nullptr || inputs.empty() || !is_silent()) {
    return program;
  }
  // It may get as far as its output file only behind a test count.
  for (std::string& input : inputs) {
    input.insert(0, "1\n");
  }
  return runner::withLocalFiles(std::move(program), inputs);
}

bool readsTestCount(const Judge& judge) {
  const std::vector<Case>& samples = judge.task().samples;
  const SampleScore plain = scoreOnSamples(judge, {.place = AnswerPlace::kLastLine});
  if (plain.passed == samples.size()) {
    return false;
  }
  const SampleScore counted = scoreOnSamples(judge, {.place = AnswerPlace::kLastLine, .test_count = true});
  if (counted.telling_answers.size() <= plain.telling_answers.size()) {
    return false;
  }
  return counted.telling_answers.size() > 1 ||
         std::ranges::any_of(samples | std::views::take(2),
                             [&](const Case& sample) { return repeatsByCount(judge.program(), sample); });
}

std::optional<AnswerPlace> answerAmongPrints(const Judge& judge, const Failure& failure) {
  const Outcome& failed = failure.outcome;
  if (failed.fault.verdict != runner::Verdict::kOutputLimit &&
      trimmed(failed.actual).find_first_of(kBlanks) == std::string::npos) {
    return std::nullopt;
  }
  std::vector<Outcome> outcomes{failed};
  for (const Case& sample : trialCases(judge.task())) {
    outcomes.push_back(briefly(judge, sample));
  }
  std::optional<AnswerPlace> best;
  std::size_t most_answers = 0;
  for (const AnswerPlace place : {AnswerPlace::kLastLine, AnswerPlace::kLastWord, AnswerPlace::kFirstWord}) {
    if (const std::size_t answers = answersAt(place, outcomes); answers > most_answers) {
      most_answers = answers;
      best = place;
    }
  }
  return best;
}

std::string noteOnFaultBehindPrints(AnswerPlace place) {
  return place == AnswerPlace::kLastLine
             ? tr("The program also prints extra lines, which the judge would reject. They were ignored "
                  "here, "
                  "as with --last-line, and the program still fails.")
             : tr("The program also prints more than its answer, which the judge would reject. Only the {} "
                  "was compared here, and the program still fails.",
                  nameOfWord(place));
}

std::string noteOnPrints(AnswerPlace place, const Task& task, std::uint64_t cases) {
  // Where an answer may have many lines, one too many is as likely the fault itself.
  if (task.built_in == nullptr) {
    return tr(
        "The output ends with the right answer, but has more lines before it. If those are only debug "
        "prints, --last-line ignores them.");
  }
  return place == AnswerPlace::kLastLine
             ? tr("The last line is right, but more is printed before it: remove the debug prints. "
                  "--last-line compares only that line; in that mode {} cases showed no wrong answer.",
                  cases)
             : tr("The {} is right, but more is printed: remove all but the answer. With the rest ignored, "
                  "{} cases showed no wrong answer.",
                  nameOfWord(place), cases);
}

}  // namespace sharklab::stress
