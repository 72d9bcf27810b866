// The results of `stress`, as files.
#pragma once

#include <string>

#include "cli/output/stress_findings.hpp"
#include "support/short_paths.hpp"

namespace sharklab::cli {

std::string findingsAsJson(const RunFindings& findings);
std::string findingsAsJunit(const RunFindings& findings);
/// One offline page with a row for each file, which opens to its case and replay.
std::string findingsAsPage(const RunFindings& findings, const ShortPaths& shorten);

}  // namespace sharklab::cli
