#include "stress/follow/departure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "stress/follow/presence.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {
namespace {

using runner::Moment;
using Shape = Followed::Shape;

/// Each state is a few copies of a board on the page.
constexpr std::size_t kMostValuesShown = 500'000;
constexpr std::size_t kMostChangesTold = 5;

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
  std::optional<Moment> written;  ///< Nothing if it has only stayed as it was, or is gone.
  bool is_cleared;

  /// A board that is cleared and filled anew goes wrong where it is filled.
  [[nodiscard]] auto precedence() const {
    return std::tuple(match->track.when == Track::When::kEnd, stop.step, !written, is_cleared, written);
  }
};

class Follower {
 public:
  Follower(std::span<const Observed> runs, double seconds)
      : matcher_(runs), presence_(runs), matches_(matcher_.matches(seconds)) {}

  [[nodiscard]] Following follow() const {
    std::vector<WrongValue> wrong;
    for (const Match& match : matches_) {
      // Where a program stops early, or leaves a local behind, a few last numbers differ and mean nothing.
      if (match.departs[0] && (match.track.when != Track::When::kEnd || match.track.shape == Shape::kBoard)) {
        addWrongValues(match, wrong);
      }
    }
    Following following;
    const auto first = std::ranges::min_element(wrong, {}, &WrongValue::precedence);
    if (first != wrong.end()) {
      following.departure = describe(*first);
      following.moment = first->written.value_or(first->seen_at);
      following.steps = stepsOf(*first->match);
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

  [[nodiscard]] Holding holdingOf(const View& view, Cell cell, const runner::ValueChange& held) const {
    return held.value != 0 || view.placing ? Holding::kValue
                                           : presence_.ofZeroAt(view.placeOf(cell), held.moment);
  }

  [[nodiscard]] std::string textOf(const View& view, Cell cell, const runner::ValueChange& held) const {
    const Holding holding = holdingOf(view, cell, held);
    if (holding == Holding::kValue) {
      return std::to_string(held.value - view.digitsExcess());
    }
    return holding == Holding::kNothing ? tr("missing") : tr("0 or missing");
  }

  [[nodiscard]] VariableState stateOf(const Match& match, const Followed& state, Moment moment) const {
    const View& view = match.reading.view;
    const std::string variable = view.spelled("r", state.shape == Shape::kBoard ? "c" : "i");
    VariableState own{view.placing ? fmt::format("sum({})", variable) : variable,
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
      if (holdingOf(view, cellAt(state, index), {moment, held[index]}) != Holding::kValue) {
        own.missing.insert(index);
      }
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
      std::vector<VariableState>& states = following.states[all[index].step];
      if (std::ranges::count(states, match.track.name, &VariableState::meaning) == 0) {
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
      const Cell cell = cellAt(*stop.state, index);
      const std::vector<runner::ValueChange> changes =
          reading.view.changesOf(matcher_.variables[0], moment, cell);
      // What the input put there was right when it was written.
      const bool is_from_input = match.agreeing[0] == 0 && match.track.when != Track::When::kStart &&
                                 !start.empty() &&
                                 valueBefore(reading, {.before = start[0].state}, index) == held[index];
      // What is wrong at the end may have been right when it was written.
      const bool is_written = match.track.when != Track::When::kEnd && !changes.empty() &&
                              changes.back().moment > since && !is_from_input &&
                              valueBefore(reading, stop, index) != held[index] &&
                              holdingOf(reading.view, cell, {moment, held[index]}) == Holding::kValue;
      wrong.push_back({&match, stop, moment, index,
                       is_written ? std::optional(changes.back().moment) : std::nullopt, held[index] == 0});
    }
  }

  /// The trace cannot tell which line should have changed a value, only which ones did.
  [[nodiscard]] std::string historyOf(const WrongValue& wrong) const {
    const View& view = wrong.match->reading.view;
    const Cell cell = cellAt(*wrong.stop.state, wrong.index);
    std::vector<std::string> told;
    for (const runner::ValueChange& change : view.changesOf(matcher_.variables[0], wrong.seen_at, cell)) {
      if (const int line = matcher_.runs[0].recording.writerOf(change); line != 0) {
        told.push_back(tr("line {} made it {}", line, textOf(view, cell, change)));
      }
    }
    if (told.empty()) {
      return "";
    }
    const std::string last =
        fmt::to_string(fmt::join(std::span(told).last(std::min(told.size(), kMostChangesTold)), ", "));
    return told.size() > kMostChangesTold ? tr("Its last changes, in order: {}.", last)
                                          : tr("Its changes, in order: {}.", last);
  }

  [[nodiscard]] std::string sentenceOf(const WrongValue& wrong, const Departure& departure) const {
    const Track::When when = wrong.match->track.when;
    const View& view = wrong.match->reading.view;
    const std::string actual =
        textOf(view, cellAt(*wrong.stop.state, wrong.index),
               {wrong.seen_at, departure.state.actual[wrong.index] + view.digitsExcess()});
    const std::int64_t expected = departure.state.expected[wrong.index];
    const std::string place = view.placing ? tr("sum of `{}` at ({})", departure.place,
                                                fmt::to_string(fmt::join(departure.cell, ",")))
                                           : fmt::format("`{}`", departure.place);
    std::string sentence;
    if (when == Track::When::kStart) {
      sentence = tr("After reading the input, your {} is {} and should be {}.", place, actual, expected);
    } else if (when != Track::When::kInPhase) {
      sentence = tr("At the end, your {} is {} and should be {}.", place, actual, expected);
    } else if (wrong.seen_at == matcher_.runs[0].recording.end() && !wrong.written) {
      sentence = tr("When your program ends, {} is {}. In frame {} of the replay it should be {}.", place,
                    actual, departure.step, expected);
    } else {
      sentence = tr("In frame {} of the replay, your {} is {} and should be {}.", departure.step, place,
                    actual, expected);
    }
    const std::string origin =
        departure.line != 0 ? tr("Line {} wrote it.", departure.line) : historyOf(wrong);
    return origin.empty() ? sentence : sentence + ' ' + origin;
  }

  [[nodiscard]] Departure describe(const WrongValue& wrong) const {
    const Reading& reading = wrong.match->reading;
    const Followed& state = *wrong.stop.state;
    const Cell cell = cellAt(state, wrong.index) + Cell{reading.view.first_index, reading.view.first_index};
    Departure departure{
        .step = wrong.stop.step,
        .state = stateOf(*wrong.match, state, wrong.seen_at),
        .index = wrong.index,
        .variable = reading.view.values.variable,
        .place = reading.view.spelled(std::to_string(cell.row), std::to_string(cell.column)),
        .line = matcher_.runs[0].recording.writerOf({.moment = wrong.written.value_or(0)}),
        .site = std::make_shared<DepartureSite>(DepartureSite{reading, wrong.match->agreeing[0]})};
    if (state.shape == Shape::kBoard) {
      departure.cell = {cell.row, cell.column};
    } else if (state.shape == Shape::kList) {
      departure.cell = {cell.column};
    }
    departure.sentence = sentenceOf(wrong, departure);
    return departure;
  }

  [[nodiscard]] std::vector<Segment> stepsOf(const Match& match) const {
    std::vector<Segment> steps;
    for (std::size_t run = 0; run < matcher_.runs.size(); ++run) {
      Moment begin = 0;
      for (std::size_t stop = 0; stop < match.agreeing[run] + (match.departs[run] ? 1 : 0); ++stop) {
        const Moment end = momentOf(match, run, stop).value();
        const Segment step{&matcher_.runs[run].recording, std::exchange(begin, end), end,
                           stop == match.agreeing[run]};
        steps.insert(run == 0 && step.failed ? steps.begin() : steps.end(), step);
      }
    }
    return steps;
  }

  Matcher matcher_;
  Presence presence_;
  std::vector<Match> matches_;
};

}  // namespace

Following followState(std::span<const Observed> runs, double seconds) {
  return Follower(runs, seconds).follow();
}

}  // namespace sharklab::stress
