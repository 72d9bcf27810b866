#include "cli/output/explanation_output.hpp"

#include <fmt/format.h>

#include "cli/output/terminal.hpp"
#include "cli/output/wrap.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::cli {
namespace {

using stress::Explanation;

constexpr std::size_t kMostListed = 5;
constexpr std::size_t kShownSourceBytes = 200;

std::string listed(const std::vector<std::string>& items, std::string_view separator,
                   std::size_t most = SIZE_MAX) {
  std::string text;
  for (std::size_t index = 0; index < items.size() && index < most; ++index) {
    text += (index == 0 ? "" : std::string(separator)) + items[index];
  }
  return items.size() > most ? text + std::string(separator) + tr("and {} more", items.size() - most) : text;
}

void printMatches(const std::vector<Explanation::Match>& matches) {
  for (const Explanation::Match& match : matches) {
    const std::string form = match.variant.empty() ? "" : " (" + match.variant + ")";
    fmt::print("{} {}{}\n{}{}",
               &match == &matches.front() ? tr("Diagnosis:") : tr("Or, since no input told them apart:"),
               styled(Style::kWarning, match.id), form, labelled(tr("Mistake:"), match.summary),
               labelled(tr("Rule:"), match.rule));
  }
  fmt::print(
      "{}",
      labelled(
          tr("Evidence:"),
          tr("your program printed what this mistake does on all {} inputs tried, {} of them wrong answers.",
             matches.front().probes, matches.front().wrong_probes)));
}

void printSuspects(const std::vector<stress::SuspectLine>& suspects) {
  fmt::print("\n{}\n", tr("Lines to look at:"));
  for (const stress::SuspectLine& suspect : suspects) {
    fmt::print("  {}  {}\n{}", styled(Style::kWarning, fmt::format("{:>4}", suspect.line)),
               printable(suspect.text, kShownSourceBytes),
               styled(Style::kDim, wrapped("          ", printable(suspect.why))));
  }
}

}  // namespace

bool printExplanation(const stress::Result& result) {
  const Explanation none;
  const Explanation& explanation = result.explanation ? *result.explanation : none;
  if (!explanation.matches.empty()) {
    fmt::print("\n");
    printMatches(explanation.matches);
  }
  if (const auto& inspection = result.inspection) {
    for (const stress::Fact& fact : inspection->facts) {
      fmt::print("\n{}", styled(Style::kBold, wrapped("", printable(fact.sentence))));
    }
    for (const std::string& finding :
         {inspection->time_spent, inspection->departure ? inspection->departure->sentence : ""}) {
      fmt::print("{}", finding.empty() ? "" : "\n" + styled(Style::kBold, wrapped("", printable(finding))));
    }
  }
  for (const std::string& line : explanation.short_replay) {
    fmt::print("{}{}\n", &line == &explanation.short_replay.front() ? "\n" : "", printable(line));
  }
  if (result.inspection && !result.inspection->suspects.empty()) {
    printSuspects(result.inspection->suspects);
  }
  const auto& seen = result.inspection;
  return !explanation.matches.empty() || !explanation.short_replay.empty() ||
         (seen &&
          (!seen->facts.empty() || !seen->suspects.empty() || !seen->time_spent.empty() || seen->departure));
}

void printCoverage(const stress::CoverageSummary& coverage) {
  if (coverage.cases == 0) {
    return;
  }
  std::vector<std::string> missed;
  for (const stress::CoverageSummary::EventCount& event : coverage.events) {
    if (event.cases == 0) {
      missed.push_back(event.description);
    }
  }
  std::vector<std::string> peaks;
  peaks.reserve(coverage.peaks.size());
  for (const stress::CoverageSummary::Peak& peak : coverage.peaks) {
    peaks.push_back(peak.reached < peak.extreme
                        ? tr("{} {} of {}", peak.description, grouped(peak.reached), grouped(peak.extreme))
                        : peak.description + " " + grouped(peak.reached));
  }
  fmt::print("{}\n", trn(coverage.cases, "Reached in {} case:", "Reached in the first {} cases:"));
  fmt::print(
      "{}", labelled(tr("Events:"), missed.empty()
                                        ? tr("all {}.", coverage.events.size())
                                        : tr("{} of {}. Not yet: {}.", coverage.events.size() - missed.size(),
                                             coverage.events.size(), listed(missed, "; ", kMostListed))));
  if (!peaks.empty()) {
    fmt::print("{}", labelled(tr("Extremes:"), listed(peaks, "; ") + "."));
  }
}

}  // namespace sharklab::cli
