#include "stress/package/package.hpp"

#include <algorithm>

#include "support/messages.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

namespace fs = std::filesystem;

Package readPackage(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) {
    throw Error(tr("--package {} is not a folder", printable(folder.string())));
  }
  return fs::exists(folder / "info.toml", error) ? readLibraryChecker(folder) : readTestcaseAc(folder);
}

void reportWhatIsMissing(const Package& package, const std::string& folder, CustomParts& parts) {
  if (parts.references.empty() && !package.reference_in_csharp.empty()) {
    throw Error(
        tr("the only reference of {} is {}, in C#, which sharklab cannot run. Give another with --ref.",
           folder, printable(package.reference_in_csharp)));
  }
  if (parts.references.empty()) {
    throw Error(tr("{} has no reference ({}). Give one with --ref.", folder, package.reference_file));
  }
  if (package.needs_checker && parts.checker.empty() && !parts.comparison.tolerance) {
    throw Error(
        tr("{} accepts several answers, but has no checker (checker.cpp). Give one with --checker, "
           "or --tolerance if they are real numbers.",
           folder));
  }
  const bool needs_no_generator = parts.only_given_inputs || parts.format ||
                                  std::ranges::any_of(parts.generators, &GeneratorPart::is_searched);
  if (!needs_no_generator && parts.generators.empty() && parts.fixed_cases.empty()) {
    throw Error(tr("{} has no generator ({}) and no fixed case. Give --gen or --format.", folder,
                   package.generator_file));
  }
  if (!needs_no_generator && !package.generator_file.empty()) {
    parts.notes.push_back(tr("The folder has no generator ({}), only fixed cases.", package.generator_file));
  }
  if (parts.validator.empty() && !parts.format && !package.validator_file.empty()) {
    parts.notes.push_back(
        tr("The folder has no validator ({}), so inputs were not checked.", package.validator_file));
  }
}

}  // namespace

CustomParts withPackage(CustomParts given, const fs::path& folder) {
  Package package = readPackage(folder);
  CustomParts& own = package.parts;
  given.name = own.name;
  given.title = own.title;
  given.comparison.blanks = own.comparison.blanks;
  given.fixed_cases = own.fixed_cases;
  if (given.references.empty()) {
    given.references = own.references;
    given.programs_of_folder.insert(own.references.begin(), own.references.end());
  }
  if (!given.format && !given.only_given_inputs) {
    // The user's generator takes over the search, but not the worst cases.
    const bool has_own_generator = !given.generators.empty();
    for (GeneratorPart generator : own.generators) {
      generator.is_searched = generator.is_searched && !has_own_generator;
      if (generator.is_searched || !generator.test_seeds.empty()) {
        given.programs_of_folder.insert(generator.path);
        given.generators.push_back(std::move(generator));
      }
    }
  }
  if (given.checker.empty()) {
    given.programs_of_folder.insert(given.checker = own.checker);
    given.checker_wants_tidy_ends = own.checker_wants_tidy_ends;
  }
  if (given.validator.empty()) {
    given.programs_of_folder.insert(given.validator = own.validator);
  }
  given.configure = [first = own.configure, then = given.configure](const fs::path& path,
                                                                    runner::ProgramOptions& options) {
    first(path, options);
    then(path, options);
  };
  reportWhatIsMissing(package, printable(folder.string()), given);
  return given;
}

}  // namespace sharklab::stress
