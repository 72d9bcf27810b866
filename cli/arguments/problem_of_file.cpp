#include "cli/arguments/problem_of_file.hpp"

#include <algorithm>

#include "cli/problem_list.hpp"
#include "runner/run.hpp"
#include "stress/judge/attribution.hpp"

namespace sharklab::cli {

ProblemOfFile problemOfFile(const std::filesystem::path& path, const runner::ProgramOptions& options) {
  const auto built_in = [](const std::string& number) {
    const ProblemEntry* entry = lookUpProblem(number);
    return entry != nullptr && entry->info().id == number ? &entry->info() : nullptr;
  };
  const std::vector<std::string> numbers = stress::numbersInPath(path);
  // Four digits may be a year or a date. Five name a problem, perhaps a sibling that has the same samples.
  const auto number = std::ranges::find_if(
      numbers, [&](const std::string& digits) { return digits.size() == 5 || built_in(digits) != nullptr; });
  const ProblemInfo* named = number == numbers.end() ? nullptr : built_in(*number);
  if (named == nullptr && number != numbers.end()) {
    return {nullptr, tr("problem {} is not built in", *number)};
  }
  const ProblemInfo* passed = nullptr;
  try {
    passed = stress::problemBySamples(path, options, named);
  } catch (const runner::CompileError&) {
    return {named, named != nullptr ? "" : tr("does not compile, and its path names no built-in problem")};
  }
  if (passed == nullptr || passed == named) {
    return {named, named != nullptr ? "" : tr("neither its path nor the samples match a built-in problem")};
  }
  return {passed,
          named == nullptr
              ? tr("It passes the samples of {}, so it was judged on that problem.", numberAndTitle(*passed))
              : tr("Its path says {}, but it passes the samples of {}, so it was judged on that problem.",
                   named->id, numberAndTitle(*passed))};
}

std::string numberAndTitle(const ProblemInfo& problem) {
  return fmt::format("{} {}", problem.id, problem.shownTitle());
}

}  // namespace sharklab::cli
