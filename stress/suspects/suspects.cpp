#include "stress/suspects/suspects.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "stress/suspects/causes.hpp"
#include "stress/suspects/contrast.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostSuspects = 5;
/// A weaker contrast is no reason to list a line.
constexpr double kStrongContrast = 0.3;

/// All that speaks against one statement.
struct Signs {
  Contrast by_case;
  Contrast by_step;
  std::optional<Cause> cause;
  bool is_new = false;  ///< It first runs between the last right state and the first wrong one.
};

/// The line that gives the output is the last one that uses a variable.
int lastWorkingLine(const runner::Recording& recording, const SourceOutline& outline) {
  std::set<std::string> variables;
  for (const runner::Place& place : recording.places) {
    variables.insert(place.variable);
  }
  for (const Statement& statement : outline.statements()) {
    variables.insert(statement.assigns.begin(), statement.assigns.end());
  }
  const auto visits = recording.visits | std::views::reverse;
  const auto last = std::ranges::find_if(visits, [&](const runner::Visit& visit) {
    const Statement* statement = outline.at(visit.line);
    return statement != nullptr && std::ranges::any_of(statement->names, [&](const std::string& name) {
             return variables.contains(name);
           });
  });
  return last == visits.end() ? 0 : last->line;
}

std::map<const Statement*, Signs> signsOf(const Clues& clues, const SourceOutline& outline,
                                          std::span<const Observed> runs) {
  std::map<const Statement*, Signs> signs;
  std::vector<Segment> whole_runs;
  for (const Observed& run : runs.first(runs.front().failed ? runs.size() : 0)) {
    // What a cut run lacks would be counted as not done. Of the first, only what it does is counted.
    if (!run.recording.is_cut || whole_runs.empty()) {
      whole_runs.push_back({&run.recording, 0, run.recording.end(), run.failed});
    }
  }
  for (auto& [statement, contrast] : contrastOf(whole_runs, outline, SegmentKind::kCase)) {
    signs[statement].by_case = std::move(contrast);
  }
  for (auto& [statement, contrast] : contrastOf(clues.steps, outline, SegmentKind::kStep)) {
    // What runs once counts to the first step, and is no more to blame if that one goes wrong.
    const bool runs_once = statement->kind == Statement::Kind::kPlain &&
                           (statement->parent == nullptr || statement->parent->name == "main");
    signs[statement].by_step = runs_once ? Contrast() : std::move(contrast);
  }
  const runner::Recording& shrunk = runs.front().recording;
  const int last_line = clues.certain.empty() ? lastWorkingLine(shrunk, outline) : clues.certain.front().line;
  for (auto& [statement, cause] :
       causesOf(last_line, clues.wrote_wrong_value ? clues.moment : shrunk.end(), outline, shrunk)) {
    signs[statement].cause = std::move(cause);
  }
  if (!clues.steps.empty()) {
    for (runner::Moment moment = clues.moment; moment-- > 0;) {
      signs[outline.at(shrunk.visits[moment].line)].is_new = moment >= clues.last_right;
    }
  }
  return signs;
}

// The weights below are rounded from a logistic fit to tests/programs/students, and to no other programs.

double scoreOfContrasts(const Contrast& by_case, const Contrast& by_step) {
  return 4.2 * std::pow(by_case.strength, 3) + 2.7 * by_case.of_running + 2.4 * by_case.in_failing +
         1.9 * by_step.strength + by_step.of_running;
}

double scoreOfText(const Statement& statement) {
  const bool assigns = statement.kind == Statement::Kind::kPlain && !statement.assigns.empty();
  return 1.1 * std::log1p(statement.intricacy.details) + 0.3 * std::log1p(statement.names.size()) +
         (statement.jumps ? 0.3 : 0) - (statement.intricacy.is_routine ? 1.9 : 0) -
         (statement.intricacy.is_table ? 1 : 0) - (assigns ? 0.4 : 0);
}

/// For what ties a statement to the one at which something was seen to go wrong.
double scoreOfTies(const Statement& statement, const Signs& signs, const Statement& seen) {
  const bool is_in_loop = seen.kind == Statement::Kind::kLoop && seen.encloses(statement.line);
  return (signs.cause ? 0.4 * std::pow(0.75, signs.cause->distance) : 0) + (signs.is_new ? 1.2 : 0) +
         (statement.function == seen.function ? 0.9 : 0) + (is_in_loop ? 1.2 : 0);
}

double scoreOf(const Statement& statement, const Signs& signs, const Statement* seen) {
  return scoreOfContrasts(signs.by_case, signs.by_step) + scoreOfText(statement) + (signs.cause ? 0.8 : 0) +
         (seen == nullptr ? 0 : scoreOfTies(statement, signs, *seen));
}

/// Empty if there is none to give.
std::string reasonOf(const Signs& signs) {
  const Contrast& contrast = signs.by_step.strength > signs.by_case.strength ? signs.by_step : signs.by_case;
  if (contrast.strength >= kStrongContrast) {
    return contrast.why;
  }
  return signs.cause ? signs.cause->why : "";
}

std::multimap<double, SuspectLine, std::greater<>> rank(const Clues& clues, const SourceOutline& outline,
                                                        std::span<const Observed> runs) {
  std::map<const Statement*, Signs> signs = signsOf(clues, outline, runs);
  const Statement* seen = clues.certain.empty() ? nullptr : outline.at(clues.certain.front().line);
  std::multimap<double, SuspectLine, std::greater<>> ranked;
  for (const Statement& statement : outline.statements()) {
    const Signs& against = signs[&statement];
    const std::string why = reasonOf(against);
    const bool acts = statement.kind == Statement::Kind::kPlain ||
                      statement.kind == Statement::Kind::kBranch || statement.kind == Statement::Kind::kLoop;
    if (acts && !why.empty()) {
      ranked.emplace(scoreOf(statement, against, seen), SuspectLine{statement.line, "", why});
    }
  }
  return ranked;
}

}  // namespace

std::vector<SuspectLine> suspectsOf(const Clues& clues, const SourceOutline& outline,
                                    std::span<const Observed> runs) {
  std::vector<SuspectLine> suspects;
  const auto add = [&](const SuspectLine& suspect) {
    if (suspects.size() < kMostSuspects &&
        std::ranges::count(suspects, suspect.line, &SuspectLine::line) == 0) {
      suspects.push_back(suspect);
    }
  };
  std::ranges::for_each(clues.certain, add);
  if (!runs.empty()) {
    for (const auto& [score, suspect] : rank(clues, outline, runs)) {
      add(suspect);
    }
  }
  return suspects;
}

}  // namespace sharklab::stress
