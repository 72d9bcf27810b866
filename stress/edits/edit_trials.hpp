// Tries small edits of a failing program, to see which put its failing cases right and spoil no others.
#pragma once

#include <vector>

#include "runner/edit/edit.hpp"
#include "runner/program.hpp"
#include "stress/evidence/sample.hpp"
#include "stress/evidence/split.hpp"

namespace sharklab::stress {

struct TriedEdit {
  runner::Edit edit;
  Split turned;  ///< The cases whose outcome it turns: the failing ones that pass, and the reverse.
  /// If it passed all of those, and then a fresh search: the number of cases in all.
  int cases_survived = 0;
};

struct EditBudget {
  double effort = 1;  ///< Scales the number of runs.
  int jobs = 1;
};

/// Those that put the shrunk case right. Edits on the first of `lines` are tried first. The result does not
/// depend on the machine. Throws Error or Interrupted.
std::vector<TriedEdit> tryEdits(const Judge& judge, const runner::Program& program, const runner::Tree& tree,
                                const Sample& sample, const std::vector<int>& lines, EditBudget budget);

}  // namespace sharklab::stress
