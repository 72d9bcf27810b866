// The parts of a report that are about the run itself: its machine, and how it differs from a baseline.
#include <fmt/format.h>

#include <algorithm>

#include "bench/report/contents.hpp"
#include "bench/report/figures.hpp"
#include "bench/timing/context.hpp"

namespace sharklab::bench {
namespace {

const char* wordsFor(TimeChange change) {
  switch (change) {
    case TimeChange::kFaster:
      return tr("faster");
    case TimeChange::kSlower:
      return tr("REGRESSION");
    case TimeChange::kTooFewRepetitions:
      return tr("too few runs");
    case TimeChange::kNone:
      break;
  }
  return trc("bench", "same");
}

}  // namespace

std::vector<std::pair<std::string, std::string>> factsOf(const Results& results) {
  std::vector<std::pair<std::string, std::string>> facts;
  facts.reserve(kContextFields.size());
  for (const ContextField& field : kContextFields) {
    facts.emplace_back(tr(field.title), translated(results.context.at(field.key)));
  }
  return facts;
}

Section sectionOn(const BaselineComparison& comparison) {
  Section section{
      .title = tr("Change from the baseline"),
      .text = tr("A fixed job took {} as long as in the baseline, and each change allows for that. "
                 "In a regression, both the median and the fastest run are over {:g}% slower, "
                 "and chance is ruled out (Mann-Whitney, p < {}).",
                 formatRatio(comparison.machine_ratio), 100 * comparison.threshold, kSignificance),
      .table = {.columns = {tr("Benchmark"), tr("Baseline"), tr("Now"), trc("bench", "Change"),
                            tr("Verdict")},
                .minor_columns = {1, 2}},
      .notes = comparison.warnings};
  section.brief = section.table;
  for (const Difference& difference : comparison.differences) {
    const auto& row = section.table.rows.emplace_back(std::vector<std::string>{
        difference.name, formatSeconds(difference.seconds_before), formatSeconds(difference.seconds_now),
        fmt::format("{:+.0f}%", 100 * (difference.ratio - 1)), wordsFor(difference.change)});
    const bool is_headline = std::ranges::count(difference.name, '/') == 2;
    if (is_headline || difference.change == TimeChange::kSlower || difference.change == TimeChange::kFaster) {
      section.brief->rows.push_back(row);
    }
  }
  section.notes.push_back(tr("Regressions: {} of {} benchmarks compared.", comparison.regressions(),
                             comparison.differences.size()));
  return section;
}

}  // namespace sharklab::bench
