#pragma once

#include "cli/output/stress_findings.hpp"

namespace sharklab::cli {

/// A row for each solver that was cross-checked.
void printSolverTable(const RunFindings& findings);

/// A row for each file, then what the mistakes in it mean.
void printProgramTable(const RunFindings& findings);

}  // namespace sharklab::cli
