// Tries views on one track, and judges whether the best of them is to be believed.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "stress/follow/matcher.hpp"

namespace sharklab::stress {

/// Of different changes that a variable must be seen to follow.
inline constexpr std::size_t kLeastEvidence = 6;

class TrackMatcher {
 public:
  TrackMatcher(const Matcher& matcher, const Track& track);
  /// Of the breakpoints that suit the view about equally, the one that finds the least fault with the shrunk
  /// case: a state that is right at any of them is not held against the program.
  [[nodiscard]] std::optional<Match> match(const View& view) const;
  /// Small cases fit many variables in part, so only the one that fits best is believed. Among equals, that
  /// is the one that finds the least fault, and then the one that changes least, which a temporary does not.
  [[nodiscard]] const Match* convincingAmong(const std::vector<Match>& rivals) const;
  [[nodiscard]] std::string_view phase() const { return track_.phase; }

  /// A variable that follows one phase may never be told of the next. So to hold it to the end of the shrunk
  /// case takes evidence from the phase that has the last word there.
  [[nodiscard]] bool vouchesFor(std::string_view phase) const;

 private:
  [[nodiscard]] std::ptrdiff_t changesTo(const View& view) const;
  /// Those that most passing runs reach about once for each stop.
  void chooseBreakpoints();
  /// Calls `agrees` with each stop and what is held there, until it returns false. Returns how often it did
  /// not, and whether it did.
  template <class Agrees>
  std::pair<std::size_t, bool> walk(const Reading& reading, std::size_t run, const Agrees& agrees) const;
  /// By a vote of the passing runs. Returns false, and early, if nearly all of them differ.
  bool learnCodes(Reading& reading) const;
  /// Nothing if the program need not change anything for this stop.
  static std::optional<std::size_t> changeOf(const Reading& reading, const Stop& stop);
  [[nodiscard]] Match compare(const Reading& reading) const;
  [[nodiscard]] std::size_t evidenceFor(const Match& match) const;
  /// Requires that the match departs in the shrunk case.
  [[nodiscard]] std::vector<std::int64_t> heldAtDeparture(const Match& match) const;
  /// A fault can make a variable mimic another part of the state for a while. Where it stops doing so, it is
  /// more like the part that it is meant to be.
  [[nodiscard]] bool looksLikeAnotherPart(const Match& match) const;
  /// A right program may put off an update, so a difference counts only if it goes with the failure.
  [[nodiscard]] bool isConvincing(const Match& match) const;

  const Matcher& matcher_;
  Track track_;
  std::vector<std::vector<Stop>> stops_;  ///< By run.
  std::vector<bool> is_eventful_;         ///< By run: whether the state changes in it.
  std::vector<Reading> breakpoints_;      ///< Without views.
};

}  // namespace sharklab::stress
