// What a timing of outside programs found.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/timing/input_set.hpp"
#include "bench/timing/ranking.hpp"
#include "bench/timing/results.hpp"
#include "runner/verdict.hpp"

namespace sharklab::bench {

struct FailedRun {
  runner::Verdict verdict = runner::Verdict::kWrongAnswer;
  std::string detail;
  std::size_t input = 0;
};

struct ProgramTimes {
  std::string name;  ///< Safe to show.
  std::string flags;
  runner::Limits limits;
  bool is_solver = false;  ///< The built-in one, which is shown beside the others but not ranked.
  /// One for each input. It is empty for a sample, and where the program has not run to a right answer.
  std::vector<Measurement> by_input;
  /// The CPU time in each round of the race: on each of its inputs, and on the smallest input.
  std::map<std::size_t, std::vector<double>> race;
  std::vector<double> start_ups;
  /// After its first failure, a program is not run again.
  std::optional<FailedRun> failure;
  bool has_debug_prints = false;  ///< On standard output, where the judge would reject them.
  bool prints_errors = false;
  Notes notes;
  std::string saved_input;  ///< Where the slowest or the failing input was saved.

  /// The times of a program with a wrong answer say nothing. Those of one that hit a limit show how it got
  /// there.
  [[nodiscard]] bool answeredWrongly() const {
    return failure && failure->verdict == runner::Verdict::kWrongAnswer;
  }
  [[nodiscard]] bool finishedRace() const { return !failure && !race.empty(); }
  [[nodiscard]] std::string shownName() const;
  [[nodiscard]] double peakMegabytes() const;

  // These require finishedRace().
  [[nodiscard]] std::size_t slowestInput() const;
  [[nodiscard]] Values slowestTimes() const { return race.at(slowestInput()); }
  [[nodiscard]] double slowestSeconds() const { return geometricMean(slowestTimes()); }
  [[nodiscard]] double startUpSeconds() const { return geometricMean(start_ups); }
  /// The slowest time less start-up. Nothing if the two cannot be told apart.
  [[nodiscard]] std::optional<double> workSeconds() const;
};

struct Standing {
  const ProgramTimes* program = nullptr;
  /// Nothing after a failure. The solver's has rank 0, and is `tied` if it ties with the fastest program.
  std::optional<Rank> place;
};

struct ProgramRun : InputSet {
  std::vector<ProgramTimes> programs;
  Measurement fixed_workload;

  /// Those that finished, fastest first; then the solver; then the rest as they were given.
  [[nodiscard]] std::vector<Standing> standings() const;
  /// Time against size, start-up included.
  [[nodiscard]] std::vector<Point> sweepOf(const ProgramTimes& program) const;
  /// Of the time beyond start-up. Nothing if too few sizes stand clear of start-up.
  [[nodiscard]] std::optional<Exponent> exponentOf(const ProgramTimes& program) const;
  /// Adds the standings, the programs' flags and their measurements. It leaves out those of a program with a
  /// wrong answer, and those of the solver, on which no comparison with a baseline should depend.
  void addTo(Results& results) const;
};

}  // namespace sharklab::bench
