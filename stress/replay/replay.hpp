// The reference's run of one input, and beside it, if wanted, the run of a mistake.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stress/frames.hpp"
#include "stress/inspection.hpp"

namespace sharklab::stress {

struct Replay {
  const ProblemInfo* info = nullptr;
  std::string legend;  ///< In the user's language.
  std::string input;
  Trace right;
  std::optional<Variation> variation;    ///< Points into the problem.
  Trace mistaken;                        ///< With a variation, it has as many frames as `right`.
  std::optional<std::size_t> parting;    ///< The first step at which the two differ.
  std::optional<Inspection> inspection;  ///< For the replay of a counterexample.

  [[nodiscard]] std::size_t stepCount() const { return right.frames.size(); }
  /// The user's program's, if it has one within the steps that were kept. It is shown in place of a mistake.
  [[nodiscard]] const Departure* departure() const;
  /// The step of the departure, or else of the parting.
  [[nodiscard]] std::optional<std::size_t> firstDifference() const;
};

/// Throws InputError if the input is invalid.
Replay makeReplay(const BuiltInProblem& problem, std::string_view input, std::optional<Variation> variation);

/// The first variant of the mistake that goes wrong on this input, or its first if none does.
Variation variantThatShows(const BuiltInProblem& problem, std::string_view input, const Mistake& mistake);

/// An output within a sentence: with "/" for a line break, cut if it is long, and "(empty)" if it is that.
std::string inOneLine(const std::string& output);

/// A line on the answers, and on where the mistake first makes a difference.
std::string outcomeOf(const Replay& replay);

bool haveSameLabels(const Frame& one, const Frame& other);

/// The steps of the right run whose grid is not empty, and differs from that of the last such step.
std::vector<std::size_t> eventfulSteps(const Replay& replay);

/// The frame's focus, or if that is empty, the nearest cell that is not.
Cell cellThatMatters(const Frame& frame);

}  // namespace sharklab::stress
