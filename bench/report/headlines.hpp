// What a report on the solvers opens with.
#pragma once

#include <vector>

#include "bench/report/report.hpp"
#include "bench/timing/experiment.hpp"
#include "bench/timing/results.hpp"

namespace sharklab::bench {

/// For one problem, that is each of its workloads. For several it is one row a problem, and the sections that
/// `report` already has are shown on request.
void openWithHeadlines(Report& report, const std::vector<Lineup>& workloads, const Results& results);

}  // namespace sharklab::bench
