#include "stress/replay/replay_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

/// Enough for four rows that are far apart, and the gaps between them.
constexpr int kMostShortRows = 7;

const char* titleOfRightRun() {
  return trc("replay", "right");
}

const char* titleOfMistakenRun() {
  return trc("replay", "mistaken");
}

std::vector<Panel> bothRuns(const Replay& replay, std::size_t step) {
  const Frame* right = &replay.right.frames[step];
  const Frame* mistaken = &replay.mistaken.frames[step];
  const bool differ = replay.runsDifferAt(step);
  return {{titleOfRightRun(), right, differ ? mistaken : nullptr},
          {titleOfMistakenRun(), mistaken, differ ? right : nullptr}};
}

void appendBothCaptions(std::vector<std::string>& lines, const Replay& replay, std::size_t step) {
  const std::size_t width = 1 + std::max(displayWidth(titleOfRightRun()), displayWidth(titleOfMistakenRun()));
  const auto append = [&](const std::string& title, const Trace& run) {
    lines.push_back(fmt::format("  {:<{}} {}", title + ':', width, replay.captionOf(run, step)));
  };
  append(titleOfRightRun(), replay.right);
  append(titleOfMistakenRun(), replay.mistaken);
}

bool lookTheSame(const Replay& replay, std::size_t one, std::size_t other) {
  const auto same_in = [&](const Trace& run) { return haveSameLabels(run.frames[one], run.frames[other]); };
  return same_in(replay.right) && (!replay.variation || same_in(replay.mistaken));
}

Frame frameOfValues(const Departure& departure, std::string (VariableState::*text_of)(std::size_t) const) {
  const VariableState& state = departure.state;
  Frame frame(state.rows, state.columns, "",
              [&](Cell cell) { return Tile{(state.*text_of)(cell.row * state.columns + cell.column)}; });
  const auto index = static_cast<int>(departure.index);
  frame.focus = {index / state.columns, index % state.columns};
  return frame;
}

std::vector<std::string> departureLines(const Replay& replay, const Departure& departure) {
  const VariableState& state = departure.state;
  const Frame& frame = replay.right.frames[departure.step];
  std::vector<std::string> lines{tr("Frame {} of the right run. {}", departure.step, frame.caption)};
  if (state.shape == Followed::Shape::kBoard || state.shape == Followed::Shape::kList) {
    const Frame expected = frameOfValues(departure, &VariableState::expectedText);
    const Frame actual = frameOfValues(departure, &VariableState::actualText);
    appendPanels(lines,
                 {{trc("replay", "should be"), &expected, &actual},
                  {tr("your {}", printable(state.variable)), &actual, &expected}},
                 {.most_rows = kMostShortRows, .first_index = state.first_index});
  } else if (!std::ranges::all_of(frame.tiles, &std::string::empty, &Tile::label)) {
    // The departure's sentence gives both numbers, but not what was going on.
    appendPanels(lines, {{replay.legend, &frame}}, {.most_rows = kMostShortRows});
  }
  return lines;
}

std::vector<std::string> partingLines(const Replay& replay, std::size_t step) {
  std::vector<std::string> lines{
      tr("The mistake first shows in frame {} of the replay ({}):", step, replay.legend)};
  std::vector<Panel> panels = bothRuns(replay, step);
  const Frame& right = replay.right.frames[step];
  if (step > 0 && !haveSameLabels(replay.right.frames[step - 1], right)) {
    panels.insert(panels.begin(), {trc("replay", "before"), &replay.right.frames[step - 1]});
  }
  // Two grids that look the same would only send the reader looking for a difference.
  if (haveSameLabels(right, replay.mistaken.frames[step])) {
    panels.pop_back();
    panels.back().title = trc("replay", "both");
  }
  appendPanels(lines, panels, {.most_rows = kMostShortRows});
  appendBothCaptions(lines, replay, step);
  return lines;
}

}  // namespace

std::vector<std::string> stepLines(const Replay& replay, std::size_t step, const TextStyle& style,
                                   std::optional<std::size_t> previous) {
  const Frame& right = replay.right.frames[step];
  std::vector<std::string> lines{step == replay.parting ? tr("Frame {}: THE FIRST DIFFERENCE", step)
                                                        : tr("Frame {}", step)};
  if (replay.variation &&
      (replay.runsDifferAt(step) || right.caption != replay.mistaken.frames[step].caption)) {
    appendBothCaptions(lines, replay, step);
  } else {
    lines.front() += ". " + right.caption;
  }
  if (previous && lookTheSame(replay, *previous, step)) {
    lines.push_back(fmt::format("  {}", tr("(the same grid as above)")));
    return lines;
  }
  const std::vector<Panel> right_alone{{"", &right}};
  appendPanels(lines, replay.variation ? bothRuns(replay, step) : right_alone, style);
  return lines;
}

std::vector<std::string> shortReplay(const Replay& replay) {
  if (replay.showsMistake() && replay.parting) {
    return partingLines(replay, *replay.parting);
  }
  const Departure* departure = replay.departure();
  return departure != nullptr ? departureLines(replay, *departure) : std::vector<std::string>();
}

}  // namespace sharklab::stress
