#include "stress/custom/custom_task.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "runner/process/interrupt.hpp"
#include "stress/custom/case_source.hpp"
#include "stress/custom/checker.hpp"
#include "stress/custom/reference.hpp"
#include "stress/result.hpp"
#include "stress/search/search.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr double kUsualTolerance = 1e-6;
/// Above this, a tolerance is more likely a slip than a problem's rule.
constexpr double kWidestUsualTolerance = 0.05;
constexpr std::size_t kKeyDigits = 6;
/// How far to look for a few inputs that the validator accepts.
constexpr std::uint64_t kMostTrialIndices = 2000;

/// People reuse the names gen.py and brute.cpp for their next problem, whose inputs differ. The content
/// tells.
std::string storageKey(const CustomParts& parts, const std::string& name) {
  std::string content = parts.references.empty() ? "" : readFile(parts.references.front());
  if (parts.hasOwnGenerator()) {
    const GeneratorPart& generator = parts.generators.front();
    content += readFile(generator.path);
    if (generator.arguments != GeneratorPart().arguments) {
      content += fmt::format("{}", fmt::join(generator.arguments, "\n"));
    }
  }
  if (parts.format) {
    content += fmt::format("{}", fmt::join(parts.format->format.source.lines, "\n"));
  }
  const std::string hash = fingerprint(content);
  return fmt::format("{}-{}", replaceAll(name, "/", "-"), hash.substr(hash.size() - kKeyDigits));
}

/// Names the option under which the outputs would agree, if there is one.
std::string withHint(const std::string& difference, std::string_view expected, std::string_view actual,
                     const runner::Comparison& comparison) {
  if (!runner::firstDifference(expected, actual, {comparison.tolerance, /*ignore_case=*/true})) {
    return tr("{}; only upper and lower case differ, which --ignore-case accepts", difference);
  }
  const bool has_reals = contains(expected, ".") || contains(actual, ".");
  if (has_reals && !comparison.tolerance &&
      !runner::firstDifference(expected, actual, {kUsualTolerance, comparison.ignore_case})) {
    return tr("{}; if the judge allows an error in real numbers, --tolerance 1e-6 accepts this", difference);
  }
  return difference;
}

/// The programs behind a task. Those that the problem lacks are null.
class Helpers {
 public:
  Helpers(const CustomParts& parts, std::uint64_t seed, int jobs) : parts_(parts) {
    std::unique_ptr<Validator> validator;
    CaseSource::Generators generators(parts.generators.size());
    std::vector<std::function<void()>> builds;
    for (std::size_t index = 0; index < generators.size(); ++index) {
      builds.emplace_back([&, index] { generators[index] = buildGenerator(parts.generators[index], seed); });
    }
    if (!parts.references.empty()) {
      builds.emplace_back([&] {
        reference = std::make_unique<Reference>(parts, std::bind_front(&Helpers::difference, this));
      });
    }
    if (!parts.validator.empty()) {
      builds.emplace_back([&] { validator = std::make_unique<Validator>(parts.validator, parts); });
    }
    if (!parts.checker.empty()) {
      builds.emplace_back([&] { checker = std::make_unique<Checker>(parts); });
    }
    search({.cases = builds.size(), .jobs = jobs}, [&](std::uint64_t index) {
      builds[index]();
      return true;
    });
    if (runner::interrupted()) {
      throw runner::Interrupted();
    }
    std::erase(generators, nullptr);
    cases = std::make_unique<CaseSource>(parts, std::move(generators), std::move(validator));
  }

  [[nodiscard]] std::optional<std::string> difference(const std::string& input, std::string_view expected,
                                                      std::string_view actual) const {
    if (checker) {
      return checker->objection(input, expected, actual);
    }
    const std::optional<std::string> found = runner::firstDifference(expected, actual, parts_.comparison);
    // A folder says for itself how its judge compares.
    return found && !parts_.hasFolder() ? withHint(*found, expected, actual, parts_.comparison) : found;
  }

  [[nodiscard]] std::vector<std::string> prepare(const Inputs& inputs) const {
    std::vector<std::string> notes = reference->prepare(inputs);
    if (checker) {
      std::vector<Checker::Example> examples;
      for (const std::string& input : firstFew(inputs)) {
        if (std::optional<std::string> answer = reference->quickAnswer(input)) {
          examples.push_back({input, std::move(*answer)});
        }
      }
      checker->prepare(examples);
    }
    return notes;
  }

  FirstReason not_built;
  std::unique_ptr<CaseSource> cases;
  std::unique_ptr<Reference> reference;
  std::unique_ptr<Checker> checker;

 private:
  /// Null for a folder's, if that has others to go on with.
  std::unique_ptr<UserGenerator> buildGenerator(const GeneratorPart& part, std::uint64_t seed) {
    try {
      return std::make_unique<UserGenerator>(part, parts_, seed);
    } catch (const Error& error) {
      if (!parts_.isOfFolder(part.path) ||
          (part.is_searched &&
           std::ranges::count(parts_.generators, true, &GeneratorPart::is_searched) == 1)) {
        throw;
      }
      not_built.offer(tr("A generator was left out, since {}", shortened(error.what())));
      return nullptr;
    }
  }

  const CustomParts& parts_;
};

/// The generated inputs that are not left out, or else the given ones.
Inputs trialInputs(const decltype(Task::case_at)& case_at, const std::vector<Case>& given) {
  return [&, found = std::vector<std::string>(),
          next = std::uint64_t{0}](std::size_t index) mutable -> std::optional<std::string> {
    if (!case_at) {
      return index < given.size() ? std::optional(given[index].input) : std::nullopt;
    }
    while (found.size() <= index && next < kMostTrialIndices) {
      if (std::optional<Case> made = case_at(next++)) {
        found.push_back(std::move(made->input));
      }
    }
    return index < found.size() ? std::optional(found[index]) : std::nullopt;
  };
}

void useReference(Task& task, Helpers& helpers, const CustomParts& parts) {
  Reference* const reference = helpers.reference.get();
  task.needs_answer = parts.isOfFolder(parts.references.front());
  task.expected = std::bind_front(&Reference::expected, reference);
  task.doubts = [&helpers](const std::string& input, const std::string& expected) {
    const bool is_in_doubt = helpers.reference->doubts(input, expected);
    if (is_in_doubt) {
      helpers.cases->requireValid(input);  // A crash on it would still count, and go unconfirmed.
    }
    return is_in_doubt;
  };
  task.disputes = std::bind_front(&Reference::disputes, reference);
  task.difference = std::bind_front(&Helpers::difference, &helpers);
  task.confirm = [&helpers](const std::string& input, const std::string& expected) {
    helpers.cases->requireValid(input);
    helpers.reference->confirm(input, expected);
  };
  // A folder's generated inputs may be huge, and its fixed ones begin with the samples.
  const bool prefers_given = parts.hasFolder() || (parts.only_given_inputs && parts.generators.empty());
  task.prepare = [&helpers, prefers_given, case_at = task.case_at](const std::vector<Case>& first_cases) {
    const decltype(case_at) generated = prefers_given && !first_cases.empty() ? nullptr : case_at;
    return helpers.prepare(trialInputs(generated, first_cases));
  };
  const std::optional<double> tolerance = parts.comparison.tolerance;
  if (helpers.checker && (tolerance || parts.comparison.ignore_case)) {
    task.notes.emplace_back(
        tr("--tolerance and --ignore-case have no effect, since a checker judges the outputs."));
  } else if (tolerance > kWidestUsualTolerance) {
    task.notes.push_back(
        tr("--tolerance {:g} accepts numbers that are off by {:g}%, so a pass says little. A usual one is "
           "1e-6.",
           *tolerance, *tolerance * 100));
  }
}

}  // namespace

Task customTask(const CustomParts& parts, const Problem* built_in, std::uint64_t seed, int jobs) {
  const auto helpers = std::make_shared<Helpers>(parts, seed, jobs);
  Task task;
  if (built_in != nullptr) {
    task = builtInTask(*built_in, seed);
    if (!parts.strategy.empty()) {
      restrictToStrategy(task, *built_in->inputs.findStrategy(parts.strategy), seed);
    }
  } else {
    task.name = parts.hasFolder() ? parts.name : kCustomProblem;
    task.title = parts.title;
    task.storage_key = storageKey(parts, task.name);
    task.notes = parts.notes;
  }
  helpers->not_built.addTo(task.notes);
  helpers->cases->serve(task, seed);
  if (helpers->reference) {
    useReference(task, *helpers, parts);
  } else if (built_in == nullptr) {
    task.notes.emplace_back(
        tr("Without --ref no answer was checked: only crashes, limits and undefined behavior could show."));
  }
  // This also keeps the helpers alive for the task's other functions.
  task.later_notes = [helpers] {
    std::vector<std::string> notes;
    if (helpers->reference) {
      helpers->reference->addLaterNotes(notes);
    }
    helpers->cases->addLaterNotes(notes);
    return notes;
  };
  return task;
}

}  // namespace sharklab::stress
