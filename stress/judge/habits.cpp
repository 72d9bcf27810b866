#include "stress/judge/habits.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>

#include "runner/comparison.hpp"
#include "runner/local_files.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"
#include "task/several_tests.hpp"

namespace sharklab::stress {
namespace {

/// The samples, or failing those the first inputs that are made, or else the given ones.
std::vector<Case> trialCases(const Task& task) {
  constexpr std::uint64_t kFew = 6;
  const GivenCases& given = task.inputs->given();
  std::vector<Case> cases = given.samples;
  for (std::uint64_t index = 0; given.samples.empty() && index < kFew; ++index) {
    if (std::optional<Case> made = task.inputs->caseAt(index)) {
      cases.push_back(std::move(*made));
    }
  }
  if (cases.empty()) {
    std::ranges::copy(given.first | std::views::take(kFew), std::back_inserter(cases));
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
  std::set<std::string> distinctive_answers;
};

SampleScore scoreOn(const std::vector<Case>& samples, const Judge& lenient) {
  SampleScore score;
  for (const Case& sample : samples) {
    if (const Trial trial = lenient.quick(sample); trial.passed() && trial.expected) {
      ++score.passed;
      if (!couldBeStray(*trial.expected)) {
        score.distinctive_answers.insert(*trial.expected);
      }
    }
  }
  return score;
}

/// How many of `outcomes` hold their answer in `place`; 0 unless that is more than chance.
std::size_t answersAt(AnswerPlace place, const std::vector<Trial>& trials) {
  std::size_t right = 0;
  std::set<std::string> answers;
  bool shows_habit = false;
  for (const Trial& trial : trials) {
    const bool among_prints =
        trial.only_extra_output &&
        !runner::firstDifference(*trial.expected, answerIn(trial.actual, place, *trial.expected));
    if (among_prints || (trial.passed() && trial.expected)) {
      ++right;
      answers.insert(*trial.expected);
    }
    shows_habit = shows_habit || (among_prints && !couldBeStray(*trial.expected));
  }
  return shows_habit && answers.size() > 1 && 2 * right > trials.size() ? right : 0;
}

bool holdsOnlyNumbers(std::string_view text) {
  return !trimmed(text).empty() && std::ranges::all_of(splitWords(text), [](std::string_view word) {
    return word.find_first_not_of("+-.0123456789") == std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos;
  });
}

/// Whether `place` holds as many numbers as the answer has, right or wrong, and they stand apart from the
/// rest: on lines of their own, or behind a label.
bool looksLikeAnswerAt(AnswerPlace place, const Trial& trial) {
  const std::string_view part = answerIn(trial.actual, place, *trial.expected);
  if (!holdsOnlyNumbers(part) || splitWords(part).size() != splitWords(*trial.expected).size()) {
    return false;
  }
  const std::vector<std::string_view> words = splitWords(trial.actual);
  if (place == AnswerPlace::kFirstWord) {
    return splitWords(splitLines(trimmed(trial.actual)).front()).size() == 1;
  }
  return place == AnswerPlace::kLastLine || words.size() == 1 || !holdsOnlyNumbers(words[words.size() - 2]);
}

/// For a program whose answers are too often wrong to show where they stand. The first trial is its failure.
/// More output than an answer has may be the fault itself, unless it holds text among numbers, or comes on
/// most samples of a problem whose answer is one number.
std::optional<AnswerPlace> wrongAnswerAmongPrints(std::vector<Trial> trials, bool has_samples) {
  const auto has_output = [](const Trial& trial) {
    return trial.expected && (trial.passed() || trial.fault.verdict == runner::Verdict::kWrongAnswer);
  };
  const auto has_more = [](const Trial& trial) {
    return splitWords(trial.actual).size() > splitWords(*trial.expected).size();
  };
  if (!has_output(trials.front()) || !has_more(trials.front())) {
    return std::nullopt;
  }
  std::erase_if(trials, std::not_fn(has_output));
  const auto count = [&](const auto& holds) { return std::ranges::count_if(trials, holds); };
  const auto all = std::ssize(trials);
  const bool is_habit =
      has_samples && 2 * count(has_more) > all && count(has_more) > 1 &&
      count([](const Trial& trial) { return splitWords(*trial.expected).size() == 1; }) == all;
  if (count([](const Trial& trial) { return holdsOnlyNumbers(*trial.expected); }) < all ||
      (holdsOnlyNumbers(trials.front().actual) && !is_habit)) {
    return std::nullopt;
  }
  std::optional<AnswerPlace> best;
  std::ptrdiff_t most_right = -1;
  for (const AnswerPlace place : {AnswerPlace::kLastLine, AnswerPlace::kFirstWord, AnswerPlace::kLastWord}) {
    const auto right = count([&](const Trial& trial) {
      return !couldBeStray(*trial.expected) &&
             !runner::firstDifference(*trial.expected, answerIn(trial.actual, place, *trial.expected));
    });
    if (right > most_right &&
        count([&](const Trial& trial) { return looksLikeAnswerAt(place, trial); }) == all) {
      most_right = right;
      best = place;
    }
  }
  return best;
}

/// Right or wrong, it prints nothing for a count of 0, and twice as many words for 2 as for 1.
bool repeatsByCount(runner::Executor& program, const Case& sample) {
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
                                              const runner::ProgramOptions& options, const Task& task) {
  auto program = std::make_unique<runner::Program>(path, options);
  if (program->possibleRedirections().empty()) {
    return program;
  }
  std::vector<std::string> inputs;
  for (const Case& tried : trialCases(task)) {
    const std::optional<std::string> answer =
        tried.expected ? tried.expected : task.oracle->answer(tried.input);
    if (!answer || !trimmed(*answer).empty()) {
      inputs.push_back(tried.input);
    }
  }
  program = runner::withLocalFiles(std::move(program), inputs);
  const auto is_silent = [&] { return trimmed(program->run({.input = inputs.front()}).output).empty(); };
  if (!canTakeTestCount(task) || inputs.empty() || !is_silent()) {
    return program;
  }
  // It may get as far as its output file only behind a test count.
  for (std::string& input : inputs) {
    input.insert(0, "1\n");
  }
  return runner::withLocalFiles(std::move(program), inputs);
}

bool canTakeTestCount(const Task& task) {
  return task.protocol->call() == nullptr &&
         (!task.inputs->given().samples.empty() ||
          (task.inputs->space() != nullptr && task.oracle->hasOneAnswer()));
}

bool readsTestCount(const Judge& judge) {
  if (!canTakeTestCount(judge.task())) {
    return false;
  }
  const std::vector<Case> samples = trialCases(judge.task());
  const SampleScore plain = scoreOn(samples, judge.with(AnswerPlace::kLastLine));
  if (plain.passed == samples.size()) {
    return false;
  }
  const SampleScore counted =
      scoreOn(samples, {task::behindTestCount(judge.task()), judge.executor(), AnswerPlace::kLastLine});
  if (counted.distinctive_answers.size() <= plain.distinctive_answers.size()) {
    return false;
  }
  return counted.distinctive_answers.size() > 1 ||
         std::ranges::any_of(samples | std::views::take(2),
                             [&](const Case& sample) { return repeatsByCount(judge.executor(), sample); });
}

std::optional<AnswerPlace> answerAmongPrints(const Judge& judge, const Failure& failure) {
  const Trial& failed = failure.trial;
  if (failed.fault.verdict != runner::Verdict::kOutputLimit &&
      trimmed(failed.actual).find_first_of(kBlanks) == std::string::npos) {
    return std::nullopt;
  }
  std::vector<Trial> trials{failed};
  for (const Case& sample : trialCases(judge.task())) {
    trials.push_back(judge.quick(sample));
  }
  std::optional<AnswerPlace> best;
  std::size_t most_answers = 0;
  for (const AnswerPlace place : {AnswerPlace::kLastLine, AnswerPlace::kLastWord, AnswerPlace::kFirstWord}) {
    if (const std::size_t answers = answersAt(place, trials); answers > most_answers) {
      most_answers = answers;
      best = place;
    }
  }
  if (best || judge.task().protocol->call() != nullptr) {
    return best;
  }
  return wrongAnswerAmongPrints(std::move(trials), !judge.task().inputs->given().samples.empty());
}

bool printsBetweenAnswers(const Judge& of_whole, const Failure& failure) {
  const std::vector<std::string_view> wanted =
      failure.trial.expected ? splitLines(trimmed(*failure.trial.expected)) : std::vector<std::string_view>();
  if (wanted.size() < 2 || failure.trial.fault.verdict != runner::Verdict::kWrongAnswer) {
    return false;
  }
  const Trial whole = of_whole.fresh(failure.failing);
  auto next = wanted.begin();
  for (const std::string_view line : splitLines(whole.actual)) {
    next += next != wanted.end() && splitWords(line) == splitWords(*next) ? 1 : 0;
  }
  return next == wanted.end();
}

std::optional<std::string> faultBehindPrints(Judge& judge, const Case& tried, const runner::Run& run) {
  if (!tried.expected && judge.task().oracle->givesAnswers()) {
    return std::nullopt;
  }
  Trial trial = judge.assess(tried, run);
  if (!trial.passed() && judge.place() == AnswerPlace::kWhole) {
    if (const std::optional<AnswerPlace> place = answerAmongPrints(judge, {tried, trial})) {
      judge = judge.with(*place);
      trial = judge.assess(tried, run);
    }
  }
  return trial.passed() ? std::nullopt : std::optional(trial.fault.detail);
}

Note noteOnFaultBehindPrints(AnswerPlace place) {
  return place == AnswerPlace::kLastLine
             ? Note(
                   "The program also prints extra lines, which the judge would reject. They were ignored "
                   "here, "
                   "as with --last-line, and the program still fails.")
             : Note(
                   "The program also prints more than its answer, which the judge would reject. Only the {} "
                   "was compared here, and the program still fails.",
                   nameOfWord(place));
}

Note noteOnPrints(AnswerPlace place, const Task& task, std::uint64_t cases) {
  // Where an answer may have many lines, one too many is as likely the fault itself.
  if (task.inputs->given().samples.empty()) {
    return Note(
        "The output ends with the right answer, but has more lines before it. If those are only debug "
        "prints, --last-line ignores them.");
  }
  return place == AnswerPlace::kLastLine
             ? Note(
                   "The last line is right, but more is printed before it: remove the debug prints. "
                   "--last-line compares only that line; in that mode {} cases showed no wrong answer.",
                   cases)
             : Note(
                   "The {} is right, but more is printed: remove all but the answer. With the rest ignored, "
                   "{} cases showed no wrong answer.",
                   nameOfWord(place), cases);
}

}  // namespace sharklab::stress
