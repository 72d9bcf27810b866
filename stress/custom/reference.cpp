#include "stress/custom/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "runner/verdict.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

/// A brute force need not get through the large files of a test folder.
constexpr double kSecondsForQuickAnswer = 1;
/// For a format's inputs, until one has taken longer. Most of the search would otherwise go on waiting.
constexpr double kPatientSeconds = 2;
/// A right answer may be empty, but hardly this often in a row.
constexpr std::size_t kMostSilentRuns = 200;
constexpr std::size_t kMostOtherReferences = 2;
constexpr std::size_t kMostSamplesSanitized = 5;

void requireSomeOutput(Reference& reference, const std::string& name, const Inputs& inputs) {
  std::size_t runs = 0;
  for (std::optional<std::string> input; runs < kMostSilentRuns && (input = inputs(runs)); ++runs) {
    // A crash or a hang is reported when the search meets it.
    if (const auto answer = reference.quickAnswer(*input); !answer || !trimmed(*answer).empty()) {
      return;
    }
  }
  if (runs > 0) {
    throw Error(
        runs == 1
            ? tr("{} printed nothing on the only input, but must print the right answer to standard output",
                 name)
            : tr("{} printed nothing on all {} inputs tried, but must print the right answer to standard "
                 "output",
                 name, runs));
  }
}

}  // namespace

Reference::Reference(const CustomParts& parts, Difference difference)
    : parts_(parts),
      difference_(std::move(difference)),
      program_(HelperProgram::Role::kReference, parts.references.front(), parts, {}),
      is_of_folder_(parts.isOfFolder(parts.references.front())),
      must_answer_(!is_of_folder_ && (parts.only_given_inputs ||
                                      (!parts.hasFolder() && (parts.hasOwnGenerator() || !parts.format)))) {}

std::vector<std::string> Reference::prepare(const Inputs& inputs) {
  const std::vector<std::string> trials = firstFew(inputs);
  std::vector<std::string> notes;
  if (!is_of_folder_) {
    notes = program_.adaptTo(trials);
    requireAnswerOnStandardOutput(trials);
    if (parts_.checker.empty()) {  // A checker may need no answer from the reference.
      requireSomeOutput(*this, program_.name(), inputs);
    }
    requireReading(trials);
  }
  if (!must_answer_ && !trials.empty()) {
    const auto answered = std::ranges::find_if(
        trials, [&](const std::string& input) { return quickAnswer(input).has_value(); });
    trial_input_ = answered != trials.end() ? *answered : std::ranges::min(trials, {}, &std::string::size);
    std::ignore = program_.outputOf(program_.runFresh({.input = trial_input_}), {.input = trial_input_});
  }
  return notes;
}

/// One that ends in a trial call, such as `print(solution([1, 2]))`, gives that answer to every input.
void Reference::requireReading(const std::vector<std::string>& inputs) {
  if (inputs.empty() || trimmed(inputs.front()).empty()) {
    return;
  }
  const runner::Run run = program_.runFresh(
      {.input = inputs.front(), .cpu_seconds = kSecondsForQuickAnswer, .watch_input = true});
  if (run.succeeded() && !run.read_input && !trimmed(run.output).empty()) {
    throw Error(tr("{} reads no input. It must read each case from standard input, and print its answer",
                   program_.name()));
  }
}

/// For one that only prints "done" or the like, and writes its answer to a file.
void Reference::requireAnswerOnStandardOutput(const std::vector<std::string>& inputs) {
  for (const runner::Redirection& way : program_.program().possibleRedirections()) {
    const auto& adopted = program_.program().options().redirections;
    if (!way.named_as_answer || way.link.empty() ||
        std::ranges::count(adopted, way.link, &runner::Redirection::link) > 0) {
      continue;
    }
    std::set<std::string> printed;
    std::set<std::string> written;
    for (const std::string& input : inputs) {
      const runner::Run run =
          program_.runFresh({.input = input, .result_file = way.link, .cpu_seconds = kSecondsForQuickAnswer});
      if (run.succeeded()) {
        printed.insert(run.output);
        written.insert(run.result_file);
      }
    }
    if (printed.size() == 1 && written.size() > 1) {
      throw Error(
          tr("{} prints the same for every input, and seems to write its answer to {}. It must "
             "print the answer and nothing else",
             program_.name(), way.link));
    }
  }
}

std::optional<std::string> Reference::quickAnswer(const std::string& input) {
  const runner::Run run = program_.run({.input = input, .cpu_seconds = kSecondsForQuickAnswer});
  return run.succeeded() ? std::optional(run.output) : std::nullopt;
}

std::optional<std::string> Reference::expected(const std::string& input) {
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = settled_.find(std::hash<std::string>{}(input)); known != settled_.end()) {
      return known->second;
    }
  }
  return must_answer_ ? program_.outputOf(program_.runOrRepeat({.input = input}), {.input = input})
                      : answerIfInReach(input);
}

std::optional<std::string> Reference::answerIfInReach(const std::string& input) {
  const bool is_large = isLarge(input);
  runner::Request request{.input = input};
  if (!is_of_folder_) {
    const std::lock_guard lock(mutex_);
    if (shortest_overrun_ && is_large && input.size() > *shortest_overrun_ / 2) {
      return std::nullopt;
    }
    request.cpu_seconds =
        parts_.seconds.value_or(shortest_overrun_ ? program_.program().briefSeconds() : kPatientSeconds);
  }
  const runner::Run run = program_.runOrRepeat(request);
  const runner::Fault fault = runner::faultOf(run, program_.program());
  if (fault.verdict == runner::Verdict::kPass) {
    return run.output;
  }
  // A crash on a small input shows that the format and the reference do not fit each other.
  if (!is_of_folder_ && !is_large && !runner::isLimit(fault.verdict)) {
    program_.failWith(run, request);
  }
  const std::size_t values = splitWords(input).size();
  std::string note = is_of_folder_
                         ? tr("Some inputs were left out, since {} gave no answer.", program_.name())
                         : tr("Some inputs were tried only for crashes and limits, since {} gave no answer.",
                              program_.name());
  note += ' ';
  if (is_of_folder_) {
    note += tr("On one of {} values it failed: {}.", values, fault.detail);
  } else if (fault.verdict == runner::Verdict::kTimeLimit) {
    note += tr("On one of {} values it took over {:g} s. --helper-time-limit gives it longer.", values,
               *request.cpu_seconds);
  } else {
    note +=
        tr("On one of {} values it failed: {}. If it should not have, such inputs may be beyond the "
           "problem's limits.",
           values, fault.detail);
  }
  unanswered_.offer(std::move(note));
  const std::lock_guard lock(mutex_);
  shortest_overrun_ = std::min(shortest_overrun_.value_or(SIZE_MAX), input.size());
  return std::nullopt;
}

bool Reference::doubts(const std::string& input, const std::string& expected) {
  const std::size_t key = std::hash<std::string>{}(input);
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = settled_.find(key); known != settled_.end()) {
      return !known->second;
    }
  }
  std::call_once(second_opinions_built_, &Reference::buildSecondOpinions, this);
  const auto objection = sanitized_ ? objectionOfSanitizers(input) : objectionOfOthers(input, expected);
  if (objection) {
    doubted_.offer(tr("On some inputs the answer of {} was not used to judge the program, since {}",
                      program_.name(), *objection));
  }
  const std::lock_guard lock(mutex_);
  settled_[key] = objection ? std::nullopt : std::optional(expected);
  return objection.has_value();
}

/// Other references are the best check. Failing those, sanitizers are.
void Reference::buildSecondOpinions() {
  for (const std::string& path : parts_.references | std::views::drop(1)) {
    try {
      auto other = std::make_unique<HelperProgram>(HelperProgram::Role::kReference, path, parts_,
                                                   runner::ProgramOptions());
      std::ignore = other->outputOf(other->runFresh({.input = trial_input_}), {.input = trial_input_});
      others_.push_back(std::move(other));
    } catch (const Error&) {
      continue;  // One that cannot be built or run here would speak against every answer.
    }
    if (others_.size() == kMostOtherReferences) {
      break;
    }
  }
  if (!others_.empty()) {
    return;
  }
  try {
    sanitized_ = program_.program().sanitized();
  } catch (const runner::CompileError& error) {
    doubted_.offer(tr("Undefined behavior in {} would go unseen, as it does not build under sanitizers: {}",
                      program_.name(), shortened(error.what())));
  }
  for (std::size_t index = 0; sanitized_ && index < answered_rightly_.size(); ++index) {
    harmless_lines_.insert(findingOn(answered_rightly_[index]).line);
  }
  harmless_lines_.erase(0);
}

runner::Fault Reference::findingOn(const std::string& input) {
  return runner::findingOf(sanitized_->run({.input = input}), *sanitized_);
}

/// A brute force with `int a[20]` or `1 << n` gives wrong answers to larger inputs, and no sign of it.
std::optional<std::string> Reference::objectionOfSanitizers(const std::string& input) {
  const runner::Fault finding = findingOn(input);
  if (finding.verdict != runner::Verdict::kUndefinedBehavior || harmless_lines_.contains(finding.line)) {
    return std::nullopt;
  }
  return tr("the reference has undefined behavior there: {}.", finding.detail);
}

std::optional<std::string> Reference::objectionOfOthers(const std::string& input,
                                                        const std::string& expected) {
  for (const auto& other : others_) {
    const runner::Run run = other->runOrRepeat({.input = input});
    const runner::Fault fault = runner::faultOf(run, other->program());
    if (fault.verdict == runner::Verdict::kRuntimeError) {
      return tr("{} fails there: {}.", other->name(), fault.detail);
    }
    if (const auto why = run.succeeded() ? difference_(input, expected, run.output) : std::nullopt) {
      return tr("{} disagrees there too: {}.", other->name(), *why);
    }
  }
  return std::nullopt;
}

void Reference::confirm(const std::string& input, const std::string& expected) {
  const runner::Request request{.input = input};
  const std::string again = program_.outputOf(program_.runFresh(request), request);
  if (const auto why = difference_(input, expected, again)) {
    program_.fail(
        again == expected
            ? tr("{} or the checker is wrong, since on the reference's own answer {}", program_.name(), *why)
            : tr("{} gives different answers to one input: {}", program_.name(), *why),
        request);
  }
}

std::optional<std::string> Reference::disputes(const std::string& input, const std::string& expected) {
  const std::optional<std::string> answer = quickAnswer(input);
  std::optional<std::string> difference = answer ? difference_(input, expected, *answer) : std::nullopt;
  if (answer && !difference && answered_rightly_.size() < kMostSamplesSanitized) {
    answered_rightly_.push_back(input);
  }
  return difference;
}

void Reference::addLaterNotes(std::vector<std::string>& notes) const {
  doubted_.addTo(notes);
  unanswered_.addTo(notes);
}

}  // namespace sharklab::stress
