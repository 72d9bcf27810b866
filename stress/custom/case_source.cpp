#include "stress/custom/case_source.hpp"

#include <algorithm>

#include "format/read.hpp"
#include "format/write.hpp"
#include "stress/custom/filtered_passes.hpp"
#include "stress/custom/text/text_passes.hpp"
#include "stress/search/case_plan.hpp"
#include "support/input_text.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr std::uint64_t kMostTriesForOneCase = 2000;
constexpr std::uint64_t kMostTriesInFolder = 50;
/// A generator of larger inputs would take most of the search's time, for a few cases.
constexpr std::size_t kMostSearchedBytes = 100'000;

std::size_t wordsOnNextLine(std::string_view& text) {
  text = trimmed(text);
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size());
  return splitWords(line).size();
}

/// A format reads any layout but writes its own, on which a program that reads lines could wrongly fail.
std::string inSameLayout(const format::Format& format, std::string_view bytes) {
  std::string input = write(read(format, bytes));
  const std::string text = cleanText(bytes);
  std::string_view given = text;
  for (std::string_view written = input; !written.empty();) {
    const std::size_t wanted = wordsOnNextLine(written);
    if (const std::size_t found = wordsOnNextLine(given); found != wanted) {
      const std::string values = trn(found, "{} value", "{} values");
      throw InputError(tr("line {}: it has {}, where the format has {} on that line",
                          1 + std::count(text.data(), given.data(), '\n'), values, wanted));
    }
  }
  return input;
}

}  // namespace

CaseSource::CaseSource(const CustomParts& parts, Generators generators, std::unique_ptr<Validator> validator)
    : parts_(parts), generators_(std::move(generators)), validator_(std::move(validator)) {}

void CaseSource::serve(Task& task, std::uint64_t seed) {
  // Beside a format, a validator need only know what the format cannot say.
  if (validator_ && !parts_.format) {
    validator_guards_text_ = !validator_->acceptsAnyInput();
    if (!validator_guards_text_) {
      task.notes.push_back(
          tr("Inputs were not shrunk as text, since {} accepts even nonsense and an empty input. It "
             "must exit with 1 for those.",
             validator_->name()));
    }
  }
  if (!generators_.empty()) {
    serveGenerators(task);
  } else if (parts_.format) {
    serveFormat(task, seed);
  }
  if (task.built_in != nullptr) {
    return;
  }
  task.accept = std::bind_front(&CaseSource::accept, this);
  task.plan_shrinking = std::bind_front(&CaseSource::planShrinking, this);
  if (!parts_.format) {
    // What a generator prints goes before a large file.
    task.is_sure_to_shrink = [](const Case& failing) {
      return failing.generator_seed || !isLarge(failing.input);
    };
  }
  if (task.case_at && !parts_.only_given_inputs) {
    requireSomeCase(task);
  }
}

void CaseSource::serveFormat(Task& task, std::uint64_t seed) {
  const generators::InputSpace& inputs = parts_.format->inputs;
  task.case_at = [&inputs, seed](std::uint64_t index) { return formatCase(inputs, seed, index); };
  task.worst_cases = worstCases(inputs, seed);
  task.ordinary_case = ordinaryCase(inputs, seed);
  if (!parts_.strategy.empty()) {
    restrictToStrategy(task, *inputs.findStrategy(parts_.strategy), seed);
  }
  task.case_at = [this, any = task.case_at](std::uint64_t index) { return ifValid(any(index)); };
  task.ordinary_case = [this, any = task.ordinary_case] { return ifValid(any()); };
  for (LazyCase& worst : task.worst_cases) {
    worst = [this, any = worst] { return ifValid(any()); };
  }
}

void CaseSource::serveGenerators(Task& task) {
  for (const auto& generator : generators_) {
    for (const std::uint64_t seed : generator->part().test_seeds) {
      task.worst_cases.emplace_back(
          [this, &generator, seed] { return generated(*generator, seed, nullptr); });
    }
    if (generator->ignoresItsSeed()) {
      task.notes.emplace_back(
          tr("The generator prints the same input for every seed that was tried. It gets a seed as its first "
             "argument: use that, not the clock."));
      task.worst_cases.emplace_back([this, &generator, built_in = task.built_in] {
        return generated(*generator, generator->seedAt(0), built_in);
      });
    }
  }
  chooseSearchedGenerators();
  task.case_at = nullptr;
  if (!searched_.empty()) {
    task.case_at = [this, built_in = task.built_in](std::uint64_t index) {
      const UserGenerator& generator = *searched_[index % searched_.size()];
      return generated(generator, generator.seedAt(index), built_in);
    };
  }
}

/// Where a generator's tests run anyway, only its small ones are varied, unless no generator has any.
void CaseSource::chooseSearchedGenerators() {
  std::vector<const UserGenerator*> large;
  for (const auto& generator : generators_) {
    if (!generator->part().is_searched || generator->ignoresItsSeed()) {
      continue;
    }
    const std::vector<std::uint64_t>& tests = generator->part().test_seeds;
    const auto first_large = std::ranges::find_if(tests, [&](std::uint64_t seed) {
      const std::optional<Case> test = generated(*generator, seed, nullptr);
      return !test || test->input.size() > kMostSearchedBytes;
    });
    const bool has_small = tests.empty() || first_large != tests.begin();
    if (has_small) {
      generator->varyFirstTests(first_large - tests.begin());
    }
    (has_small ? searched_ : large).push_back(generator.get());
  }
  if (searched_.empty()) {
    searched_ = std::move(large);
  }
}

/// Or a broken validator would go unseen, or leave nothing to try.
void CaseSource::requireSomeCase(const Task& task) {
  const std::uint64_t tries =
      parts_.hasFolder() && !parts_.format ? kMostTriesInFolder : kMostTriesForOneCase;
  for (std::uint64_t index = 0; index < tries; ++index) {
    if (const std::optional<Case> made = task.case_at(index)) {
      requireValid(made->input);
      return;
    }
  }
  std::vector<std::string> reasons;
  addLaterNotes(reasons);
  throw Error(tr("none of the first {} inputs could be used. {}", tries, reasons.front()));
}

std::optional<Case> CaseSource::ifValid(std::optional<Case> made) {
  const auto why = made && validator_ ? validator_->objection(made->input) : std::nullopt;
  if (why) {
    rejected_.offer(
        why->empty() ? tr("Some inputs were left out, since {} rejects them.", validator_->name())
                     : tr("Some inputs were left out, since {} rejects them: {}", validator_->name(), *why));
    return std::nullopt;
  }
  return made;
}

std::optional<Case> CaseSource::generated(const UserGenerator& generator, std::uint64_t seed,
                                          const Problem* built_in) {
  Case made;
  try {
    made = generator.caseOf(seed);
  } catch (const HelperFault& fault) {
    if (!parts_.isOfFolder(generator.part().path)) {
      throw;
    }
    not_generated_.offer(tr("Some seeds were left out, since {}", fault.what()));
    return std::nullopt;
  }
  try {
    if (built_in != nullptr) {
      made.input = built_in->canonical(made.input);
    } else if (parts_.format) {
      made.input = inSameLayout(parts_.format->format, made.input);
    }
  } catch (const InputError& error) {
    generator.fail(tr("{} printed an invalid input: {}", generator.name(), error.what()), seed);
  }
  return parts_.hasFolder() || parts_.format ? ifValid(std::move(made)) : std::move(made);
}

void CaseSource::requireValid(const std::string& input) {
  if (validator_) {
    validator_->requireValid(input);
  }
}

std::string CaseSource::accept(std::string_view bytes) {
  std::string input = parts_.format ? inSameLayout(parts_.format->format, bytes) : cleanText(bytes);
  input += input.ends_with('\n') ? "" : "\n";
  return validator_ ? validator_->admit(std::move(input)) : input;
}

ShrinkPlan CaseSource::planShrinking(const Case& failing) {
  ShrinkPlan plan;
  if (parts_.format) {
    plan.stages = {parts_.format->inputs.shrink_passes};
  } else if (failing.generator_seed) {
    const auto printer = std::ranges::find(generators_, failing.origin,
                                           [](const auto& generator) { return generator->part().origin; });
    plan = (*printer)->planShrinking(failing, validator_guards_text_);
  } else if (isLarge(failing.input)) {
    plan.note =
        tr("This input did not come from a generator, so only --validator or --format could shrink it.");
  }
  if (validator_) {
    if (validator_guards_text_) {
      plan.stages.push_back(textPasses());
      plan.note.clear();
    }
    for (ShrinkStage& stage : plan.stages) {
      stage = filtered(std::move(stage),
                       [this](const std::string& input) { return !validator_->objection(input); });
    }
  }
  return plan;
}

void CaseSource::addLaterNotes(std::vector<std::string>& notes) const {
  rejected_.addTo(notes);
  not_generated_.addTo(notes);
}

}  // namespace sharklab::stress
