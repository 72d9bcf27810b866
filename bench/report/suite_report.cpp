// The report on sharklab's own solutions.
#include <fmt/format.h>

#include <algorithm>

#include "bench/report/contents.hpp"
#include "bench/report/headlines.hpp"
#include "bench/report/outcome.hpp"

namespace sharklab::bench {
namespace {

Section targetSection(const Suite& suite, const Results& results) {
  Section section{
      .title = tr("SIMD targets"),
      .text =
          tr("How many times faster the solver is than the textbook solution, with each instruction set.")};
  for (const Lineup& lineup : suite.headlines) {
    const Outcome outcome(lineup, results);
    if (!outcome.has(kTextbook) ||
        std::ranges::count(lineup.contenders, std::string_view(kSolver), &Contender::role) < 2) {
      continue;
    }
    section.table.columns = {tr("Workload")};
    auto& row = section.table.rows.emplace_back(1, outcome.label());
    for (const Contender& contender : lineup.contenders) {
      if (contender.role == kSolver) {
        section.table.columns.push_back(contender.variant.empty() ? results.context.at("simd_target")
                                                                  : contender.variant);
        row.push_back(formatRatio(outcome.of(kTextbook), outcome.of(contender)));
      }
    }
  }
  return section;
}

ReportTable pairTable(const std::vector<Lineup>& lineups, const Results& results,
                      std::vector<std::string> columns) {
  ReportTable table{.columns = std::move(columns), .minor_columns = {1, 2}};
  for (const Lineup& lineup : lineups) {
    const Outcome outcome(lineup, results);
    table.rows.push_back({outcome.label(), outcome.timeText(kTextbook), outcome.timeText(kSolver),
                          outcome.ratioText(kTextbook)});
  }
  return table;
}

Section readingSection(const Suite& suite, const Results& results) {
  return {.title = trc("bench", "Reading"),
          .text = tr("Time to turn the text of one input into numbers. The reader also validates them."),
          .table = pairTable(suite.reading, results,
                             {tr("Workload"), "scanf", trc("bench", "Reader"), tr("Ratio")})};
}

Section strategySection(const Suite& suite, const Results& results) {
  const auto ratioOf = [&](const Lineup& lineup) { return Outcome(lineup, results).ratioTo(kTextbook); };
  const Outcome closest(*std::ranges::min_element(suite.strategies, {}, ratioOf), results);
  const auto losses =
      std::ranges::count_if(suite.strategies, [&](const Lineup& lineup) { return ratioOf(lineup) < 1; });
  return {.title = tr("Every strategy"),
          .text = tr("The inputs of each generator strategy, at sizes 100, 20 and 0 where those differ."),
          .table = pairTable(suite.strategies, results,
                             {trc("bench", "Inputs"), tr("Textbook"), tr("Solver"), tr("Ratio")}),
          .notes = {tr("The solver is slower than the textbook on {} of {}. The lowest ratio is {}, on {}.",
                       losses, suite.strategies.size(), closest.ratioText(kTextbook), closest.label())},
          .brief = ReportTable{}};
}

/// From where on `yardstick` stays faster than `rival`.
std::string crossover(const Series& rival, const Series& yardstick, const Study& study) {
  std::size_t first_win = rival.points.size();
  while (first_win > 0 && yardstick.points[first_win - 1].y < rival.points[first_win - 1].y) {
    --first_win;
  }
  if (first_win == rival.points.size()) {
    return tr("not at the largest");
  }
  return first_win == 0 ? tr("at every size")
                        : tr("from {} = {}", translated(study.x_name), rival.points[first_win].x);
}

Section studySection(const Study& study, const Results& results) {
  const std::vector<Contender>& contenders = study.lineups.front().contenders;
  Section section{.title = fmt::format("{}: {}", study.lineups.front().problem, translated(study.title)),
                  .text = translated(study.description),
                  .chart = Chart{.x_label = formatAxis(study.x_name, study.x_unit),
                                 .time_label = tr("Time per {}", translated(study.per))},
                  .table = {.columns = {translated(study.x_name)}}};
  std::vector<Series>& series = section.chart->series;
  for (const Contender& contender : contenders) {
    series.push_back({translated(contender.label)});
    section.table.columns.push_back(series.back().label);
  }
  for (const Lineup& lineup : study.lineups) {
    auto& row = section.table.rows.emplace_back(1, fmt::format("{}", lineup.x));
    for (std::size_t index = 0; index < series.size(); ++index) {
      const Measurement& measurement = Outcome(lineup, results).of(lineup.contenders[index]);
      row.push_back(formatTime(measurement));
      series[index].points.push_back({lineup.x, median(measurement.cpu_seconds)});
    }
  }

  const Series yardstick =
      series[std::ranges::find(contenders, std::string_view(kSolver), &Contender::role) - contenders.begin()];
  const auto endLabel = [&](const Lineup& lineup) {
    return fmt::format("{} = {}", translated(study.x_name), lineup.x);
  };
  section.brief = ReportTable{
      .columns = {trc("study", "Method"), endLabel(study.lineups.front()), endLabel(study.lineups.back()),
                  tr("Exponent"), tr("Beaten by {}", yardstick.label)},
      .minor_columns = {1, 4}};
  for (std::size_t index = 0; index < series.size(); ++index) {
    Series& one = series[index];
    const std::string exponent = formatExponent(growthExponent(one.points));
    section.brief->rows.push_back(
        {one.label, section.table.rows.front()[index + 1], section.table.rows.back()[index + 1], exponent,
         contenders[index].role == kSolver ? "" : crossover(one, yardstick, study)});
  }
  return section;
}

std::vector<std::string> methodOf(Pace pace) {
  return {
      tr("Naive follows the rules step by step. Textbook is the usual fast solution, with flat arrays."),
      tr("All are built with the same flags and run on one thread."),
      tr("Each benchmark goes through many inputs in turn, so that the CPU cannot learn the branches of "
         "one."),
      tr("Those inputs total at most {} KiB for a workload, and {} KiB for a size or a strategy.",
         kHeadlinePoolBytes >> 10, kStudyPoolBytes >> 10),
      tr("Before any timing, the answers of all solutions are compared on every input. Naive "
         "stops after {:g} s, having done at least one.",
         pace.seconds_to_check),
      tr("Google Benchmark times {} rounds. In each, every benchmark runs for about {:g} ms or more, next "
         "to those it is compared with. One that needs over 50 ms for an input runs in {} of the rounds.",
         pace.rounds, 1000 * pace.seconds_each, pace.rounds_if_slow),
      tr(kHowToReadFigures),
      tr("An exponent of 2 means that twice the size takes four times as long. It is fitted to the larger "
         "half of the sizes, and left out if it is not known to within 1."),
  };
}

}  // namespace

Report reportOn(const Suite& suite, const Results& results, Pace pace) {
  Report report{.title = tr("sharklab benchmarks"),
                .sections = {targetSection(suite, results), readingSection(suite, results)},
                .method = methodOf(pace),
                .facts = factsOf(results)};
  std::erase_if(report.sections, [](const Section& section) { return section.table.rows.empty(); });
  for (const Study& study : suite.studies) {
    report.sections.push_back(studySection(study, results));
  }
  if (!suite.strategies.empty()) {
    report.sections.push_back(strategySection(suite, results));
  }
  openWithHeadlines(report, suite.headlines, results);
  return report;
}

}  // namespace sharklab::bench
