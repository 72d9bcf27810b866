// Inputs at the edge of where a mistake shows. That is where it parts from a fault that is only much like it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "stress/problem.hpp"

namespace sharklab::stress {

/// Descends from `failing_input` to an input on which the mistake still shows, with inner quantities as low
/// as a bounded search can get them.
std::string mildestFailure(const BuiltInProblem& problem, Variation variation,
                           const std::string& failing_input, const std::function<bool()>& should_stop);

/// For each inner quantity, the input with its lowest value on which the mistake shows, and the one next
/// below on which it does not. They come from a bounded walk of single changes from `failing_input`. Unlike
/// shrinking, it may add something, such as a nearer target, and raise one quantity to lower another.
std::vector<std::string> inputsAtThresholds(const BuiltInProblem& problem, Variation variation,
                                            const std::string& failing_input,
                                            const std::function<bool()>& should_stop);

/// A few single changes of `failing_input` that keep all its events, and on which the mistake does not show.
std::vector<std::string> nearMisses(const BuiltInProblem& problem, Variation variation,
                                    const std::string& failing_input);

}  // namespace sharklab::stress
