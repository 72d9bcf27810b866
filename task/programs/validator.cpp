#include "task/programs/validator.hpp"

#include <algorithm>
#include <memory>

#include "runner/comparison.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::task {

Validator::Validator(const TaskSpec& spec)
    : program_(HelperProgram::Job::kValidator, spec.validator, spec, {.role = runner::Role::kTool}) {}

std::optional<std::string> Validator::objection(std::string_view input) {
  const runner::Run run = program_.run({.input = input});
  // A failed assertion is a common way to say no.
  if (run.ending != runner::Ending::kExited && run.ending != runner::Ending::kSignalled) {
    program_.failWith(run, {.input = input});
  }
  if (saysYes(run)) {
    return std::nullopt;
  }
  const std::string said = run.output + run.errors;
  return shortened(runner::lastLines(said, ""));
}

void Validator::requireValid(const std::string& generated) {
  if (const auto why = objection(generated)) {
    program_.fail(tr("{} rejects what the generator printed: {}", program_.name(), *why),
                  {.input = generated});
  }
}

std::string Validator::admit(std::string input) {
  if (!objection(input)) {
    return input;
  }
  input = withTidyEnds(input) + "\n";
  if (const auto why = objection(input)) {
    throw InputError(tr("the validator rejects it: {}", *why));
  }
  return input;
}

bool Validator::acceptsAnyInput() {
  return std::ranges::all_of(kNonsense, [&](std::string_view input) {
    return saysYes(program_.runFresh({.input = input, .cpu_seconds = kSecondsOnNonsense}));
  });
}

}  // namespace sharklab::task
