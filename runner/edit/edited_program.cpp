#include "runner/edit/edited_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "runner/adapt/adapt.hpp"
#include "support/text.hpp"

namespace sharklab::runner {
namespace {

constexpr int kMostBuilds = 4;

/// The lines of the copy that a compiler's message names. It gives each as the first number after the name.
std::set<int> linesNamedIn(std::string_view message) {
  std::set<int> lines;
  for (const std::string_view said : splitLines(message)) {
    const std::size_t number = said.find_first_of("0123456789", said.find(kCopyStem));
    if (number != std::string_view::npos) {
      lines.insert(std::stoi(std::string(said.substr(number, 6))));
    }
  }
  return lines;
}

}  // namespace

EditedProgram::EditedProgram(const Program& program, const Tree& tree, std::vector<Edit> edits)
    : edits_(std::move(edits)) {
  for (int build = 1; program_ == nullptr; ++build) {
    Switchable source = switchableSource(tree, edits_);
    versions_ = std::move(source.versions);
    try {
      program_ = program.withText(std::move(source.text));
    } catch (const CompileError& error) {
      const std::set<int> named = linesNamedIn(error.what());
      std::vector<Edit> kept;
      for (std::size_t index = 0; index < edits_.size(); ++index) {
        const auto line = named.lower_bound(versions_[index].first_line);
        if (line == named.end() || *line > versions_[index].last_line) {
          kept.push_back(edits_[index]);
        }
      }
      if (kept.size() == edits_.size() || build == kMostBuilds) {
        throw;
      }
      edits_ = std::move(kept);
    }
  }
}

std::optional<Run> EditedProgram::run(std::optional<std::size_t> edit, std::string_view input,
                                      int fuel) const {
  const std::string order = fmt::format("{} {} {}", edit ? versions_[*edit].site : 0, edit.value_or(0), fuel);
  // A library can take long without burning fuel.
  const Request request{.input = input,
                        .files = {{"sharklab_edit", order}},
                        .cpu_seconds = program_->briefSeconds() + 4 * secondsFor(fuel)};
  std::optional<Run> run = program_->runWarm(request);
  // A warm run goes by the clock, and so by the machine's load.
  if (!run || run->ending == Ending::kWallLimit) {
    run = program_->run(request);
  }
  const bool has_ended = run->ending == Ending::kExited || run->ending == Ending::kSignalled;
  return has_ended && !run->exitedWith(kOutOfFuelStatus) ? run : std::nullopt;
}

double EditedProgram::secondsFor(int fuel) const {
  const Syntax syntax = program_->language().syntax;
  const double to_start_warm = syntax == Syntax::kC ? 2e-4 : 5e-4;
  const double for_one_unit = syntax == Syntax::kPython ? 2e-7 : 2e-8;
  return (program_->hasWarmRunner() ? to_start_warm : program_->briefSeconds() / 10) + fuel * for_one_unit;
}

}  // namespace sharklab::runner
