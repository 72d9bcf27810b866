#include "bench/timing/program_times.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "bench/timing/context.hpp"
#include "support/messages.hpp"

namespace sharklab::bench {
namespace {

RankingRow rankingRowOf(const Standing& standing, const InputSet& input_set) {
  const ProgramTimes& program = *standing.program;
  const runner::Verdict unless_failed =
      program.has_debug_prints ? runner::Verdict::kWrongAnswer : runner::Verdict::kPass;
  return {.name = program.name,
          .is_solver = program.is_solver,
          .verdict = std::string(nameOf(program.failure ? program.failure->verdict : unless_failed)),
          .flags = program.flags,
          .input = input_set.inputs[program.failure ? program.failure->input : program.slowestInput()].name,
          .place = standing.place,
          .seconds = standing.place ? program.slowestSeconds() : 0};
}

}  // namespace

std::string ProgramTimes::shownName() const {
  return is_solver ? translated(name) : name;
}

double ProgramTimes::peakMegabytes() const {
  return std::ranges::max_element(by_input, {}, &Measurement::peak_mb)->peak_mb;
}

std::size_t ProgramTimes::slowestInput() const {
  return std::ranges::max_element(race, {}, [](const auto& entry) { return geometricMean(entry.second); })
      ->first;
}

std::optional<double> ProgramTimes::workSeconds() const {
  const bool stands_clear = pairedRatio(slowestTimes(), start_ups).low > 1;
  return stands_clear ? std::optional(slowestSeconds() - startUpSeconds()) : std::nullopt;
}

std::vector<Standing> ProgramRun::standings() const {
  std::vector<Standing> all;
  std::vector<Values> times;
  for (const ProgramTimes& program : programs) {
    if (program.finishedRace() && !program.is_solver) {
      all.push_back({&program});
      times.push_back(program.slowestTimes());
    }
  }
  std::ranges::transform(all, placesOf(times), all.begin(), [](const Standing& standing, const Rank& place) {
    return Standing{standing.program, place};
  });
  std::ranges::stable_sort(all, {}, [](const Standing& one) { return one.program->slowestSeconds(); });
  for (const ProgramTimes& program : programs) {
    if (program.finishedRace() && program.is_solver && !all.empty()) {
      const Ratio ratio = pairedRatio(program.slowestTimes(), all.front().program->slowestTimes());
      all.push_back({&program, Rank{.tied = ratio.isTie(), .ratio = ratio}});
    }
  }
  for (const ProgramTimes& program : programs) {
    if (program.failure) {
      all.push_back({&program});
    }
  }
  return all;
}

std::vector<Point> ProgramRun::sweepOf(const ProgramTimes& program) const {
  std::vector<Point> points;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const std::vector<double>& seconds = program.by_input[index].cpu_seconds;
    if (inputs[index].kind == TimedInput::Kind::kSweep && !seconds.empty()) {
      points.push_back({static_cast<double>(inputs[index].size), median(seconds)});
    }
  }
  return points;
}

std::optional<Exponent> ProgramRun::exponentOf(const ProgramTimes& program) const {
  // With less work than this share of start-up, the noise of start-up would bend the line.
  constexpr double kClearMargin = 0.5;
  constexpr std::size_t kMostSizes = 5;
  const std::vector<Point> points = sweepOf(program);
  std::vector<Point> beyond;
  for (const Point point : points) {
    if (const double work = point.y - points.front().y; work > kClearMargin * points.front().y) {
      beyond.push_back({point.x, work});
    } else {
      beyond.clear();
    }
  }
  return fitExponent(std::span(beyond).last(std::min(kMostSizes, beyond.size())));
}

void ProgramRun::addTo(Results& results) const {
  std::set<std::string> flags;
  for (const ProgramTimes& program : programs) {
    if (program.is_solver) {
      continue;
    }
    if (!program.flags.empty()) {
      flags.insert(program.flags);
    }
    if (!program.answeredWrongly()) {
      std::ranges::copy_if(program.by_input, std::back_inserter(results.measurements),
                           [](const Measurement& measurement) { return !measurement.cpu_seconds.empty(); });
    }
  }
  results.measurements.push_back(fixed_workload);
  results.context[kSolverFlags] =
      std::exchange(results.context["flags"], fmt::format("{}", fmt::join(flags, "; ")));
  for (const Standing& standing : standings()) {
    results.ranking.push_back(rankingRowOf(standing, *this));
  }
}

}  // namespace sharklab::bench
