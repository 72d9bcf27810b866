#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <memory>

#include "cli/arguments/format_file.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/terminal.hpp"
#include "cli/problem_list.hpp"
#include "generators/format_space.hpp"
#include "support/error.hpp"
#include "support/input_text.hpp"
#include "support/output_file.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

constexpr std::uint64_t kMostFiles = 1'000'000;

struct GenOptions {
  std::string problem;
  std::string format;
  std::optional<std::uint64_t> seed;
  std::string strategy;
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> count;
  std::string out;
};

/// A format has inputs, but nothing that solves them.
stress::Problem subjectOf(const GenOptions& options) {
  requireProblemOrFormat(options.problem, options.format);
  return options.format.empty()
             ? findProblem(options.problem).stress()
             : stress::Problem{.inputs = generators::inputSpaceOf(loadFormat(options.format))};
}

ExitStatus gen(const GenOptions& options) {
  const stress::Problem problem = subjectOf(options);
  const std::string stem =
      options.format == "-" ? "input" : std::filesystem::path(options.format).stem().string();
  const std::string subject = problem.info != nullptr ? std::string(problem.info->id) : stem;
  const std::vector<generators::Strategy>& strategies = problem.inputs.strategies;
  const generators::Strategy* chosen =
      options.strategy.empty() ? nullptr
                               : &findStrategy(problem.inputs, printable(subject), options.strategy);
  if (options.size > std::uint64_t{generators::kFullSize}) {
    throw Error(tr("--size is {}, but must be from 0 to {}", *options.size, generators::kFullSize));
  }
  if (options.count && (*options.count == 0 || *options.count > kMostFiles)) {
    throw Error(tr("--count is {}, but must be from 1 to {}", *options.count, kMostFiles));
  }
  const std::uint64_t first_seed = options.seed.value_or(1);
  const auto strategy_of = [&](std::uint64_t seed) -> const generators::Strategy& {
    return chosen != nullptr ? *chosen : strategies[seed % strategies.size()];
  };
  const auto input_of = [&](std::uint64_t seed) {
    // Without a strategy the size varies too, so that a loop over seeds meets small inputs and large.
    const int size = chosen != nullptr
                         ? generators::kFullSize
                         : generators::Rng(seed).pick(std::array{2, 5, 10, 20, 50, generators::kFullSize});
    return generators::generate(strategy_of(seed), seed, static_cast<int>(options.size.value_or(size)));
  };
  if (!options.count && options.out.empty()) {
    fmt::print("{}", input_of(first_seed));
    return kNothingFound;
  }
  const std::filesystem::path folder = options.out.empty() ? "sharklab-out" : options.out;
  const std::uint64_t count = options.count.value_or(1);
  const auto path_of = [&](std::uint64_t seed, std::string_view extension) {
    return folder / fmt::format("{}-{:04}-{}.{}", subject, seed, strategy_of(seed).name, extension);
  };
  const auto require = [&](std::uint64_t seed, const auto& accepts) {
    const std::string input = input_of(seed);
    if (!accepts(path_of(seed, "in"), input)) {
      refuseToReplace(path_of(seed, "in"));
    }
    if (problem.solve && !accepts(path_of(seed, "out"), fmt::format("{}\n", problem.solve(input)))) {
      refuseToReplace(path_of(seed, "out"));
    }
  };
  // A refusal comes before the first file is written.
  for (std::uint64_t seed = first_seed; seed != first_seed + count; ++seed) {
    if (std::error_code ignored;
        exists(path_of(seed, "in"), ignored) || exists(path_of(seed, "out"), ignored)) {
      require(seed, canHold);
    }
  }
  for (std::uint64_t seed = first_seed; seed != first_seed + count; ++seed) {
    require(seed, claimFile);
  }
  const std::string inputs = trn(count, "{} input", "{} inputs");
  fmt::print("{}\n", problem.solve
                         ? tr("Wrote {} to {}, each as NAME.in with its answer in NAME.out.", inputs,
                              printable(folder.string()))
                         : tr("Wrote {} to {}, each as NAME.in.", inputs, printable(folder.string())));
  return kNothingFound;
}

}  // namespace

Command genCommand() {
  const auto options = std::make_shared<GenOptions>();
  return {
      .name = "gen",
      .summary = tr("Print a valid input of a problem or a format, or write many"),
      .examples = {{"sharklab gen 17143 --seed 7"},
                   {"sharklab gen baby-shark --strategy maze --size 40"},
                   {"sharklab gen 21610 --count 50 --out cases"},
                   {"sharklab gen --format tree.format --strategy path"}},
      .arguments =
          {problemArgument(options->problem),
           formatArgument(options->format),
           {"--seed", "N", &options->seed, tr("The same seed gives the same input (default 1)")},
           {"--strategy", "NAME", &options->strategy,
            tr("Such as tiny, boundary or maximum; `list PROBLEM` shows all (default: chosen by the seed)")},
           {"--size", "N", &options->size,
            tr("From 0, the smallest, to 100, the largest (default with --strategy: 100)")},
           {"--count", "N", &options->count,
            tr("Write N inputs from consecutive seeds, with their answers for a PROBLEM")},
           {"--out", "DIR", &options->out,
            tr("The folder to write to (default with --count: sharklab-out)")}},
      .run = [options] { return gen(*options); }};
}

}  // namespace sharklab::cli
