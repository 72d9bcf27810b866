#include "stress/follow/reading.hpp"

#include <algorithm>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

std::optional<std::size_t> codeIn(std::int64_t value) {
  return value > Followed::kAnything && value < Followed::code(Followed::kMostCodes)
             ? std::optional<std::size_t>(value - Followed::code(0))
             : std::nullopt;
}

}  // namespace

std::vector<Stop> stopsOf(const Track& track, const std::vector<Frame>& frames) {
  std::vector<Stop> stops;
  const Followed* before = nullptr;
  std::string_view last_phase;
  for (std::size_t step = 0; step < frames.size(); ++step) {
    const Frame& frame = frames[step];
    const auto state = std::ranges::find(frame.followed, track.name, &Followed::name);
    if (state == frame.followed.end()) {
      continue;
    }
    if (track.when == Track::When::kEnd) {
      last_phase = before != nullptr && before->values != state->values ? frame.phase : last_phase;
      stops = {{step, &*state, stops.empty() ? nullptr : (stops[0].before ? stops[0].before : before),
                last_phase}};
    } else if (track.when == Track::When::kStart ? step == 0 : frame.phase == track.phase) {
      stops.push_back({step, &*state, before});
    }
    before = &*state;
  }
  return stops;
}

bool isAllCodes(const Stop& stop) {
  return std::ranges::all_of(
      stop.state->values, [](std::int64_t value) { return value == Followed::kAnything || codeIn(value); });
}

std::optional<runner::Moment> Reading::momentOf(std::size_t stop, const Observed& run,
                                                const Arrivals& arrivals) const {
  const std::vector<runner::Moment>& moments = arrivals.at(breakpoint);
  if (stop + skipped < moments.size()) {
    return moments[stop + skipped];
  }
  return run.is_whole ? std::optional(run.recording.end()) : std::nullopt;
}

std::optional<std::int64_t> Reading::translated(std::int64_t value) const {
  if (const std::optional<std::size_t> code = codeIn(value)) {
    return codes[*code];
  }
  return value == Followed::kAnything ? std::nullopt : std::optional(value + view.excess);
}

bool Reading::agrees(const Followed& state, const std::vector<std::int64_t>& held) const {
  return std::ranges::equal(state.values, held, [&](std::int64_t value, std::int64_t own) {
    return translated(value).value_or(own) == own;
  });
}

bool Reading::holdsUnknownMark(const Followed& state, const std::vector<std::int64_t>& held) const {
  return !std::ranges::equal(state.values, held, [&](std::int64_t value, std::int64_t own) {
    return !translated(value) || std::ranges::count(codes, own) > 0;
  });
}

bool Reading::agreesOrLearns(const Followed& state, const std::vector<std::int64_t>& held) {
  const Codes known = codes;
  for (std::size_t index = 0; index < held.size(); ++index) {
    if (const std::optional<std::size_t> code = codeIn(state.values[index]); code && !codes[*code]) {
      codes[*code] = held[index];
    }
  }
  if (agrees(state, held)) {
    return true;
  }
  codes = known;
  return false;
}

}  // namespace sharklab::stress
