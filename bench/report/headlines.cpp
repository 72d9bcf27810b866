#include "bench/report/headlines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/problem.hpp"
#include "bench/report/outcome.hpp"
#include "problems/built_in.hpp"
#include "support/messages.hpp"

namespace sharklab::bench {
namespace {

using Outcomes = std::vector<Outcome>;

std::string workloadOf(const Outcome& outcome) {
  return outcome.label();
}

std::string problemNameOf(const Outcome& outcome) {
  const ProblemInfo& info =
      **std::ranges::find(builtInProblems(), outcome.lineup().problem, &ProblemInfo::id);
  return fmt::format("{} {}", info.id, language() == "en" ? info.slug : info.shownTitle());
}

Section timesOf(const Outcomes& outcomes, const char* first_column, std::string (*name_of)(const Outcome&)) {
  Section section{
      .title = tr("Main workloads"),
      .text = tr("Time to solve one input of the largest size, not counting the time to read it."),
      .chart =
          Chart{.time_label = tr("Time per {}", tr("input")), .series = {{kNaive}, {kTextbook}, {kSolver}}},
      .table = {.columns = {first_column, tr("Naive"), tr("Textbook"), tr("Solver"), tr("vs naive"),
                            tr("vs textbook")},
                .minor_columns = {1, 2, 3}}};
  for (const Outcome& outcome : outcomes) {
    section.table.rows.push_back({name_of(outcome), outcome.timeText(kNaive), outcome.timeText(kTextbook),
                                  outcome.timeText(kSolver), outcome.ratioText(kNaive),
                                  outcome.ratioText(kTextbook)});
    for (Series& series : section.chart->series) {
      if (outcome.has(series.label)) {
        series.points.push_back({static_cast<double>(section.chart->categories.size()),
                                 median(outcome.of(series.label).cpu_seconds)});
      }
    }
    section.chart->categories.push_back(name_of(outcome));
  }
  std::erase_if(section.chart->series, [](const Series& series) { return series.points.empty(); });
  for (Series& series : section.chart->series) {
    series.label = translated(series.label);
  }
  return section;
}

void openWithWorkloads(Report& report, const Outcomes& workloads) {
  report.summary = tr("How many times faster the built-in solver is than the usual solutions.");
  for (const Outcome& outcome : workloads) {
    const std::string baseline = outcome.has(kTextbook) ? kTextbook : kNaive;
    report.highlights.push_back(
        {outcome.ratioText(baseline), outcome.label(), tr("vs {}", translated(baseline))});
  }
  report.sections.insert(report.sections.begin(), timesOf(workloads, tr("Workload"), workloadOf));
}

/// The geometric mean and the lowest of the ratios, over the problems that have this rival.
void summarize(const Outcomes& problems, const std::string& rival, Report& report, Section& overview) {
  const Outcome* lowest = nullptr;
  double logarithms = 0;
  int count = 0;
  for (const Outcome& outcome : problems) {
    if (outcome.has(rival)) {
      logarithms += std::log(outcome.ratioTo(rival));
      ++count;
      lowest = lowest == nullptr || outcome.ratioTo(rival) < lowest->ratioTo(rival) ? &outcome : lowest;
    }
  }
  if (lowest == nullptr) {
    return;
  }
  const std::string mean = formatRatio(std::exp(logarithms / count));
  report.highlights.push_back({mean, tr("vs {}", translated(rival)), tr("geometric mean of {}", count)});
  report.highlights.push_back(
      {lowest->ratioText(rival), tr("lowest vs {}", translated(rival)), problemNameOf(*lowest)});
  overview.notes.push_back(tr("Against {}, the geometric mean of {} is {}, and the lowest {}, on {}.",
                              translated(rival), count, mean, lowest->ratioText(rival),
                              lowest->lineup().problem));
}

void openWithProblems(Report& report, const Outcomes& problems, const Outcomes& workloads) {
  report.summary = tr("How many times faster the built-in solvers are than the usual solutions.");
  Section overview = timesOf(problems, tr("Problem"), problemNameOf);
  overview.title = tr("All problems");
  overview.text = tr("Time for one valid input at the problem's limits, on which the simulation runs long.");
  summarize(problems, kNaive, report, overview);
  summarize(problems, kTextbook, report, overview);
  overview.notes.emplace_back(
      tr("For its other workloads and its studies, see the report or name a problem."));

  Section all_workloads = timesOf(workloads, tr("Workload"), workloadOf);
  all_workloads.chart.reset();
  report.sections.insert(report.sections.begin(), std::move(all_workloads));
  for (Section& section : report.sections) {
    section.on_request = true;
  }
  report.sections.insert(report.sections.begin(), std::move(overview));
}

}  // namespace

void openWithHeadlines(Report& report, const std::vector<Lineup>& workloads, const Results& results) {
  Outcomes all;
  Outcomes large;
  for (const Lineup& lineup : workloads) {
    all.emplace_back(lineup, results);
    if (lineup.workload == kLargeWorkload) {
      large.emplace_back(lineup, results);
    }
  }
  if (large.size() > 1) {
    openWithProblems(report, large, all);
  } else {
    openWithWorkloads(report, all);
  }
}

}  // namespace sharklab::bench
