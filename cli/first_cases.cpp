#include "cli/first_cases.hpp"

#include "cli/input_file.hpp"
#include "runner/text.hpp"
#include "stress/saved_cases.hpp"

namespace sharklab::cli {
namespace {

namespace fs = std::filesystem;

stress::Case loadCase(const std::string& path, const stress::Challenge& challenge) {
  return {withInputFile(path, challenge.accept), path == "-" ? "standard input" : path};
}

stress::Case loadPair(const fs::path& input_file, const stress::Challenge& challenge) {
  stress::Case pair = loadCase(input_file, challenge);
  const fs::path answer_file = fs::path(input_file).replace_extension(".out");
  if (fs::exists(answer_file)) {
    pair.expected = runner::trimmed(cleanText(readFile(answer_file)));
    // One of the two is wrong, and neither may be held against the program.
    if (const auto difference = challenge.disputes(pair.input, *pair.expected)) {
      throw Error(fmt::format("the reference does not agree with {}: {}", answer_file.string(), *difference));
    }
  }
  return pair;
}

}  // namespace

std::vector<stress::Case> loadFirstCases(const StressOptions& options, const stress::Challenge& challenge,
                                         std::vector<std::string>& notes) {
  if (!options.input.empty()) {
    return {loadCase(options.input, challenge)};
  }
  std::vector<stress::Case> cases;
  for (const fs::path& path : stress::inputFilesIn(options.out, challenge.storage_key + "-")) {
    try {
      cases.push_back(loadCase(path, challenge));
    } catch (const Error& error) {
      notes.push_back(fmt::format("A saved case was left out: {}", error.what()));
    }
  }
  if (!options.tests.empty()) {
    const std::vector<fs::path> files = stress::inputFilesIn(options.tests, "");
    if (files.empty()) {
      throw Error(fmt::format("--tests {} is not a folder with NAME.in files", options.tests));
    }
    for (const fs::path& path : files) {
      cases.push_back(loadPair(path, challenge));
    }
  }
  return cases;
}

}  // namespace sharklab::cli
