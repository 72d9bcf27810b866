// Finds the sizes that can be large only at the cost of later ones: N under `N*M <= 1e6` or `M:1..1e6/N`, and
// T under `sum(N) <= 2e5`. Sizes are drawn in order, so the earlier one would always take all the room.
#pragma once

#include "generators/construct/plan.hpp"

namespace sharklab::generators {

/// Fills in FieldPlan::budgets and FieldPlan::squeezed. Requires the roles and the guards.
void findCompetingSizes(Plan& plan);

}  // namespace sharklab::generators
