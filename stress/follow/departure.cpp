#include "stress/follow/departure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;
using Shape = Followed::Shape;

/// Each state is a few copies of a board on the page.
constexpr std::size_t kMostValuesShown = 500'000;

Cell cellAt(const Followed& state, std::size_t index) {
  return {static_cast<int>(index) / state.columns, static_cast<int>(index) % state.columns};
}

/// What the value was at the step before, if that is known.
std::optional<std::int64_t> valueBefore(const Reading& reading, const Stop& stop, std::size_t index) {
  return stop.before != nullptr && index < stop.before->values.size()
             ? reading.translated(stop.before->values[index])
             : std::nullopt;
}

/// One value that differs in the shrunk case.
struct WrongValue {
  const Match* match;
  Stop stop;
  Moment seen_at;
  std::size_t index;
  const runner::Change* written;  ///< Null if it has only stayed as it was.
  bool is_cleared;

  /// A board that is cleared and filled anew goes wrong where it is filled.
  [[nodiscard]] auto precedence() const {
    return std::tuple(match->track.when == Track::When::kEnd, stop.step, written == nullptr, is_cleared,
                      written == nullptr ? 0 : written->moment);
  }
};

class Follower {
 public:
  Follower(std::span<const Observed> runs, double seconds)
      : matcher_(runs), matches_(matcher_.matches(seconds)) {}

  [[nodiscard]] Following follow() const {
    std::vector<WrongValue> wrong;
    for (const Match& match : matches_) {
      if (match.departs[0]) {
        addWrongValues(match, wrong);
      }
    }
    Following following;
    const auto first = std::ranges::min_element(wrong, {}, &WrongValue::precedence);
    if (first != wrong.end()) {
      following.departure = describe(*first);
      following.moment = first->written == nullptr ? first->seen_at : first->written->moment;
      following.steps = stepsOf(*first->match);
      following.last_right = lastRightBefore(*first);
      const std::vector<Moment>& passes = matcher_.arrivals[0].at(first->match->reading.landmark);
      if (!passes.empty() && passes.size() <= first->match->agreeing[0]) {
        following.last_pass = passes.back();
      }
      addStates(*first->match, following);
    }
    for (const Shape shape : {Shape::kBoard, Shape::kList, Shape::kCoordinate, Shape::kNumber}) {
      for (const Match& match : matches_) {
        if (match.track.shape == shape && match.track.when != Track::When::kEnd) {
          addStates(match, following);
        }
      }
    }
    return following;
  }

 private:
  [[nodiscard]] std::vector<Stop> stops(const Match& match, std::size_t run) const {
    return stopsOf(match.track, matcher_.runs[run].frames);
  }
  [[nodiscard]] std::optional<Moment> momentOf(const Match& match, std::size_t run, std::size_t stop) const {
    return match.reading.momentOf(stop, matcher_.runs[run], matcher_.arrivals[run]);
  }

  [[nodiscard]] OwnState stateOf(const Match& match, const Followed& state, Moment moment) const {
    const View& view = match.reading.view;
    OwnState own{view.spelled("r", state.shape == Shape::kBoard ? "c" : "i"),
                 std::string(state.name),
                 state.shape,
                 state.rows,
                 state.columns,
                 view.first_index};
    const std::int64_t digits = view.digitsExcess();
    const std::vector<std::int64_t> held =
        view.read(matcher_.variables[0], moment, state.rows, state.columns);
    for (std::size_t index = 0; index < held.size(); ++index) {
      own.expected.push_back(match.reading.translated(state.values[index]).value_or(held[index]) - digits);
      own.actual.push_back(held[index] - digits);
    }
    return own;
  }

  void addStates(const Match& match, Following& following) const {
    const std::vector<Stop> all = stops(match, 0);
    std::size_t values = 0;
    for (std::size_t index = 0; index < all.size() && values < kMostValuesShown; ++index) {
      const std::optional<Moment> moment = momentOf(match, 0, index);
      if (!moment) {
        return;
      }
      std::vector<OwnState>& states = following.states[all[index].step];
      if (std::ranges::count(states, match.track.name, &OwnState::meaning) == 0) {
        values += states.emplace_back(stateOf(match, *all[index].state, *moment)).actual.size();
      }
    }
  }

  void addWrongValues(const Match& match, std::vector<WrongValue>& wrong) const {
    const Reading& reading = match.reading;
    const Stop stop = stops(match, 0)[match.agreeing[0]];
    const Moment moment = momentOf(match, 0, match.agreeing[0]).value();
    const Moment since = match.agreeing[0] == 0 ? 0 : momentOf(match, 0, match.agreeing[0] - 1).value();
    const std::vector<Stop> start =
        stopsOf({match.track.name, match.track.shape, Track::When::kStart}, matcher_.runs[0].frames);
    const std::vector<std::int64_t> held =
        reading.view.read(matcher_.variables[0], moment, stop.state->rows, stop.state->columns);
    for (std::size_t index = 0; index < held.size(); ++index) {
      if (reading.translated(stop.state->values[index]).value_or(held[index]) == held[index]) {
        continue;
      }
      const runner::Change* last =
          reading.view.lastChange(matcher_.variables[0], moment, cellAt(*stop.state, index));
      // What the input put there was right when it was written.
      const bool is_from_input = match.agreeing[0] == 0 && match.track.when != Track::When::kStart &&
                                 !start.empty() &&
                                 valueBefore(reading, {.before = start[0].state}, index) == held[index];
      const bool is_written = last != nullptr && last->moment > since && !is_from_input &&
                              valueBefore(reading, stop, index) != held[index];
      wrong.push_back({&match, stop, moment, index, is_written ? last : nullptr, held[index] == 0});
    }
  }

  /// The line that most often makes a change like the missing one, in steps that go right. 0 if none does.
  [[nodiscard]] int usualWriter(const WrongValue& wrong) const {
    const Match& match = *wrong.match;
    const auto direction = [&](const Stop& stop, std::size_t index) {
      const auto now = match.reading.translated(stop.state->values[index]);
      return now ? *now <=> valueBefore(match.reading, stop, index).value_or(0) : std::strong_ordering::equal;
    };
    std::map<int, std::pair<int, int>> votes;  // For a change in the same direction, and for any.
    for (std::size_t run = 0; run < matcher_.runs.size(); ++run) {
      const std::vector<Stop> all = stops(match, run);
      for (std::size_t number = 0; number < match.agreeing[run]; ++number) {
        const Stop& stop = all[number];
        for (std::size_t index = 0; index < stop.state->values.size(); ++index) {
          const runner::Change* last = match.reading.view.lastChange(
              matcher_.variables[run], momentOf(match, run, number).value(), cellAt(*stop.state, index));
          if (last != nullptr && std::is_neq(direction(stop, index))) {
            auto& [alike, any] = votes[matcher_.runs[run].recording.writerOf(*last)];
            alike += direction(stop, index) == direction(wrong.stop, wrong.index) ? 1 : 0;
            ++any;
          }
        }
      }
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return most == votes.end() || most->second.first == 0 ? 0 : most->first;
  }

  [[nodiscard]] std::string sentenceOf(const WrongValue& wrong, const Departure& departure) const {
    const Track::When when = wrong.match->track.when;
    const std::int64_t actual = departure.state.actual[wrong.index];
    const std::int64_t expected = departure.state.expected[wrong.index];
    const std::string place =
        wrong.match->reading.view.placing
            ? tr("`{}` at ({})", departure.place, fmt::to_string(fmt::join(departure.cell, ",")))
            : fmt::format("`{}`", departure.place);
    std::string sentence;
    if (when == Track::When::kStart) {
      sentence = tr("After reading the input, your {} is {} and should be {}.", place, actual, expected);
    } else if (when != Track::When::kInPhase) {
      sentence = tr("At the end, your {} is {} and should be {}.", place, actual, expected);
    } else if (wrong.seen_at == matcher_.runs[0].recording.end() && wrong.written == nullptr) {
      sentence = tr("When your program ends, {} is {}. After step {} it should be {}.", place, actual,
                    departure.step, expected);
    } else {
      sentence =
          tr("After step {}, your {} is {} and should be {}.", departure.step, place, actual, expected);
    }
    if (departure.line == 0) {
      return sentence;
    }
    return sentence + ' ' +
           (departure.wrote ? tr("Line {} wrote it.", departure.line)
                            : tr("Line {} usually changes it, but did not this time.", departure.line));
  }

  [[nodiscard]] Departure describe(const WrongValue& wrong) const {
    const Reading& reading = wrong.match->reading;
    const Followed& state = *wrong.stop.state;
    const Cell cell = cellAt(state, wrong.index) + Cell{reading.view.first_index, reading.view.first_index};
    Departure departure{.step = wrong.stop.step,
                        .state = stateOf(*wrong.match, state, wrong.seen_at),
                        .index = wrong.index,
                        .variable = reading.view.values.variable,
                        .place = reading.view.spelled(std::to_string(cell.row), std::to_string(cell.column)),
                        .line = wrong.written == nullptr
                                    ? usualWriter(wrong)
                                    : matcher_.runs[0].recording.writerOf(*wrong.written),
                        .wrote = wrong.written != nullptr,
                        .sighting = std::make_shared<Sighting>(Sighting{reading, wrong.match->agreeing[0]})};
    if (state.shape == Shape::kBoard) {
      departure.cell = {cell.row, cell.column};
    } else if (state.shape == Shape::kList) {
      departure.cell = {cell.column};
    }
    departure.sentence = sentenceOf(wrong, departure);
    return departure;
  }

  /// The last moment at which any variable was seen to be right at an earlier step.
  [[nodiscard]] Moment lastRightBefore(const WrongValue& wrong) const {
    const Moment limit = wrong.written == nullptr ? wrong.seen_at : wrong.written->moment;
    Moment last = 0;
    for (const Match& match : matches_) {
      const std::vector<Stop> all = stops(match, 0);
      for (std::size_t stop = 0; stop < match.agreeing[0] && all[stop].step < wrong.stop.step; ++stop) {
        const Moment moment = momentOf(match, 0, stop).value();
        last = moment < limit ? std::max(last, moment) : last;
      }
    }
    return last;
  }

  [[nodiscard]] std::vector<Stretch> stepsOf(const Match& match) const {
    std::vector<Stretch> steps;
    for (std::size_t run = 0; run < matcher_.runs.size(); ++run) {
      Moment begin = 0;
      for (std::size_t stop = 0; stop < match.agreeing[run] + (match.departs[run] ? 1 : 0); ++stop) {
        const Moment end = momentOf(match, run, stop).value();
        const Stretch step{&matcher_.runs[run].recording, std::exchange(begin, end), end,
                           stop == match.agreeing[run]};
        steps.insert(run == 0 && step.failed ? steps.begin() : steps.end(), step);
      }
    }
    return steps;
  }

  Matcher matcher_;
  std::vector<Match> matches_;
};

}  // namespace

Following followState(std::span<const Observed> runs, double seconds) {
  return Follower(runs, seconds).follow();
}

}  // namespace sharklab::stress
