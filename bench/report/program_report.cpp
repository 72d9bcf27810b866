// The report on outside programs.
#include <fmt/ranges.h>

#include <algorithm>

#include "bench/report/contents.hpp"
#include "bench/report/figures.hpp"
#include "bench/report/ranking_report.hpp"
#include "bench/timing/context.hpp"

namespace sharklab::bench {
namespace {

using Programs = std::vector<const ProgramTimes*>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Adds (name, text), or if that text is there already, adds the name to its others.
void addGrouped(Pairs& pairs, const std::string& name, const std::string& text) {
  if (const auto same = std::ranges::find(pairs, text, &Pairs::value_type::second); same != pairs.end()) {
    same->first += ", " + name;
  } else if (!text.empty()) {
    pairs.emplace_back(name, text);
  }
}

Pairs flagsByPrograms(const ProgramRun& run) {
  Pairs flags;
  for (const ProgramTimes& program : run.programs) {
    addGrouped(flags, program.name, program.flags);
  }
  return flags;
}

std::string described(const TimedInput& input) {
  return input.description.empty() ? input.name
                                   : fmt::format("{} ({})", input.name, translated(input.description));
}

Section limitsSection(const ProgramRun& run, const Programs& programs) {
  Section section{
      .title = tr("Against the limits"),
      .text = tr("Each program on its slowest input, and how its work grows with the size."),
      .table = {.columns = {tr("Program"), trc("bench", "Time limit"), tr("Peak memory"), tr("Exponent")}}};
  Pairs slowest;
  for (const ProgramTimes* program : programs) {
    auto& row = section.table.rows.emplace_back(
        std::vector<std::string>{program->shownName(), "–", "–", formatExponent(run.exponentOf(*program))});
    if (program->failure) {
      continue;
    }
    const runner::Limits& limits = program->limits;
    row[1] =
        tr("{:.1f}% of {:g} s", 100 * program->slowestSeconds() / limits.cpu_seconds, limits.cpu_seconds);
    row[2] = tr("{:.1f} of {} MB", program->peakMegabytes(), limits.memory_mb);
    if (!program->is_solver) {
      addGrouped(slowest, program->name,
                 tr("{}, saved as {}", described(run.inputs[program->slowestInput()]), program->saved_input));
    }
  }
  for (const auto& [names, input] : slowest) {
    section.notes.push_back(tr("Slowest input of {}: {}", names, input));
  }
  for (const auto& [names, flags] : flagsByPrograms(run)) {
    section.notes.push_back(tr("Flags of {}: {}", names, flags));
  }
  return section;
}

ReportTable timesTable(const ProgramRun& run, const Programs& programs, TimedInput::Kind kind) {
  ReportTable table{.columns = {tr("Input")}};
  for (const ProgramTimes* program : programs) {
    table.columns.push_back(program->shownName());
  }
  for (std::size_t index = 0; index < run.inputs.size(); ++index) {
    if (run.inputs[index].kind != kind) {
      continue;
    }
    auto& row = table.rows.emplace_back(1, run.inputs[index].name);
    for (const ProgramTimes* program : programs) {
      if (program->failure && program->failure->input == index) {
        row.emplace_back(verdictInWords(program->failure->verdict));
      } else {
        row.push_back(program->by_input[index].cpu_seconds.empty() ? "–"
                                                                   : formatTime(program->by_input[index]));
      }
    }
  }
  return table;
}

Section givenSection(const ProgramRun& run, const Programs& programs) {
  return {.title = tr("Your inputs"),
          .text = tr("CPU time of the whole process, start-up included."),
          .table = timesTable(run, programs, TimedInput::Kind::kGiven)};
}

Section worstCaseSection(const ProgramRun& run, const Programs& programs) {
  Section section{.title = tr("Worst-case inputs"),
                  .text = tr("CPU time of the whole process on inputs of the largest size."),
                  .table = timesTable(run, programs, TimedInput::Kind::kWorst)};
  Pairs descriptions;
  for (const TimedInput& input : run.inputs) {
    addGrouped(descriptions, input.name, translated(input.description));
  }
  for (const auto& [names, description] : descriptions) {
    section.notes.push_back(fmt::format("{}: {}", names, description));
  }
  return section;
}

Section sweepSection(const ProgramRun& run, const Programs& programs) {
  Section section{.title = tr("Time against size"),
                  .text = fmt::format("{} {}", tr("CPU time of the whole process, start-up included."),
                                      translated(run.sweep.description)),
                  .chart = Chart{.x_label = formatAxis(run.sweep.size_name, run.sweep.size_unit),
                                 .time_label = tr("CPU time")},
                  .table = timesTable(run, programs, TimedInput::Kind::kSweep)};
  for (const ProgramTimes* program : programs) {
    section.chart->series.push_back({program->shownName(), run.sweepOf(*program)});
  }
  return section;
}

std::vector<std::string> method() {
  return {
      tr("Programs are built with Baekjoon's flags, and every run is a new process."),
      tr("First each program runs on every input. Then all of them race on the slowest inputs, round after "
         "round, in a random order."),
      tr("A program's time in the ranking is its geometric mean over those rounds, on its slowest input."),
      tr("The interval is Student's t interval for the ratios of the rounds. It allows for the number of "
         "programs, and is widened by {:g}%, since even two copies of one program can differ by that much.",
         100 * kBiasBetweenCopies),
      tr("Start-up is the time on the smallest input. Work is the rest, and is left out if it is too small "
         "to "
         "measure."),
      tr("An exponent of 2 means that twice the size takes four times the work. It is left out if it is not "
         "known to within 1."),
      tr("Every known answer is checked. A program stops at its first failure and is not ranked."),
      tr("Passing these few inputs does not make a program right: sharklab stress searches for one that "
         "fails."),
      tr(kHowToReadFigures)};
}

/// The context's compiler is sharklab's own, which built only the solver.
Pairs factsOf(const ProgramRun& run, const Results& results) {
  Pairs facts = flagsByPrograms(run);
  if (std::ranges::any_of(run.programs, &ProgramTimes::is_solver)) {
    facts.emplace_back(tr("built-in solver"),
                       fmt::format("{} {} ({})", results.context.at("compiler"),
                                   results.context.at(kSolverFlags), results.context.at("simd_target")));
  }
  for (const ContextField& field : kContextFields) {
    if (!field.is_of_build) {
      facts.emplace_back(tr(field.title), translated(results.context.at(field.key)));
    }
  }
  return facts;
}

}  // namespace

Report reportOn(const ProgramRun& run, const Results& results) {
  const std::vector<Standing> standings = run.standings();
  Report report{
      .title = tr("Programs for {}", run.title),
      .summary = tr("The CPU time of each program on its slowest input, compared with the fastest."),
      .method = method(),
      .facts = factsOf(run, results)};
  Programs programs;
  for (const Standing& standing : standings) {
    if (!standing.program->answeredWrongly() && !run.sweepOf(*standing.program).empty()) {
      programs.push_back(standing.program);
    }
  }
  if (!programs.empty()) {
    report.sections = {limitsSection(run, programs), givenSection(run, programs),
                       worstCaseSection(run, programs)};
    std::erase_if(report.sections, [](const Section& section) { return section.table.rows.empty(); });
    if (run.inputs.back().kind != TimedInput::Kind::kGiven) {
      report.sections.push_back(sweepSection(run, programs));
    }
  }
  openWithRanking(report, run, standings);
  return report;
}

}  // namespace sharklab::bench
