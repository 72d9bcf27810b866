#include "cli/arguments/own_problem_arguments.hpp"

#include <algorithm>

#include "cli/arguments/format_file.hpp"
#include "cli/arguments/shell_words.hpp"
#include "generators/format_space.hpp"
#include "stress/package/checkout.hpp"
#include "stress/package/package.hpp"
#include "support/text.hpp"

namespace sharklab::cli {
namespace {

/// The seed comes first unless the user gives it a place. No shell is involved.
std::vector<std::string> argumentsOfGenerator(const std::string& given) {
  std::vector<std::string> words = shellWords(given, "--gen-args");
  for (const std::string& word : words) {
    if (word != runner::kSeedSlot && contains(word, runner::kSeedSlot)) {
      throw Error(tr("in --gen-args, {seed} must be an argument of its own, as in \"--seed {seed}\""));
    }
  }
  if (std::ranges::count(words, runner::kSeedSlot) == 0) {
    words.emplace(words.begin(), runner::kSeedSlot);
  }
  return words;
}

void addShippedHeaders(const std::filesystem::path& program, runner::ProgramOptions& options) {
  for (const std::filesystem::path& place : {program, stress::namedCheckout().value_or(program)}) {
    if (options.include_folders.empty()) {
      options.include_folders = stress::shippedHeaders(place);
    }
  }
}

}  // namespace

void OwnProblemArguments::declareIn(std::vector<Argument>& arguments) {
  arguments.insert(
      arguments.end(),
      {formatArgument(format),
       {"--ref", "PROGRAM", &reference, tr("Your own reference, for a problem that is not built in")},
       {"--checker", "PROGRAM", &checker, tr("Judges outputs, called as testlib's or Kattis's checkers are")},
       {"--validator", "PROGRAM", &validator, tr("Exits with 0 or 42 for a valid input")},
       {"--tolerance", "ERROR", &tolerance, tr("Accept numbers within this absolute or relative error")},
       {"--ignore-case", "", &ignore_case, tr("Accept yes for YES")},
       {"--helper-time-limit", "SECONDS", &seconds,
        tr("CPU time per case for a generator, reference, checker or validator (default: 10)")}});
}

void OwnProblemArguments::requireUse() const {
  const bool compares = !checker.empty() || tolerance || ignore_case;
  if (!describeProblem() && (compares || !validator.empty())) {
    throw Error(tr(
        "--checker, --validator, --tolerance and --ignore-case go with --ref; a built-in problem brings its "
        "own"));
  }
  if (compares && reference.empty() && package.empty()) {
    throw Error(
        tr("--checker, --tolerance and --ignore-case need answers to compare with: give --ref PROGRAM"));
  }
  if (!generator_arguments.empty() && generator.empty()) {
    throw Error(tr("--gen-args needs --gen GENERATOR"));
  }
}

stress::CustomParts OwnProblemArguments::parts(bool only_given_inputs) const {
  stress::CustomParts given{.checker = checker,
                            .validator = validator,
                            .comparison = {tolerance, ignore_case},
                            .configure = addShippedHeaders,
                            .seconds = seconds,
                            .only_given_inputs = only_given_inputs};
  if (!format.empty()) {
    const format::Format parsed = loadFormat(format);
    given.format = {parsed, generators::inputSpaceOf(parsed)};
  }
  if (!generator.empty()) {
    given.generators.push_back({.path = generator, .arguments = argumentsOfGenerator(generator_arguments)});
  }
  if (!reference.empty()) {
    given.references.push_back(reference);
  }
  return package.empty() ? given : stress::withPackage(std::move(given), package);
}

}  // namespace sharklab::cli
