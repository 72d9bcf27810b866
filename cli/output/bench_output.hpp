#pragma once

#include "bench/report/report.hpp"
#include "bench/timing/timing.hpp"
#include "cli/output/terminal.hpp"

namespace sharklab::cli {

/// The report's tables, on standard output.
void printReport(const bench::Report& report);

/// `line` must outlive it.
bench::Progress progressOn(ProgressLine& line);

}  // namespace sharklab::cli
