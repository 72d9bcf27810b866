#include <memory>

#include "cli/arguments/input_file.hpp"
#include "cli/commands/commands.hpp"
#include "cli/problem_list.hpp"

namespace sharklab::cli {
namespace {

struct SolveOptions {
  std::string problem;
  std::string file = "-";
  bool naive = false;
};

ExitStatus solve(const SolveOptions& options) {
  const stress::Problem problem = findProblem(options.problem).withoutGenerators();
  const std::string output =
      withInputFile(options.file, options.naive ? problem.solve_naively : problem.solve);
  fmt::print("{}{}", output, output.empty() ? "" : "\n");
  return kNothingFound;
}

}  // namespace

Command solveCommand() {
  const auto options = std::make_shared<SolveOptions>();
  return {.name = "solve",
          .summary = tr("Print the right answer for an input"),
          .examples = {{"sharklab solve 17143 input.txt"},
                       {"sharklab gen baby-shark | sharklab solve baby-shark --naive"}},
          .arguments = {required(problemArgument(options->problem)),
                        {"FILE", "", &options->file, tr("The input; standard input if it is - or left out")},
                        {"--naive", "", &options->naive, tr("Use the step-by-step reference")}},
          .run = [options] { return solve(*options); }};
}

}  // namespace sharklab::cli
