// One guess at how a program keeps a part of the reference's state, and how a run bears it out.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "stress/follow/breakpoint.hpp"
#include "stress/follow/observe.hpp"
#include "stress/follow/view.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {

/// One part of the state, at one point of the rules.
struct Track {
  enum class When { kStart, kInPhase, kEnd };

  std::string_view name;
  Followed::Shape shape = Followed::Shape::kNumber;
  When when = When::kInPhase;
  std::string_view phase;

  auto operator<=>(const Track&) const = default;
};

/// What a track should hold at one step of one run.
struct Stop {
  std::size_t step = 0;
  const Followed* state = nullptr;
  const Followed* before = nullptr;  ///< At the last step that has it, or null.
  std::string_view last_phase;       ///< Of the last step that has changed it, for the end alone.
};

std::vector<Stop> stopsOf(const Track& track, const std::vector<Frame>& frames);

/// Whether every number in it is the program's own choice.
bool isAllCodes(const Stop& stop);

/// The program's number for each Followed::code, where that is known.
using Codes = std::array<std::optional<std::int64_t>, Followed::kMostCodes>;

struct Reading {
  View view;
  Breakpoint breakpoint;
  std::size_t skipped = 0;  ///< Arrivals before the first stop: 1 at the top of a loop.
  Codes codes;

  /// A run that has ended stays as it is. Nothing past the end of one that is not whole.
  [[nodiscard]] std::optional<runner::Moment> momentOf(std::size_t stop, const Observed& run,
                                                       const Arrivals& arrivals) const;
  /// In the program's own numbers. Nothing where anything would do.
  [[nodiscard]] std::optional<std::int64_t> translated(std::int64_t value) const;
  [[nodiscard]] bool agrees(const Followed& state, const std::vector<std::int64_t>& held) const;
  /// Whether the program holds a number that stands for no code, where a known code belongs.
  [[nodiscard]] bool holdsUnknownMark(const Followed& state, const std::vector<std::int64_t>& held) const;
  /// Like agrees(), taking each unknown code to be what is first held in its place.
  bool agreesOrLearns(const Followed& state, const std::vector<std::int64_t>& held);
};

/// Where a departure was seen, so that it can be looked for in another run.
struct DepartureSite {
  Reading reading;
  std::size_t stop = 0;
};

}  // namespace sharklab::stress
