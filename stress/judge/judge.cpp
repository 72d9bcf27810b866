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

}  // namespace

std::string_view answerIn(std::string_view output, AnswerPlace place, std::string_view expected) {
  output = trimmed(output);
  switch (place) {
    case AnswerPlace::kLastLine:
      return trimmed(runner::lastLines(output, expected));
    case AnswerPlace::kLastWord:
      return output.substr(output.find_last_of(kBlanks) + 1);
    case AnswerPlace::kFirstWord:
      return takeWord(output);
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
  const runner::Run run = program_->run({.input = fedInput(tried), .cpu_seconds = seconds});
  Outcome outcome = assess(tried, run, answerTo(tried));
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
    return part.size() < output.size() && !runner::firstDifference(expected, part);
  };
  return task_->built_in == nullptr ? holds_at(AnswerPlace::kLastLine)
                                    : holds_at(AnswerPlace::kLastWord) || holds_at(AnswerPlace::kFirstWord);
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
  const std::string_view output = habits_.test_count ? unlabelled : trimmed(run.output);
  outcome.actual = answerIn(output, habits_.place, outcome.expected);
  if (sanitized || outcome.hitLimit() || !outcome.has_answer) {
    return outcome;
  }
  if (!outcome.passed()) {
    outcome.crashed_after_answer = !outcome.actual.empty() && outcome.actual == outcome.expected;
  } else if (auto difference = task_->difference(tried.input, outcome.expected, outcome.actual)) {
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
