#include "cli/arguments/format_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/arguments/input_file.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "support/error.hpp"
#include "support/input_text.hpp"

namespace sharklab::cli {

Argument formatArgument(std::string& target) {
  return {"--format", "FILE", &target,
          tr("Your own input format, in place of a PROBLEM; `sharklab format 21610` prints an example")};
}

void requireProblemOrFormat(const std::string& problem, const std::string& format_path) {
  if (problem.empty() == format_path.empty()) {
    throw Error(problem.empty() ? tr("PROBLEM or --format FILE is required")
                                : tr("give a PROBLEM or --format FILE, not both"));
  }
  std::error_code ignored;
  if (lookUpProblem(problem) == nullptr && std::filesystem::is_regular_file(problem, ignored)) {
    throw Error(
        tr("{0} is a file, not a problem. If it is a format, write --format {0}; if it is an input, name its "
           "PROBLEM or --format FILE first.",
           shellQuoted(problem)));
  }
}

format::Format loadFormat(const std::string& path) {
  return format::parse(readFile(path), shownPath(path));
}

}  // namespace sharklab::cli
