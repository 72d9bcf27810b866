#include "stress/follow/matcher.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "stress/follow/track_matcher.hpp"

namespace sharklab::stress {
namespace {

/// With less of the evidence that another phase gives, a variable fits its own phase by accident.
constexpr double kOutdone = 0.2;
/// With this much of its evidence, another part of the state could be what a variable means.
constexpr double kAmbiguous = 0.75;

std::set<Track> tracksOf(std::span<const Observed> runs) {
  std::set<Track> tracks;
  for (const Observed& run : runs) {
    for (const Frame& frame : run.frames) {
      for (const Followed& state : frame.followed) {
        if (!frame.phase.empty()) {
          tracks.insert({state.name, state.shape, Track::When::kInPhase, frame.phase});
        }
        tracks.insert({state.name, state.shape, Track::When::kStart});
        // A number that is wrong only at the end is just the wrong answer again.
        if (state.shape != Followed::Shape::kNumber) {
          tracks.insert({state.name, state.shape, Track::When::kEnd});
        }
      }
    }
  }
  return tracks;
}

/// For one part's matches, in the order of their tracks. The variable that follows the steps may run past the
/// end, which leaves that to a look-alike: a snake's tail is where its head is, until it eats.
bool endsWithAnotherVariable(const std::vector<Match>& found) {
  bool has_steps = false;
  for (const Match& match : found) {
    if (match.track.when == Track::When::kInPhase) {
      if (match.reading.view.values == found.back().reading.view.values) {
        return false;
      }
      has_steps = true;
    }
  }
  return has_steps;
}

/// For all tracks of one name.
class PartMatcher {
 public:
  PartMatcher(const Matcher& matcher, const std::vector<Track>& tracks)
      : name_(tracks.front().name), views_(viewsOf(tracks.front().shape, matcher.variables)) {
    for (const Track& track : tracks) {
      if (track.when == Track::When::kInPhase) {
        phases_.emplace_back(matcher, track);
      } else {
        (track.when == Track::When::kStart ? start_ : end_).emplace(matcher, track);
      }
    }
  }

  [[nodiscard]] std::string_view name() const { return name_; }
  /// The most that was found for a variable, convincing or not.
  [[nodiscard]] std::size_t evidenceOf(const Selector& variable) const {
    return evidence_.contains(variable) ? evidence_.at(variable) : 0;
  }

  /// Nothing if the part is followed already, or if time runs out before all views have had their turn.
  std::vector<Match> matches(bool of_records, const std::function<bool()>& has_time) {
    if (most_evidence_ >= kLeastEvidence) {
      return {};
    }
    Rivals rivals;
    for (const View& view : views_) {
      if (!has_time()) {
        return {};
      }
      if (view.placing.has_value() == of_records) {
        tryView(view, rivals);
      }
    }
    std::vector<Match> found;
    for (const auto& [track, tried] : rivals) {
      const Match* best = track->convincingAmong(tried);
      if (best != nullptr &&
          (best->track.when == Track::When::kStart || best->evidence >= kOutdone * most_evidence_)) {
        found.push_back(*best);
      }
    }
    std::ranges::sort(found, {}, &Match::track);
    if (endsWithAnotherVariable(found)) {
      found.pop_back();
    }
    return found;
  }

 private:
  using Rivals = std::map<const TrackMatcher*, std::vector<Match>>;

  void tryView(const View& view, Rivals& rivals) {
    std::vector<Match*> added;
    const auto add = [&](const TrackMatcher& track, std::size_t known) -> std::size_t {
      std::optional<Match> match = track.match(view);
      if (!match) {
        return 0;
      }
      match->evidence += known;
      return added.emplace_back(&rivals[&track].emplace_back(std::move(*match)))->evidence;
    };
    std::size_t evidence = 0;
    std::size_t for_end = 0;
    for (const TrackMatcher& phase : phases_) {
      const std::size_t own = add(phase, 0);
      evidence = std::max(evidence, own);
      for_end = end_ && end_->vouchesFor(phase.phase()) ? std::max(for_end, own) : for_end;
    }
    most_evidence_ = std::max(most_evidence_, evidence);
    // The end shows few changes, so what the phases say of the variable counts there too.
    if (end_ && (evidence >= kLeastEvidence || !view.placing)) {
      evidence = std::max(evidence, add(*end_, for_end));
    }
    evidence_[view.values] = std::max(evidence_[view.values], evidence);
    if (start_ && evidence > 1 && add(*start_, 0) >= kLeastEvidence &&
        std::ranges::count(added.back()->departs, true) == 0) {
      for (Match* match : added) {
        match->holds_input = true;
      }
    }
  }

  std::string_view name_;
  std::map<Selector, std::size_t> evidence_;
  std::vector<View> views_;
  std::vector<TrackMatcher> phases_;
  std::optional<TrackMatcher> start_;
  std::optional<TrackMatcher> end_;
  std::size_t most_evidence_ = 0;
};

}  // namespace

Matcher::Matcher(std::span<const Observed> observed) : runs(observed) {
  for (const Observed& run : runs) {
    variables.emplace_back(run.recording);
    arrivals.emplace_back(run.recording);
  }
}

std::vector<Match> Matcher::matches(double seconds) const {
  std::map<std::string_view, std::vector<Track>> parts;
  for (const Track& track : tracksOf(runs)) {
    parts[track.name].push_back(track);
  }
  std::vector<PartMatcher> waiting;
  waiting.reserve(parts.size());
  for (const auto& [name, tracks] : parts) {
    waiting.emplace_back(*this, tracks);
  }
  std::vector<Match> found;
  // Lists of records give many views, so they are tried last, and only for what nothing else follows.
  for (const bool of_records : {false, true}) {
    for (PartMatcher& part : waiting) {
      std::ranges::move(part.matches(of_records, [&] { return counted_seconds < seconds; }),
                        std::back_inserter(found));
    }
  }
  // In small cases a shark's size is often its number too, so a variable stands only for what it fits best.
  // To be found wrong, it must fit that clearly best.
  std::erase_if(found, [&](const Match& match) {
    std::size_t own = 0;
    std::size_t other = 0;
    for (const PartMatcher& part : waiting) {
      std::size_t& most = part.name() == match.track.name ? own : other;
      most = std::max(most, part.evidenceOf(match.reading.view.values));
    }
    return match.departs[0] ? other >= kAmbiguous * own : other > own;
  });
  // Only now, so that no look-alike takes the place of a variable whose values cannot be shown. If it goes
  // wrong, no other can be called the first to.
  const auto is_unrecorded = [&](const Match& match) {
    return !match.reading.view.isRecordedIn(variables[0]) ||
           std::ranges::count(match.reading.codes, kUnrecorded) > 0;
  };
  const bool hides_first = std::ranges::any_of(
      found, [&](const Match& match) { return match.departs[0] && is_unrecorded(match); });
  std::erase_if(
      found, [&](const Match& match) { return is_unrecorded(match) || (hides_first && match.departs[0]); });
  std::ranges::stable_sort(found, std::greater(), &Match::evidence);
  return found;
}

}  // namespace sharklab::stress
