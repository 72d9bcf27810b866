#include "cli/arguments/first_cases.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "cli/arguments/input_file.hpp"
#include "stress/judge/several_tests.hpp"
#include "stress/search/saved_cases.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

namespace fs = std::filesystem;

/// A file that holds several tests, as stress/judge/several_tests saves them, goes to `first_batches`.
void addCase(const std::string& path, const stress::Task& task, stress::Settings& settings) {
  const std::string origin = path == "-" ? phrase("standard input") : path;
  withInputFile(path, [&](std::string_view bytes) {
    try {
      settings.first_cases.push_back({task.accept(bytes), origin});
    } catch (const InputError&) {
      const auto tests = task.built_in != nullptr && !isBinary(bytes)
                             ? stress::splitTests(*task.built_in, cleanText(bytes))
                             : std::nullopt;
      if (!tests) {
        throw;
      }
      settings.first_batches.push_back({stress::joinTests(*tests), origin});
    }
  });
}

/// Empty if there is none.
fs::path answerFileOf(const fs::path& input_file) {
  const fs::path stem =
      input_file.extension() == ".txt" ? fs::path(input_file).replace_extension() : input_file;
  for (const char* extension : {".out", ".out.txt", ".ans"}) {
    if (fs::path file = fs::path(stem).replace_extension(extension); fs::exists(file)) {
      return file;
    }
  }
  return {};
}

stress::Case pairAt(const fs::path& path, const stress::Task& task) {
  stress::Case pair{withInputFile(path, task.accept), path};
  if (const fs::path answer_file = answerFileOf(path); !answer_file.empty()) {
    pair.expected = cleanText(readFile(answer_file, kMaxCaseBytes));
  }
  return pair;
}

void addPairs(const std::string& folder, const stress::Task& task, std::vector<stress::Case>& cases) {
  const std::vector<fs::path> files = stress::inputFilesIn(folder, "");
  if (files.empty()) {
    throw Error(tr("--tests {} is not a folder with NAME.in files", folder));
  }
  for (const fs::path& path : files) {
    cases.push_back(pairAt(path, task));
  }
}

/// Smallest first, since a small failure is quick to shrink.
void addFixedCases(std::vector<fs::path> files, const stress::Task& task, std::vector<stress::Case>& cases,
                   std::vector<std::string>& notes) {
  std::error_code ignored;
  std::ranges::stable_sort(files, {}, [&](const fs::path& path) { return fs::file_size(path, ignored); });
  for (const fs::path& path : files) {
    try {
      cases.push_back(pairAt(path, task));
    } catch (const InputError& error) {
      notes.push_back(tr("A fixed case was left out: {}", error.what()));
    }
  }
}

}  // namespace

std::vector<std::string> loadFirstCases(const StressOptions& options,
                                        const std::vector<fs::path>& fixed_cases, const stress::Task& task,
                                        stress::Settings& settings) {
  std::vector<std::string> notes;
  if (!options.input.empty()) {
    addCase(options.input, task, settings);
    if (options.programs.empty() && settings.first_cases.empty()) {
      throw Error(tr("the input holds several tests, and the solver takes one"));
    }
    return task.prepare(settings.first_cases);
  }
  for (const fs::path& path : stress::inputFilesIn(options.out, task.storage_key + "-")) {
    try {
      addCase(path, task, settings);
    } catch (const Error& error) {
      notes.push_back(tr("A saved case was left out: {}", error.what()));
    }
  }
  if (!options.tests.empty()) {
    addPairs(options.tests, task, settings.first_cases);
  }
  addFixedCases(fixed_cases, task, settings.first_cases, notes);
  if (!task.case_at) {
    settings.only_first_cases = true;
    for (const stress::LazyCase& make : task.worst_cases) {
      if (std::optional<stress::Case> fixed = make()) {
        settings.first_cases.push_back(std::move(*fixed));
      }
    }
    if (settings.first_cases.empty()) {
      throw Error(tr("no input is left to try. {}",
                     fmt::to_string(fmt::join(notes.empty() ? task.later_notes() : notes, " "))));
    }
  }
  std::ranges::move(task.prepare(settings.first_cases), std::back_inserter(notes));
  for (const stress::Case& pair : settings.first_cases) {
    // One of the two is wrong, and neither may be held against the program.
    if (const auto difference =
            pair.expected && task.disputes ? task.disputes(pair.input, *pair.expected) : std::nullopt) {
      throw Error(
          tr("the reference does not agree with {}: {}", answerFileOf(pair.origin).string(), *difference));
    }
  }
  return notes;
}

}  // namespace sharklab::cli
