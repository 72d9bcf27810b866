// Measures how well stress locates faults: measure_faults [--floor FIRST LISTED] PATH...
//
// Each PATH is a file NUMBER.EXT.faults, or a folder of them. Its first line is "board" if the right program
// NUMBER.EXT beside it keeps a board. Each other line is a fault: the number of the line to replace, its
// kind, the new text and a note, with tabs between them. The exit status is 1 if a fault is missed, if a
// value that is said to be right is not what the right program has at that point, or if fewer than FIRST
// faulty lines come first or LISTED are listed.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <utility>

#include "runner/process/contention.hpp"
#include "stress/built_in.hpp"
#include "stress/follow/reading.hpp"
#include "stress/session/session.hpp"
#include "support/files.hpp"
#include "support/input_text.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "task/make_task.hpp"

namespace sharklab::stress {
namespace {

namespace fs = std::filesystem;

struct PlantedFault {
  int line = 0;
  std::string kind;
  std::string text;

  /// A line that is left out cannot be shown, so the one before or after it counts.
  [[nodiscard]] bool isAt(int shown) const {
    const bool is_omission = trimmed(text).empty() || trimmed(text) == ";" || trimmed(text) == "pass";
    return std::abs(shown - line) <= (is_omission ? 1 : 0);
  }
};

PlantedFault readFault(std::string_view row) {
  std::vector<std::string> fields;
  for (const auto field : row | std::views::split('\t')) {
    fields.emplace_back(field.begin(), field.end());
  }
  return {std::stoi(fields.at(0)), fields.at(1), fields.at(2)};
}

struct Share {
  int hits = 0;
  int of = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++of;
  }
  [[nodiscard]] std::string text() const {
    return fmt::format("{} of {} ({:.0f}%)", hits, of, 100.0 * hits / std::max(of, 1));
  }
};

/// Whether the program without the fault holds the expected value where the other was seen not to.
bool isReal(const Departure& departure, const BuiltInProblem& problem, const std::string& input,
            runner::Program& right) {
  runner::Tracer tracer(right);
  const Observed run = observe(Judge(makeTask(specOf(problem)), right), &problem, tracer, {input}, 1);
  const auto& [reading, stop] = *departure.site;
  const std::optional<runner::Moment> moment = reading.momentOf(stop, run, Arrivals(run.recording));
  if (!moment) {
    return false;
  }
  const VariableState& state = departure.state;
  const std::int64_t held =
      reading.view.read(Variables(run.recording), *moment, state.rows, state.columns)[departure.index];
  return held - reading.view.digitsExcess() == state.expected[departure.index];
}

class Measurement {
 public:
  int least_first = 0;
  int least_listed = 0;

  void measure(const fs::path& list) {
    const fs::path path = fs::path(list).replace_extension();
    const auto& all = builtInProblems();
    const ProblemInfo& info =
        *all.at(std::ranges::find(all, path.stem().string(), &ProblemInfo::id) - all.begin());
    const BuiltInProblem problem = problemOf(info);
    runner::Program right(path, {.problem_limits = {info.time_limit_seconds, info.memory_limit_mb}});
    const std::string text = readFile(list);
    const std::vector<std::string_view> rows = splitLines(text);
    for (const std::string_view row : rows | std::views::drop(1)) {
      measure(readFault(row), rows.front() == "board", problem, right);
    }
  }

  /// Returns whether all is well.
  bool summarize() {
    std::ranges::sort(seconds_);
    fmt::print(
        "\nCaught:                    {}\nNamed by the catalogue:    {}\nLine among the suspects:   {}\n"
        "Line is the first suspect: {}\nDeparture, of logic faults in programs with a board: {}\n"
        "Departures that are real:  {}\nSeconds of explaining:     median {:.2f}, most {:.2f}\n",
        caught_.text(), named_.text(), suspected_.text(), first_.text(), departed_.text(), real_.text(),
        seconds_.at(seconds_.size() / 2), seconds_.back());
    return caught_.hits == caught_.of && real_.hits == real_.of && first_.hits >= least_first &&
           suspected_.hits >= least_listed;
  }

 private:
  Result test(const PlantedFault& fault, const BuiltInProblem& problem, const runner::Program& right) {
    const std::string source = readFile(right.path());
    std::vector<std::string_view> lines = splitLines(source);
    lines.at(fault.line - 1) = fault.text;
    const fs::path wrong = fs::path(SHARKLAB_BINARY_DIR) / "planted" / right.path().parent_path().filename() /
                           std::to_string(fault.line) / right.path().filename();
    writeFileAtomically(wrong, fmt::format("{}\n", fmt::join(lines, "\n")));
    std::optional<Stopwatch> explaining;
    const auto on_counterexample = [&](Result&) {
      explaining.emplace();
      return true;
    };
    seconds_.push_back(0);
    // A check for slowness follows the explanation.
    const auto on_stage = [&](std::string_view stage) {
      if (explaining && stage == "worst-case inputs") {
        seconds_.back() = std::exchange(explaining, std::nullopt)->seconds();
      }
    };
    Result result = testProgram(wrong, right.options(), makeTask(specOf(problem)),
                                {.rules = &problem,
                                 .seed = 1,
                                 .budget = {.cases = 2000, .jobs = runner::usableCores()},
                                 .on_stage = on_stage,
                                 .on_counterexample = on_counterexample});
    on_stage("worst-case inputs");
    return result;
  }

  void measure(const PlantedFault& fault, bool keeps_board, const BuiltInProblem& problem,
               runner::Program& right) {
    const Result result = test(fault, problem, right);
    const Inspection inspection = result.inspection.value_or(Inspection());
    const auto suspect = std::ranges::find_if(inspection.suspects,
                                              [&](const SuspectLine& one) { return fault.isAt(one.line); });
    const bool is_suspected = suspect != inspection.suspects.end();
    caught_.add(result.counterexample.has_value());
    named_.add(result.explanation && !result.explanation->matches.empty());
    suspected_.add(is_suspected);
    first_.add(is_suspected && suspect == inspection.suspects.begin());
    if (keeps_board && fault.kind == "logic") {
      departed_.add(inspection.departure.has_value());
    }
    std::string finding = inspection.time_spent;
    if (inspection.departure) {
      const bool is_real = isReal(*inspection.departure, problem, result.counterexample->input, right);
      real_.add(is_real);
      finding += (is_real ? "" : "NOT REAL: ") + inspection.departure->sentence;
    }
    fmt::print("{:<11} line {:<3} {:<18} {:<9} {:.1f} s  {}\n", right.path().filename().string(), fault.line,
               runner::nameOf(result.verdict),
               is_suspected ? fmt::format("suspect {}", suspect - inspection.suspects.begin() + 1) : "missed",
               seconds_.back(), finding);
    for (const Note& note : result.notes) {
      fmt::print("{}", note.id().starts_with("One step") ? "  " + note.sentence() + "\n" : "");
    }
    std::fflush(stdout);
  }

  Share caught_;
  Share named_;
  Share suspected_;
  Share first_;
  Share departed_;
  Share real_;
  std::vector<double> seconds_;
};

std::vector<fs::path> listsAt(const fs::path& path) {
  if (!fs::is_directory(path)) {
    return {path};
  }
  std::vector<fs::path> lists(fs::directory_iterator(path), fs::directory_iterator{});
  std::erase_if(lists, [](const fs::path& list) { return list.extension() != ".faults"; });
  std::ranges::sort(lists);
  return lists;
}

}  // namespace
}  // namespace sharklab::stress

int main(int count, char** arguments) try {
  sharklab::stress::Measurement measurement;
  std::span paths(arguments + 1, arguments + count);
  if (paths.size() >= 3 && std::string_view(paths[0]) == "--floor") {
    measurement.least_first = std::stoi(paths[1]);
    measurement.least_listed = std::stoi(paths[2]);
    paths = paths.subspan(3);
  }
  for (const char* path : paths) {
    for (const std::filesystem::path& list : sharklab::stress::listsAt(path)) {
      measurement.measure(list);
    }
  }
  return measurement.summarize() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "measure_faults: %s\n", error.what());
  return 2;
}
