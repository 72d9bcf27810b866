// Why a program fails on its minimal input: a known mistake if one matches, and the replay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/diagnosis/probe.hpp"
#include "stress/inspection.hpp"
#include "stress/problem.hpp"

namespace sharklab::stress {

struct Explanation {
  struct Match {
    std::string id;
    std::string summary;
    std::string rule;
    std::string variant;   ///< Which form of the mistake, if it has several and only one matches.
    int probes = 0;        ///< The program gave this mistake's exact output on all of them.
    int wrong_probes = 0;  ///< Those on which that output is not the right answer.
  };

  /// More than one only if no probe told them apart.
  std::vector<Match> matches;

  std::vector<std::string> short_replay;  ///< Empty for a case that is too large.
  std::string replay_page;                ///< One offline HTML page.
};

Explanation explain(const BuiltInProblem& problem, const std::string& minimal_input, const Probe& probe,
                    std::optional<Inspection> inspection = std::nullopt);

}  // namespace sharklab::stress
