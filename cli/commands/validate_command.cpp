#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "cli/arguments/format_file.hpp"
#include "cli/arguments/input_file.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "format/read.hpp"
#include "generators/format_space.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

struct ValidateOptions {
  std::string problem;
  std::string format;
  std::vector<std::string> files;
};

ExitStatus validateFile(const std::function<void(std::string_view)>& check, const std::string& file) {
  try {
    withInputFile(file, check);
    fmt::print("{}: {}\n", printable(shownPath(file)), styled(Style::kGood, tr("valid")));
    return kNothingFound;
  } catch (const InputError& error) {
    fmt::print("{}\n", printable(error.what()));
    return kFound;
  } catch (const Error& error) {
    printError(error.what());
    return kFailed;
  }
}

ExitStatus validateAll(const std::function<void(std::string_view)>& check,
                       const std::vector<std::string>& files) {
  ExitStatus worst = kNothingFound;
  for (const std::string& file : files) {
    worst = std::max(worst, validateFile(check, file));
  }
  return worst;
}

ExitStatus validate(ValidateOptions options) {
  std::error_code ignored;
  // With a format, the first name is a file's, unless it can only be a problem's.
  if (!options.format.empty() && !options.problem.empty() &&
      (lookUpProblem(options.problem) == nullptr || std::filesystem::exists(options.problem, ignored))) {
    options.files.insert(options.files.begin(), std::exchange(options.problem, ""));
  }
  requireProblemOrFormat(options.problem, options.format);
  if (options.files.empty()) {
    options.files = {"-"};
  }
  if (options.format.empty()) {
    return validateAll(findProblem(options.problem).withoutGenerators().canonical, options.files);
  }
  if (options.format == "-" && std::ranges::count(options.files, "-") > 0) {
    throw Error(tr("the format and the input cannot both come from standard input. Name a FILE to check."));
  }
  const format::Format parsed = loadFormat(options.format);
  generators::inputSpaceOf(parsed);  // If nothing satisfies the format, the fault is not the input's.
  return validateAll([&](std::string_view bytes) { read(parsed, bytes); }, options.files);
}

}  // namespace

Command validateCommand() {
  const auto options = std::make_shared<ValidateOptions>();
  return {.name = "validate",
          .summary = tr("Check inputs against a problem's constraints, or a format of your own"),
          .examples = {{"sharklab validate 17143 posted.txt"},
                       {"sharklab validate rain-dance cases/*.in"},
                       {"sharklab validate --format tree.format sample.txt"}},
          .arguments = {problemArgument(options->problem),
                        formatArgument(options->format),
                        {"FILE", "", &options->files, tr("The inputs; standard input if there is none")}},
          .run = [options] { return validate(*options); }};
}

}  // namespace sharklab::cli
