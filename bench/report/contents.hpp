// Turns measurements into reports.
#pragma once

#include "bench/baseline.hpp"
#include "bench/programs.hpp"
#include "bench/report/report.hpp"
#include "bench/suite.hpp"

namespace sharklab::bench {

/// `results` must hold every benchmark of the suite.
Report reportOn(const Suite& suite, const Results& results, Pace pace);

Report reportOn(const ProgramRun& run, const Results& results);

Section sectionOn(const Comparison& comparison);

/// The part of a report that every kind shares.
std::vector<std::pair<std::string, std::string>> factsOf(const Results& results);
inline constexpr const char* kHowToReadFigures =
    "A figure is a median of CPU time, and ± is half the interquartile range. ~ marks a noisy figure, whose spread "
    "is over 5%: close other programs and run again.";

}  // namespace sharklab::bench
