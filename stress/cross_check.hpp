#pragma once

#include "stress/campaign.hpp"
#include "stress/problem.hpp"
#include "stress/result.hpp"

namespace sharklab::stress {

/// Searches for an input on which the problem's solver and its reference differ, and shrinks it.
Result crossCheckSolver(const Problem& problem, const Campaign& campaign);

}  // namespace sharklab::stress
