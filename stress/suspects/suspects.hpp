// The few lines of a failing program that the evidence points to.
#pragma once

#include <map>
#include <vector>

#include "stress/edits/edit_trials.hpp"
#include "stress/inspection.hpp"
#include "stress/slice/slice.hpp"
#include "stress/suspects/contrast.hpp"

namespace sharklab::stress {

struct Evidence {
  std::vector<SuspectLine> seen;  ///< Where something was seen to go wrong.
  std::vector<SuspectLine> overflows;
  Slice slice;
  std::map<int, Contrast> by_case;
  std::map<int, Contrast> by_step;
  std::vector<TriedEdit> edits;
};

/// The lines that the shrunk case runs, with those first on which an edit is most likely to help.
std::vector<int> linesToEdit(const Evidence& evidence, const Outline& outline,
                             const runner::Recording& shrunk);

/// At most five, without their text.
std::vector<SuspectLine> suspectsOf(const Evidence& evidence, const runner::Tree& tree,
                                    const Outline& outline);

}  // namespace sharklab::stress
