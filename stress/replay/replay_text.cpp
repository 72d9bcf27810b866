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
  const bool has_parted = replay.parting && step >= *replay.parting;
  return {{titleOfRightRun(), right, has_parted ? mistaken : nullptr},
          {titleOfMistakenRun(), mistaken, has_parted ? right : nullptr}};
}

void appendBothCaptions(std::vector<std::string>& lines, const Replay& replay, std::size_t step) {
  const std::size_t width = 1 + std::max(displayWidth(titleOfRightRun()), displayWidth(titleOfMistakenRun()));
  const auto append = [&](const std::string& title, const Trace& run) {
    lines.push_back(fmt::format("  {:<{}} {}", title + ':', width, run.frames[step].caption));
  };
  append(titleOfRightRun(), replay.right);
  append(titleOfMistakenRun(), replay.mistaken);
}

bool lookTheSame(const Replay& replay, std::size_t one, std::size_t other) {
  const auto same_in = [&](const Trace& run) { return haveSameLabels(run.frames[one], run.frames[other]); };
  return same_in(replay.right) && (!replay.variation || same_in(replay.mistaken));
}

/// Brackets mark the values that differ, since the terminal may have no colours.
Frame frameOfValues(const Departure& departure, std::string (VariableState::*text_of)(std::size_t) const) {
  const VariableState& state = departure.state;
  Frame frame(state.rows, state.columns, "", [&](Cell cell) {
    const int index = cell.row * state.columns + cell.column;
    const std::string text = (state.*text_of)(index);
    const std::string value = text.empty() ? "." : text;
    return Tile{state.actual[index] == state.expected[index] ? value : '[' + value + ']'};
  });
  const auto index = static_cast<int>(departure.index);
  frame.focus = {index / state.columns, index % state.columns};
  return frame;
}

std::vector<std::string> departureLines(const Replay& replay, const Departure& departure) {
  const VariableState& state = departure.state;
  const Frame& frame = replay.right.frames[departure.step];
  const Frame expected = frameOfValues(departure, &VariableState::expectedText);
  const Frame actual = frameOfValues(departure, &VariableState::actualText);
  const bool is_one_number = state.shape != Followed::Shape::kBoard && state.shape != Followed::Shape::kList;
  std::vector<std::string> lines{tr("Step {} of the right run. {}", departure.step, frame.caption)};
  // A number alone says little about what was going on.
  if (is_one_number &&
      std::ranges::any_of(frame.tiles, [](const Tile& tile) { return !tile.label.empty(); })) {
    appendPanels(lines, {{replay.legend, &frame}}, {.most_rows = kMostShortRows});
    lines.emplace_back();
  }
  appendPanels(lines,
               {{trc("replay", "should be"), &expected}, {tr("your {}", printable(state.variable)), &actual}},
               {.most_rows = kMostShortRows,
                .first_index = is_one_number ? std::nullopt : std::optional(state.first_index)});
  return lines;
}

std::vector<std::string> partingLines(const Replay& replay, std::size_t step) {
  std::vector<std::string> lines{tr("The first difference is at step {} ({}):", step, replay.legend)};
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

std::vector<Panel> panelsOfSteps(const Replay& replay, const std::vector<std::size_t>& steps) {
  std::vector<Panel> panels;
  panels.reserve(steps.size());
  for (const std::size_t step : steps) {
    panels.push_back({tr("step {}", step), &replay.right.frames[step]});
  }
  return panels;
}

std::vector<std::string> eventfulLines(const Replay& replay) {
  const std::vector<Frame>& frames = replay.right.frames;
  std::vector<std::size_t> steps = eventfulSteps(replay);
  // Its last changes are not among the steps that were kept.
  if (replay.right.is_cut) {
    return {};
  }
  if (steps.empty()) {
    return {tr("The grid is empty in every step of the right run. Its last step:"),
            "  " + frames.back().caption};
  }
  // Each step costs a line for its caption, so a tall grid leaves room for fewer.
  const int most_steps = std::clamp(9 - frames.front().rows, 2, 5);
  const TextStyle style{.most_rows = kMostShortRows};
  const std::size_t first = steps.front();
  steps.erase(steps.begin(), steps.end() - std::min<std::ptrdiff_t>(most_steps, std::ssize(steps)));
  while (steps.size() > 2 && !fitAcross(panelsOfSteps(replay, steps), style)) {
    steps.erase(steps.begin());
  }
  std::vector<std::string> lines{steps.front() == first
                                     ? tr("The right run ({}):", replay.legend)
                                     : tr("The last changes in the right run ({}):", replay.legend)};
  appendPanels(lines, panelsOfSteps(replay, steps), style);
  if (steps.back() != frames.size() - 1) {
    steps.push_back(frames.size() - 1);
  }
  for (const std::size_t step : steps) {
    lines.push_back("  " + tr("Step {}. {}", step, frames[step].caption));
  }
  return lines;
}

}  // namespace

std::vector<std::string> stepLines(const Replay& replay, std::size_t step, const TextStyle& style,
                                   std::optional<std::size_t> previous) {
  const Frame& right = replay.right.frames[step];
  std::vector<std::string> lines{step == replay.parting ? tr("Step {}: THE FIRST DIFFERENCE", step)
                                                        : tr("Step {}", step)};
  if (replay.variation && (step == replay.parting || right.caption != replay.mistaken.frames[step].caption)) {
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
  if (const Departure* departure = replay.departure()) {
    return departureLines(replay, *departure);
  }
  return replay.parting ? partingLines(replay, *replay.parting) : eventfulLines(replay);
}

}  // namespace sharklab::stress
