#include "stress/replay/replay_page.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "embedded/replay_script.hpp"
#include "embedded/replay_style.hpp"
#include "embedded/replay_template.hpp"
#include "stress/replay/inspection_data.hpp"
#include "support/messages.hpp"
#include "support/page.hpp"

namespace sharklab::stress {
namespace {

using Data = kainjow::mustache::data;

// replay.js reads this encoding, and holds the same two constants.
constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int kMarks = 5;

/// Five bits a digit, lowest first. The sixth bit says that another digit follows.
void appendNumber(std::string& text, std::uint64_t number) {
  for (; number >= 32; number /= 32) {
    text += kDigits[32 + number % 32];
  }
  text += kDigits[number];
}

/// Every label that the page shows, numbered from 0 in the order of first use.
class Labels {
 public:
  Labels() { codeOf({}); }

  std::uint64_t codeOf(const Tile& tile) {
    const auto [entry, is_new] = numbers_.try_emplace(tile.label, numbers_.size());
    if (is_new) {
      lines_ += tile.label + '\n';
    }
    return entry->second * kMarks + static_cast<int>(tile.mark);
  }
  [[nodiscard]] const std::string& lines() const { return lines_; }

 private:
  std::unordered_map<std::string, std::uint64_t> numbers_;
  std::string lines_;
};

/// A changed tile is its code plus 1. A 0 is followed by the number of tiles that stay as they were.
std::string encodeChanges(const std::vector<Tile>& before, const std::vector<Tile>& after, Labels& labels) {
  std::string text;
  std::size_t unchanged = 0;
  for (std::size_t index = 0; index < after.size(); ++index) {
    if (after[index] == before[index]) {
      ++unchanged;
      continue;
    }
    if (unchanged > 0) {
      appendNumber(text, 0);
      appendNumber(text, std::exchange(unchanged, 0));
    }
    appendNumber(text, labels.codeOf(after[index]) + 1);
  }
  return text;
}

Data runData(const Replay& replay, const Trace& trace, const std::string& name, const std::string& title,
             Labels& labels) {
  Data frames{Data::type::list};
  const std::vector<Tile> blank(trace.frames.front().tiles.size());
  const std::vector<Tile>* before = &blank;
  for (std::size_t step = 0; step < trace.frames.size(); ++step) {
    const Frame& frame = trace.frames[step];
    Data item;
    item.set("caption", replay.captionOf(trace, step));
    item.set("differs", Data(replay.showsMistake() && replay.runsDifferAt(step)));
    item.set("tiles", encodeChanges(*before, frame.tiles, labels));
    const Cell focus = cellThatMatters(frame);
    item.set("focus", std::to_string(focus.row * frame.columns + focus.column));
    frames.push_back(item);
    before = &frame.tiles;
  }
  Data run;
  run.set("name", name);
  run.set("heading", title);
  run.set("frames", frames);
  return run;
}

/// Where no step is known to go wrong, a counterexample opens at the last one in which the program's values
/// were seen, or else at the last in which something happens.
std::size_t openingStep(const Replay& replay) {
  if (replay.showsMistake() && replay.parting) {
    return *replay.parting;
  }
  if (const Departure* departure = replay.departure()) {
    return departure->step;
  }
  if (!replay.inspection) {
    return 0;
  }
  const auto& states = replay.inspection->states;
  const std::size_t last_seen = states.empty() ? 0 : states.rbegin()->first;
  return last_seen > 0 ? std::min(last_seen, replay.stepCount() - 1) : lastChange(replay);
}

}  // namespace

std::string replayPage(const Replay& replay) {
  Data page;
  page.set("title", std::string(replay.info->id) + " " + std::string(replay.info->shownTitle()));
  page.set("legend", replay.legend);
  page.set("input", replay.input);
  page.set("rows", std::to_string(replay.right.frames.front().rows));
  page.set("columns", std::to_string(replay.right.frames.front().columns));
  page.set("last_step", std::to_string(replay.stepCount() - 1));
  page.set("style", std::string(embedded::replay_style()));
  page.set("script", std::string(embedded::replay_script()));
  page.set("prose", kProsePartial);
  page.set("opening_step", std::to_string(openingStep(replay)));
  if (replay.showsMistake() && replay.parting) {
    page.set("parting", std::to_string(*replay.parting));
  }
  if (const Departure* departure = replay.departure()) {
    page.set("departure", std::to_string(departure->step));
    page.set("departure_index", std::to_string(departure->index));
  }
  if (replay.inspection) {
    page.set("own", ownRunData(*replay.inspection, *replay.right.output));
  } else {
    page.set("outcome", outcomeOf(replay));
  }
  Labels labels;
  Data runs{Data::type::list};
  runs.push_back(runData(replay, replay.right, "right", tr("The right run"), labels));
  if (replay.variation) {
    const Mistake& mistake = *replay.variation->mistake;
    if (replay.showsMistake()) {
      runs.push_back(runData(replay, replay.mistaken, "mistaken", tr("With the mistake"), labels));
    }
    page.set("mistake", std::string(mistake.id));
    page.set("summary", std::string(mistake.summary));
    page.set("rule", std::string(mistake.rule));
    if (!replay.variation->variant->label.empty()) {
      page.set("variant", replay.variation->variant->label);
    }
  }
  page.set("runs", runs);
  page.set("labels", labels.lines());
  return renderPage(embedded::replay_template(), std::move(page));
}

}  // namespace sharklab::stress
