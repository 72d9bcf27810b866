#include "stress/follow/track_matcher.hpp"

#include <boost/container_hash/hash.hpp>
#include <boost/math/distributions/hypergeometric.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

constexpr unsigned kLeastPassingRuns = 3;
/// The most that chance may explain of a variable's going wrong more often where the answer is wrong.
constexpr double kMostChance = 0.05;
/// Breakpoints that do this well, beside the best, are as likely to be the true one.
constexpr double kNearlyAsGood = 0.95;
/// The same for variables, by their evidence.
constexpr double kNearlyAsEvident = 0.9;

// On a quiet machine.
constexpr double kSecondsPerReading = 300e-9;
constexpr double kSecondsPerValueRead = 8e-9;

}  // namespace

template <class Agrees>
std::pair<std::size_t, bool> TrackMatcher::walk(const Reading& reading, std::size_t run,
                                                const Agrees& agrees) const {
  const std::size_t places = matcher_.variables[run][reading.view.values].size();
  for (std::size_t index = 0; index < stops_[run].size(); ++index) {
    const Stop& stop = stops_[run][index];
    matcher_.counted_seconds +=
        kSecondsPerReading + kSecondsPerValueRead * static_cast<double>(places + stop.state->values.size());
    const auto moment = reading.momentOf(index, matcher_.runs[run], matcher_.arrivals[run]);
    if (!moment || !agrees(stop, reading.view.read(matcher_.variables[run], *moment, stop.state->rows,
                                                   stop.state->columns))) {
      return {index, moment.has_value()};
    }
  }
  return {stops_[run].size(), false};
}

TrackMatcher::TrackMatcher(const Matcher& matcher, const Track& track) : matcher_(matcher), track_(track) {
  for (const Observed& run : matcher.runs) {
    stops_.push_back(stopsOf(track, run.frames));
    is_eventful_.push_back(std::ranges::any_of(stops_.back(), [](const Stop& stop) {
      return stop.before == nullptr || stop.before->values != stop.state->values;
    }));
  }
  chooseBreakpoints();
}

std::optional<Match> TrackMatcher::match(const View& view) const {
  std::vector<Match> tried;
  for (Reading reading : breakpoints_) {
    reading.view = view;
    if (learnCodes(reading)) {
      tried.push_back(compare(reading));
    }
  }
  const auto total = [](const Match& match) {
    return std::accumulate(match.agreeing.begin(), match.agreeing.end(), 0.0);
  };
  if (tried.empty()) {
    return std::nullopt;
  }
  const double best = total(std::ranges::max(tried, {}, total));
  Match& kindest = *std::ranges::max_element(tried, {}, [&](const Match& match) {
    return std::tuple(total(match) >= kNearlyAsGood * best, !match.departs[0], match.agreeing[0],
                      total(match));
  });
  kindest.evidence = evidenceFor(kindest);
  return std::move(kindest);
}

const Match* TrackMatcher::convincingAmong(const std::vector<Match>& rivals) const {
  if (rivals.empty()) {
    return nullptr;
  }
  const std::size_t most = std::ranges::max(rivals, {}, &Match::evidence).evidence;
  const Match& best = *std::ranges::max_element(rivals, {}, [&](const Match& match) {
    return std::tuple(match.evidence >= kNearlyAsEvident * most, !match.departs[0], match.agreeing[0],
                      -std::ranges::count(match.departs, true), -changesTo(match.reading.view));
  });
  return isConvincing(best) ? &best : nullptr;
}

bool TrackMatcher::vouchesFor(std::string_view phase) const {
  return stops_[0].empty() || stops_[0][0].last_phase.empty() || stops_[0][0].last_phase == phase;
}

std::ptrdiff_t TrackMatcher::changesTo(const View& view) const {
  std::ptrdiff_t changes = 0;
  for (const Variables& variables : matcher_.variables) {
    for (const auto& [indices, place] : variables[view.values]) {
      changes += std::ssize(place->changes);
    }
  }
  return changes;
}

void TrackMatcher::chooseBreakpoints() {
  if (track_.when == Track::When::kEnd) {
    breakpoints_.emplace_back();
    return;
  }
  std::map<std::pair<Breakpoint, std::size_t>, std::size_t> fitting;
  std::size_t passing = 0;
  for (std::size_t run = 0; run < stops_.size(); ++run) {
    if (matcher_.runs[run].failed || !matcher_.runs[run].is_whole || stops_[run].empty()) {
      continue;
    }
    ++passing;
    for (const auto& [breakpoint, moments] : matcher_.arrivals[run].all()) {
      const std::ptrdiff_t extra = std::ssize(moments) - std::ssize(stops_[run]);
      const bool is_start = track_.when == Track::When::kStart;
      fitting[{breakpoint, 0}] += is_start || extra == 0 || extra == 1 ? 1 : 0;
      fitting[{breakpoint, 1}] += !is_start && (extra == 0 || extra == 1) ? 1 : 0;
    }
  }
  for (const auto& [place, count] : fitting) {
    if (2 * count > passing) {
      breakpoints_.push_back({.breakpoint = place.first, .skipped = place.second});
    }
  }
}

bool TrackMatcher::learnCodes(Reading& reading) const {
  constexpr int kHopelessLead = 7;
  constexpr int kWorthOfAgreeing = 4;
  std::array<std::map<std::int64_t, int>, Followed::kMostCodes> votes;
  int lead = 0;
  for (std::size_t run = 0; run < stops_.size(); ++run) {
    if (matcher_.runs[run].failed || !is_eventful_[run]) {
      continue;
    }
    reading.codes = {};
    const auto [agreeing, departs] = walk(reading, run, [&](const Stop& stop, const auto& held) {
      return reading.agreesOrLearns(*stop.state, held);
    });
    lead += departs ? 1 : -kWorthOfAgreeing;
    if (lead >= kHopelessLead) {
      return false;
    }
    for (std::size_t code = 0; code < votes.size(); ++code) {
      if (reading.codes[code]) {
        ++votes[code][*reading.codes[code]];
      }
    }
  }
  for (std::size_t code = 0; code < votes.size(); ++code) {
    const auto most = std::ranges::max_element(votes[code], {}, [](const auto& vote) { return vote.second; });
    reading.codes[code] =
        most != votes[code].end() && most->second > 1 ? std::optional(most->first) : std::nullopt;
  }
  return lead <= 0;
}

std::optional<std::size_t> TrackMatcher::changeOf(const Reading& reading, const Stop& stop) {
  std::size_t hash = 0;
  bool changes = false;
  for (std::size_t index = 0; index < stop.state->values.size(); ++index) {
    const bool had_it = stop.before != nullptr && index < stop.before->values.size();
    const auto before =
        had_it ? reading.translated(stop.before->values[index]) : std::optional<std::int64_t>(0);
    const auto now = reading.translated(stop.state->values[index]);
    changes = changes || (before && now && *before != *now);
    boost::hash_combine(hash, std::pair(before.value_or(0), now.value_or(0)));
  }
  return changes ? std::optional(hash) : std::nullopt;
}

Match TrackMatcher::compare(const Reading& reading) const {
  Match match{track_, reading};
  for (std::size_t run = 0; run < stops_.size(); ++run) {
    const auto [agreeing, departs] = walk(
        reading, run, [&](const Stop& stop, const auto& held) { return reading.agrees(*stop.state, held); });
    match.agreeing.push_back(agreeing);
    match.departs.push_back(departs);
  }
  return match;
}

std::size_t TrackMatcher::evidenceFor(const Match& match) const {
  std::set<std::optional<std::size_t>> changes{std::nullopt};
  for (std::size_t run = 0; run < stops_.size(); ++run) {
    for (const Stop& stop : std::span(stops_[run]).first(match.agreeing[run])) {
      if (vouchesFor(stop.last_phase)) {
        changes.insert(changeOf(match.reading, stop));
      }
    }
  }
  return changes.size() - 1;
}

std::vector<std::int64_t> TrackMatcher::heldAtDeparture(const Match& match) const {
  const Followed& state = *stops_[0][match.agreeing[0]].state;
  const runner::Moment moment =
      match.reading.momentOf(match.agreeing[0], matcher_.runs[0], matcher_.arrivals[0]).value();
  return match.reading.view.read(matcher_.variables[0], moment, state.rows, state.columns);
}

bool TrackMatcher::looksLikeAnotherPart(const Match& match) const {
  const Stop& stop = stops_[0][match.agreeing[0]];
  const Observed& shrunk = matcher_.runs[0];
  const std::vector<std::int64_t> held = heldAtDeparture(match);
  const auto likeness = [&](const Followed& state) {
    int alike = 0;
    for (std::size_t index = 0; index < held.size() && state.values.size() == held.size(); ++index) {
      const std::optional<std::int64_t> value = match.reading.translated(state.values[index]);
      alike += !value ? 0 : (*value == held[index] ? 1 : -1);
    }
    return alike;
  };
  return held.size() > 1 &&
         std::ranges::any_of(shrunk.frames[stop.step].followed, [&](const Followed& other) {
           return likeness(other) > std::max(1, likeness(*stop.state));
         });
}

bool TrackMatcher::isConvincing(const Match& match) const {
  std::array<unsigned, 2> runs{};  // By whether they failed.
  std::array<unsigned, 2> departing{};
  for (std::size_t run = 0; run < stops_.size(); ++run) {
    const Observed& observed = matcher_.runs[run];
    const bool is_informative = std::ranges::any_of(
        stops_[run], [&](const Stop& stop) { return changeOf(match.reading, stop).has_value(); });
    if (match.departs[run] || (is_informative && (observed.is_whole || !observed.failed))) {
      ++runs[observed.failed ? 1 : 0];
      departing[observed.failed ? 1 : 0] += match.departs[run] ? 1 : 0;
    }
  }
  // A variable that fits small cases by accident differs in about as many passing runs as it fits changes.
  if (match.evidence < kLeastEvidence + (match.holds_input ? 0 : departing[0]) ||
      runs[0] - departing[0] < kLeastPassingRuns) {
    return false;
  }
  if (!match.departs[0]) {
    return 2 * departing[0] <= runs[0];
  }
  if (!match.holds_input && looksLikeAnotherPart(match)) {
    return false;
  }
  // A program may tell apart what the rules do not, in cases that the passing runs never reach.
  if (std::ranges::all_of(stops_ | std::views::join, isAllCodes) &&
      match.reading.holdsUnknownMark(*stops_[0][match.agreeing[0]].state, heldAtDeparture(match))) {
    return false;
  }
  const boost::math::hypergeometric by_chance(departing[0] + departing[1], runs[1], runs[0] + runs[1]);
  const bool is_chance = departing[0] > 0 && (departing[1] <= support(by_chance).first ||
                                              cdf(complement(by_chance, departing[1] - 1)) > kMostChance);
  return 2 * departing[1] >= runs[1] && !is_chance;
}

}  // namespace sharklab::stress
