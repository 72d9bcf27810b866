#include "bench/report/ranking_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "bench/report/figures.hpp"
#include "support/messages.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::bench {
namespace {

using Standings = std::vector<Standing>;

std::size_t rankOf(const Standing& standing) {
  return standing.place ? standing.place->rank : 0;
}

/// Empty if there are none.
template <class Condition>
std::string namesWhere(const Standings& standings, Condition holds) {
  std::vector<std::string> names;
  for (const Standing& standing : standings) {
    if (holds(standing)) {
      names.push_back(standing.program->shownName());
    }
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string conclusionOf(const Standings& standings) {
  const std::size_t ranked = std::ranges::count_if(standings, rankOf);
  if (ranked == 0) {
    return tr("No program passed, so none is ranked.");
  }
  const ProgramTimes& fastest = *standings.front().program;
  if (ranked == 1) {
    return tr("{} takes {} on its slowest input.", fastest.name, formatSeconds(fastest.slowestSeconds()));
  }
  if (standings.front().place->tied) {
    return tr("A tie for first place: {}. No difference between their times could be measured.",
              namesWhere(standings, [](const Standing& standing) { return rankOf(standing) == 1; }));
  }
  const Ratio ratio = standings[1].place->ratio;
  return tr("The fastest is {}. The next, {}, takes {} as long ({}).", fastest.name,
            standings[1].program->name, formatRatio(ratio.value), formatInterval(ratio));
}

std::string rankText(const Rank& place) {
  if (place.rank == 0) {
    return place.tied ? tr("(tie)") : "–";
  }
  return place.tied ? tr("{} (tie)", place.rank) : std::to_string(place.rank);
}

std::vector<std::string> rankingRow(const Standing& standing) {
  const ProgramTimes& program = *standing.program;
  if (!standing.place) {
    return {"–", program.shownName(), verdictInWords(program.failure->verdict), "–", "–", "–", "–"};
  }
  const Rank& place = *standing.place;
  const std::optional<double> work = program.workSeconds();
  return {rankText(place),
          program.shownName(),
          formatRatio(place.ratio.value),
          place.is_fastest ? "–" : formatInterval(place.ratio),
          formatSeconds(program.slowestSeconds()),
          formatSeconds(program.startUpSeconds()),
          work ? formatSeconds(*work) : "–"};
}

Highlight highlightOf(const Standing& standing) {
  const ProgramTimes& program = *standing.program;
  if (!standing.place) {
    return {"–", program.shownName(), verdictInWords(program.failure->verdict)};
  }
  const Rank& place = *standing.place;
  std::string detail = formatSeconds(program.slowestSeconds());
  if (place.rank > 0) {
    detail += " · " + (place.tied ? tr("tied at rank {}", place.rank) : tr("rank {}", place.rank));
  }
  return {formatRatio(place.ratio.value), program.shownName(), detail};
}

void addNotesOn(const ProgramTimes& program, const ProgramRun& run, std::vector<std::string>& notes) {
  if (program.failure) {
    const std::string detail = printable(program.failure->detail, 200);
    notes.push_back(tr("Not ranked: {}, {} on {} ({}), saved as {}", program.shownName(),
                       verdictInWords(program.failure->verdict), run.inputs[program.failure->input].name,
                       detail.substr(0, detail.find('\n')), program.saved_input));
  } else if (program.is_solver) {
    notes.push_back(tr(
        "The built-in solver is timed as the whole process `sharklab solve`, which also validates its input. "
        "Its start-up of {} is mostly the loading of sharklab's libraries, so compare its work too.",
        formatSeconds(program.startUpSeconds())));
  }
  for (const Note& note : program.notes) {
    notes.push_back(fmt::format("{}: {}", program.name, note.sentence()));
  }
}

std::vector<std::string> notesOn(const ProgramRun& run, const Standings& standings) {
  std::vector<std::string> notes;
  const std::string hidden = namesWhere(standings, [](const Standing& one) {
    return rankOf(one) > 0 && one.program->workSeconds().value_or(0) < one.program->startUpSeconds();
  });
  if (!hidden.empty()) {
    notes.push_back(tr(
        "Start-up is most of the time of {}, and hides the work. A program that does twice the work will not "
        "show twice the time, and may even tie.",
        hidden));
  }
  const std::string printing = namesWhere(standings, [](const Standing& one) {
    return rankOf(one) > 0 && (one.program->has_debug_prints || one.program->prints_errors);
  });
  if (!printing.empty()) {
    notes.push_back(tr("Debug prints, on standard error too, count in the time of {}.", printing));
  }
  for (const Standing& standing : standings) {
    addNotesOn(*standing.program, run, notes);
  }
  std::ranges::transform(run.notes, std::back_inserter(notes), &Note::sentence);
  return notes;
}

}  // namespace

void openWithRanking(Report& report, const ProgramRun& run, const Standings& standings) {
  Section section{
      .title = tr("Ranking"),
      .text = tr("Each ratio is to the fastest of your programs. If its interval includes 1, the two tie. "
                 "Programs that tie with each other share a rank."),
      .table = {.columns = {"#", tr("Program"), tr("Ratio"), tr("{:g}% interval", 100 * kConfidence),
                            trc("bench", "Time"), tr("Start-up"), trc("bench", "Work")},
                .text_columns = 2,
                .minor_columns = {4, 5, 6}},
      .notes = notesOn(run, standings)};
  for (const Standing& standing : standings) {
    section.table.rows.push_back(rankingRow(standing));
    report.highlights.push_back(highlightOf(standing));
  }
  report.conclusion = conclusionOf(standings);
  report.sections.insert(report.sections.begin(), std::move(section));
}

}  // namespace sharklab::bench
