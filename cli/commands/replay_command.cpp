#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>

#include "cli/arguments/suggestion.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/terminal.hpp"
#include "cli/output/wrap.hpp"
#include "cli/problem_list.hpp"
#include "stress/replay/replay_page.hpp"
#include "stress/replay/replay_text.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

/// Without --steps, a longer run is cut to the steps round its start, its end, the last change of its grid
/// and the first difference.
constexpr std::size_t kMostSteps = 40;
constexpr std::size_t kStepsOfContext = 3;

struct ReplayOptions {
  std::string problem;
  std::string file;
  std::string mistake;
  bool example = false;
  std::string html;
  std::string steps;
};

const stress::Mistake& findMistake(const stress::BuiltInProblem& problem, const std::string& id) {
  if (const stress::Mistake* mistake = problem.findMistake(id)) {
    return *mistake;
  }
  std::vector<std::string> ids;
  ids.reserve(problem.mistakes.size());
  for (const stress::Mistake& mistake : problem.mistakes) {
    ids.emplace_back(mistake.id);
  }
  throw Error(tr("{} has no mistake \"{}\".{} `{} list {}` shows them all.", problem.info->id, printable(id),
                 suggestion(id, ids), commandName(), problem.info->id));
}

stress::Replay loadReplay(const stress::BuiltInProblem& problem, const ReplayOptions& options) {
  const stress::Mistake* mistake = options.mistake.empty() ? nullptr : &findMistake(problem, options.mistake);
  const auto replay_of = [&](const std::string& input) {
    return stress::makeReplay(problem, input,
                              mistake != nullptr
                                  ? std::optional(stress::variantThatShows(problem, input, *mistake))
                                  : std::nullopt);
  };
  if (!options.example) {
    return withInputFile(options.file.empty() ? "-" : options.file, replay_of);
  }
  if (mistake == nullptr || !options.file.empty()) {
    throw Error(tr("--example needs --mistake, and takes the place of FILE"));
  }
  return replay_of(problem.witnessOf(*mistake));
}

/// Reads "7", "7-12", "7-" or "all".
std::pair<std::size_t, std::size_t> parseSteps(std::string_view text, std::size_t last_step) {
  const auto number_or = [&](std::string_view digits, std::size_t number) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (!digits.empty() && (error != std::errc() || end != digits.end())) {
      throw Error(tr("--steps is \"{}\", but must be like 7, 7-12, 7- or all", printable(text)));
    }
    return number;
  };
  if (text == "all") {
    return {0, last_step};
  }
  const std::size_t dash = text.find('-');
  const std::size_t first = number_or(text.substr(0, dash), 0);
  const std::size_t last =
      dash == std::string_view::npos ? first : number_or(text.substr(dash + 1), last_step);
  if (first > std::min(last, last_step)) {
    throw Error(tr("--steps {} holds no frame: this run has frames 0 to {}", text, last_step));
  }
  return {first, std::min(last, last_step)};
}

std::vector<std::size_t> stepsToShow(const stress::Replay& replay, const std::string& wanted) {
  const std::size_t last_step = replay.stepCount() - 1;
  const auto [first, last] = parseSteps(wanted.empty() ? "all" : wanted, last_step);
  const std::size_t last_change = stress::lastChange(replay);
  std::vector<std::size_t> steps;
  for (std::size_t step = first; step <= last; ++step) {
    const auto is_near = [step](std::size_t other) {
      return std::max(step, other) - std::min(step, other) < kStepsOfContext;
    };
    if (!wanted.empty() || last_step <= kMostSteps || is_near(0) || is_near(last_step) ||
        is_near(last_change) || is_near(replay.parting.value_or(0))) {
      steps.push_back(step);
    }
  }
  return steps;
}

std::string paint(std::string_view text, Mark mark, bool differs) {
  constexpr std::array kStyles{Style::kPlain, Style::kGood, Style::kBold, Style::kWarning, Style::kDim};
  return styled(differs ? Style::kBad : kStyles[static_cast<std::size_t>(mark)], text);
}

void printSteps(const stress::Replay& replay, const std::vector<std::size_t>& steps) {
  fmt::print("{} ({})\n", styled(Style::kBold, numberAndTitle(*replay.info)), replay.legend);
  if (const auto& variation = replay.variation) {
    const std::string form =
        variation->variant->label.empty() ? "" : " " + tr("(Here: {}.)", variation->variant->label);
    fmt::print("{}{}", labelled(tr("Mistake:"), std::string(variation->mistake->summary) + form),
               labelled(tr("Rule:"), variation->mistake->rule));
  }
  std::optional<std::size_t> previous;
  for (const std::size_t step : steps) {
    if (previous && step != *previous + 1) {
      fmt::print(
          "\n{}\n",
          styled(Style::kDim, tr("... --steps {}-{} shows what is left out here, and --html FILE shows all.",
                                 *previous + 1, step - 1)));
    }
    std::vector<std::string> lines = stress::stepLines(replay, step, {.paint = paint}, previous);
    lines.front() = '\n' + styled(step == replay.parting ? Style::kBad : Style::kBold, lines.front());
    for (const std::string& line : lines) {
      fmt::print("{}\n", line);
    }
    previous = step;
  }
  fmt::print("\n{}\n", stress::outcomeOf(replay));
}

ExitStatus replay(const ReplayOptions& options) {
  if (!options.html.empty() && !options.steps.empty()) {
    throw Error(tr("--steps is for the terminal: the page of --html always holds every frame"));
  }
  std::optional<OutputFile> page;
  if (!options.html.empty() && options.html != "-") {
    page.emplace(options.html, OutputFormat::kHtml);
  }
  const stress::BuiltInProblem problem = stress::problemWithoutGenerators(findProblem(options.problem));
  const stress::Replay replay = loadReplay(problem, options);
  if (options.html.empty()) {
    printSteps(replay, stepsToShow(replay, options.steps));
  } else if (!page) {
    fmt::print("{}", stress::replayPage(replay));
  } else {
    page->write(stress::replayPage(replay));
    fmt::print("{}\n{}\n", stress::outcomeOf(replay),
               tr("Wrote {}. Open it in a browser.", printable(options.html)));
  }
  return kNothingFound;
}

}  // namespace

Command replayCommand() {
  const auto options = std::make_shared<ReplayOptions>();
  return {
      .name = "replay",
      .summary = tr("Show the right run of an input frame by frame, alone or beside a mistake"),
      .examples = {{"sharklab replay 16236 input.txt"},
                   {"sharklab replay 17143 input.txt --mistake one-way-period --html replay.html"},
                   {"sharklab replay 21610 --mistake diagonals-wrap --example"}},
      .arguments = {required(problemArgument(options->problem)),
                    {"FILE", "", &options->file, tr("The input; standard input if it is - or left out")},
                    {"--mistake", "ID", &options->mistake,
                     tr("Also run this mistake, one of those that `list PROBLEM` shows")},
                    {"--example", "", &options->example,
                     tr("Use the mistake's smallest known input in place of FILE")},
                    {"--html", "FILE", &options->html,
                     tr("Write one offline page with buttons to play it and a slider")},
                    {"--steps", "RANGE", &options->steps, tr("Print only these frames: 7, 7-12, 7- or all")}},
      .run = [options] { return replay(*options); }};
}

}  // namespace sharklab::cli
