#include "stress/judge/judge.hpp"

#include <fmt/format.h>

#include "runner/comparison.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

using runner::Verdict;

/// A program that fails two runs in five passes this many in a row once in 160.
constexpr int kFlakyRetries = 10;

std::string startAndEnd(const std::string& text) {
  constexpr std::size_t kBytesOfEach = 1 << 14;
  return text.size() <= 2 * kBytesOfEach
             ? text
             : text.substr(0, kBytesOfEach) + "\n...\n" + text.substr(text.size() - kBytesOfEach);
}

/// Without "#1", "#2" and so on.
std::string withoutCaseLabels(std::string output) {
  for (std::size_t number = 1, from = 0; from != std::string::npos; ++number) {
    std::size_t at = std::string::npos;
    for (const std::string& label :
         {fmt::format("Case #{}:", number), fmt::format("Case {}:", number), fmt::format("#{}", number)}) {
      if (at = output.find(label, from); at != std::string::npos) {
        output.erase(at, label.size() + (output[at + label.size()] == ' ' ? 1 : 0));
        break;
      }
    }
    from = at;
  }
  return std::string(trimmed(output));
}

/// An unsynchronised cout has a buffer of its own. Its answer comes before the prints that printf still
/// holds, with no blank between them, and after each whole block that printf has written.
std::string_view answerBeforePrints(std::string_view output, std::string_view answer) {
  constexpr std::size_t kBlockBytes = 4096;
  const bool has_prints = trimmed(output).find_first_of(kBlanks, answer.size()) != std::string_view::npos;
  for (std::size_t at = 0; has_prints && at < output.size(); at += kBlockBytes) {
    if (output.substr(at).starts_with(answer)) {
      return output.substr(at, answer.size());
    }
  }
  return takeWord(output);
}

}  // namespace

std::string_view answerIn(std::string_view output, AnswerPlace place, std::string_view expected) {
  const std::string_view words = trimmed(output);
  switch (place) {
    case AnswerPlace::kLastLine:
      return runner::lastLines(output, expected);
    case AnswerPlace::kLastWord:
      return words.substr(words.find_last_of(kBlanks) + 1);
    case AnswerPlace::kFirstWord:
      return answerBeforePrints(output, trimmed(expected));
    case AnswerPlace::kWhole:
      break;
  }
  return output;
}

bool Outcome::failsLike(const Outcome& other) const {
  return fault.verdict == other.fault.verdict && only_extra_output == other.only_extra_output &&
         (hitLimit() || fault.kind == other.fault.kind);
}

std::string Judge::fedInput(const Case& tried) const {
  return habits_.test_count && !task_->counts_tests ? "1\n" + tried.input : tried.input;
}

Outcome Judge::fresh(const Case& tried, std::optional<double> seconds) const {
  std::optional<std::string> answer = answerTo(tried);
  const runner::Run run = program_->run(
      {.input = fedInput(tried), .cpu_seconds = seconds, .answer_bytes = runner::bytesOf(answer)});
  Outcome outcome = assess(tried, run, std::move(answer));
  const bool rests_on_reference =
      !outcome.passed() && !outcome.hitLimit() && outcome.has_answer && !tried.expected;
  if (rests_on_reference && task_->doubts(tried.input, outcome.expected)) {
    outcome = assess(tried, run, std::nullopt);
  }
  if (!outcome.passed()) {
    outcome.prints = {startAndEnd(run.output), startAndEnd(run.errors)};
  }
  return outcome;
}

std::optional<std::string> Judge::answerTo(const Case& tried) const {
  return tried.expected ? tried.expected : task_->expected(tried.input);
}

std::optional<Outcome> Judge::warm(const Case& tried, std::optional<double> seconds) const {
  const auto run = program_->runWarm({.input = fedInput(tried), .cpu_seconds = seconds});
  return run ? std::optional(assess(tried, *run, answerTo(tried))) : std::nullopt;
}

Outcome Judge::quick(const Case& tried, double seconds) const {
  std::optional<Outcome> outcome =
      seconds <= program_->longestWarmSeconds() ? warm(tried, seconds) : std::nullopt;
  return outcome ? std::move(*outcome) : fresh(tried, seconds);
}

Outcome Judge::decide(const Case& tried, WarmPass warm_pass) const {
  std::optional<Outcome> warmly = warm(tried, std::nullopt);
  if (warmly && warmly->passed() && warm_pass == WarmPass::kTrusted) {
    return std::move(*warmly);
  }
  Outcome outcome = fresh(tried);
  if (!warmly || warmly->hitLimit() || outcome.hitLimit() || warmly->passed() == outcome.passed() ||
      warmly->has_answer != outcome.has_answer) {
    return outcome;
  }
  // Either the program is flaky, or it behaves otherwise in a warm runner.
  for (int retry = 0; retry < kFlakyRetries && outcome.passed(); ++retry) {
    outcome = fresh(tried);
  }
  program_->stopRunningWarm();
  return outcome;
}

bool Judge::holdsAnswer(std::string_view output, std::string_view expected) const {
  const auto holds_at = [&](AnswerPlace place) {
    const std::string_view part = answerIn(output, place, expected);
    return trimmed(part).size() < trimmed(output).size() && !runner::firstDifference(expected, part);
  };
  return task_->built_in == nullptr ? holds_at(AnswerPlace::kLastLine)
                                    : holds_at(AnswerPlace::kLastWord) || holds_at(AnswerPlace::kFirstWord);
}

std::optional<std::string> Judge::differenceIn(const Case& tried, const Outcome& outcome) const {
  try {
    return task_->difference(tried.input, outcome.expected, outcome.actual);
  } catch (CheckerFault& fault) {
    fault.tried = tried;
    throw;
  }
}

Outcome Judge::assess(const Case& tried, const runner::Run& run, std::optional<std::string> answer) const {
  if (!answer && task_->needs_answer) {
    return {.has_answer = false};
  }
  const bool sanitized = judged_ == Judged::kBySanitizers;
  Outcome outcome{.fault = sanitized ? runner::findingOf(run, *program_) : runner::faultOf(run, *program_),
                  .has_answer = answer.has_value(),
                  .expected = std::move(answer).value_or(""),
                  .ended_well = run.succeeded(),
                  .cpu_seconds = run.cpu_seconds,
                  .peak_mb = run.peak_mb};
  const std::string unlabelled = habits_.test_count ? withoutCaseLabels(run.output) : "";
  const std::string_view output = habits_.test_count ? unlabelled : run.output;
  outcome.actual = answerIn(output, habits_.place, outcome.expected);
  if (sanitized || outcome.hitLimit() || !outcome.has_answer) {
    return outcome;
  }
  if (!outcome.passed()) {
    const std::string_view printed = trimmed(outcome.actual);
    outcome.crashed_after_answer = !printed.empty() && printed == trimmed(outcome.expected);
  } else if (auto difference = differenceIn(tried, outcome)) {
    const bool holds_answer = holdsAnswer(output, outcome.expected);
    // A word's place is only a guess from the samples, so the answer may stand at the other end.
    const bool is_guess = habits_.place == AnswerPlace::kLastWord || habits_.place == AnswerPlace::kFirstWord;
    if (!(is_guess && holds_answer)) {
      outcome.fault = {Verdict::kWrongAnswer, "", std::move(*difference)};
      outcome.only_extra_output = holds_answer && habits_.place == AnswerPlace::kWhole;
    }
  }
  return outcome;
}

}  // namespace sharklab::stress
