// Turns measurements into reports.
#pragma once

#include "bench/report/report.hpp"
#include "bench/suite.hpp"
#include "bench/timing/baseline.hpp"
#include "bench/timing/program_times.hpp"
#include "bench/timing/timing.hpp"
#include "support/messages.hpp"

namespace sharklab::bench {

/// `results` must hold every benchmark of the suite.
Report reportOn(const Suite& suite, const Results& results, Pace pace);

/// `results` must have been through ProgramRun::addTo().
Report reportOn(const ProgramRun& run, const Results& results);

Section sectionOn(const BaselineComparison& comparison);

/// Of the machine, and of sharklab's own build.
std::vector<std::pair<std::string, std::string>> factsOf(const Results& results);

inline constexpr const char* kHowToReadFigures =
    phrase("A time with ± is the median CPU time and its typical deviation. ~ marks noise of over 5%.");

}  // namespace sharklab::bench
