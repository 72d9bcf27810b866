// Names the mistakes whose outputs a program reproduces exactly. A wrong name is worse than none, so one
// differing output rules a mistake out, and so does a lack of inputs on which it shows.
#pragma once

#include <string>
#include <vector>

#include "stress/diagnosis/probe.hpp"
#include "stress/problem.hpp"

namespace sharklab::stress {

/// A mistake is named only after this many probes on which it gives a wrong answer.
inline constexpr int kWrongProbesNeeded = 30;

struct Suspect {
  Variation variation;
  int wrong_probes = 0;  ///< Those on which it differs from the right answer.
};

struct Diagnosis {
  std::vector<Suspect> matches;  ///< Every form of every mistake that agreed on all probes.
  int probes = 0;
  bool finished = true;  ///< False if probing was stopped, in which case there are no matches.
};

/// `failing_input` is a valid input on which the program prints a wrong answer.
Diagnosis diagnose(const BuiltInProblem& problem, const std::string& failing_input, const Probe& probe);

}  // namespace sharklab::stress
