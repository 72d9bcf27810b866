// The reference's run of one input, and beside it, if wanted, the run of a mistake. Users read "frame" for a
// step, since many problems count steps or turns of their own.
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
  /// The user's program's, if it has one within the steps that were kept.
  [[nodiscard]] const Departure* departure() const;
  /// A departure takes the place of the mistake's run, unless that goes wrong sooner.
  [[nodiscard]] bool showsMistake() const;
  /// Whether the two runs have parted, and differ at this step in a way that may matter.
  [[nodiscard]] bool runsDifferAt(std::size_t step) const;
  /// The caption of `right` or of `mistaken`. If it hides that the runs differ, it also names a cell that
  /// does.
  [[nodiscard]] std::string captionOf(const Trace& run, std::size_t step) const;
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

/// The last step of the right run that brings a new grid, which is not empty. 0 if there is none.
std::size_t lastChange(const Replay& replay);

/// The frame's focus, or if that is empty, the nearest cell that is not.
Cell cellThatMatters(const Frame& frame);

}  // namespace sharklab::stress
