// Chooses the edits that are worth a try.
#pragma once

#include <vector>

#include "runner/edit/edit.hpp"
#include "stress/evidence/sample.hpp"

namespace sharklab::stress {

/// The likeliest first: a common slip on a late one of `lines` comes before a rare slip on an early one.
std::vector<runner::Edit> likeliestEdits(const Judge& judge, const Sample& sample, const runner::Tree& tree,
                                         const std::vector<int>& lines);

}  // namespace sharklab::stress
