#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/output/table.hpp"
#include "cli/output/wrap.hpp"
#include "cli/problem_list.hpp"
#include "stress/replay/replay.hpp"

namespace sharklab::cli {
namespace {

constexpr std::size_t kLongestWitnessShown = 70;

std::string timeLimitOf(const ProblemInfo& info) {
  return info.no_extra_time ? tr("{} s, no extra time", info.time_limit_seconds)
                            : tr("{} s", info.time_limit_seconds);
}

void listProblems() {
  Table table(
      {{tr("Problem")}, {tr("Name")}, {tr("Korean title")}, {tr("Memory"), Align::kRight}, {tr("Time")}});
  for (const ProblemEntry& entry : allProblems()) {
    const ProblemInfo& info = entry.info();
    table.addRow({{std::string(info.id)},
                  {std::string(info.slug)},
                  {std::string(info.korean_titles.front())},
                  {std::to_string(info.memory_limit_mb) + " MB"},
                  {timeLimitOf(info)}});
  }
  fmt::print("{}", tr("{}\n`{} list PROBLEM` shows a problem's strategies and known mistakes.\n",
                      table.render(), ownName()));
}

std::string describeWitness(const stress::Problem& problem, const stress::Mistake& mistake) {
  const std::string witness = problem.witnessOf(mistake);
  const std::optional<std::string> mistaken = problem.runMistaken(witness, {&mistake});
  std::string shown = witness.substr(0, witness.size() - 1);
  std::ranges::replace(shown, '\n', '/');
  if (shown.size() > kLongestWitnessShown) {
    shown = tr("{}/... ({} numbers)", shown.substr(0, shown.find('/')), generators::countNumbers(witness));
  }
  return tr("{} gives {}, not {}", shown, mistaken ? stress::inOneLine(*mistaken) : tr("no answer"),
            stress::inOneLine(problem.solve(witness)));
}

void listProblem(const stress::Problem& problem) {
  const ProblemInfo& info = *problem.info;
  fmt::print("{}", tr("{} ({}): {} MB, {}\n\n", styled(Style::kBold, numberAndTitle(info)),
                      info.shownTitle() == info.title ? info.korean_titles.front() : info.title,
                      info.memory_limit_mb, timeLimitOf(info)));
  Table strategies({{tr("Strategy")}, {tr("Inputs")}});
  for (const generators::Strategy& strategy : problem.inputs.strategies) {
    strategies.addRow({{strategy.name}, {strategy.description}});
  }
  fmt::print("{}\n{}\n", strategies.render(), styled(Style::kBold, tr("Known mistakes")));
  for (const stress::Mistake& mistake : problem.mistakes) {
    fmt::print("\n{}\n{}{}{}", styled(Style::kBold, mistake.id), labelled(tr("Mistake:"), mistake.summary),
               labelled(tr("Rule:"), mistake.rule),
               labelled(tr("Example:"), describeWitness(problem, mistake)));
  }
  fmt::print(
      "{}",
      tr("\nA / stands for a line break. `{} replay {} --mistake ID --example` shows a mistake at work.\n",
         ownName(), info.id));
}

}  // namespace

Command listCommand() {
  const auto problem = std::make_shared<std::string>();
  return {.name = "list",
          .summary = tr("Show the problems, or one problem's strategies and known mistakes"),
          .examples = {{"sharklab list"}, {"sharklab list 17143"}},
          .arguments = {problemArgument(*problem)},
          .run = [problem] {
            if (problem->empty()) {
              listProblems();
            } else {
              listProblem(findProblem(*problem).stress());
            }
            return kNothingFound;
          }};
}

}  // namespace sharklab::cli
