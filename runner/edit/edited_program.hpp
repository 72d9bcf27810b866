// Runs a program with any one of many edits, from a single build.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runner/edit/switchable.hpp"
#include "runner/program.hpp"

namespace sharklab::runner {

/// Any number of threads may use it at once.
class EditedProgram {
 public:
  /// Drops the edits that do not build. Throws CompileError if that does not help, or Error or Interrupted.
  EditedProgram(const Program& program, const Tree& tree, std::vector<Edit> edits);

  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

  /// With that one of edits(), or as it was written. Nothing if it goes through `fuel` turns of its loops and
  /// calls, or over a limit.
  [[nodiscard]] std::optional<Run> run(std::optional<std::size_t> edit, std::string_view input,
                                       int fuel) const;

  /// Roughly what a run takes on an ordinary machine. It does not depend on this one.
  [[nodiscard]] double secondsFor(int fuel) const;

 private:
  std::vector<Edit> edits_;
  std::vector<Switchable::Version> versions_;
  std::unique_ptr<Program> program_;
};

}  // namespace sharklab::runner
