#include "stress/replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "support/messages.hpp"
#include "support/text.hpp"
#include "support/text_encoding.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kLongestOutputShown = 60;

bool areAlike(const Frame& one, const Frame& other) {
  if (!one.state.empty() && !other.state.empty()) {
    return one.state == other.state;
  }
  return one.caption == other.caption && haveSameLabels(one, other);
}

/// The focus of the right frame if it differs, or else the first cell that does.
std::optional<Cell> cellThatDiffers(const Frame& right, const Frame& mistaken) {
  if (right[right.focus].label != mistaken[right.focus].label) {
    return right.focus;
  }
  for (const Cell cell : EveryCell(right.rows, right.columns)) {
    if (right[cell].label != mistaken[cell].label) {
      return cell;
    }
  }
  return std::nullopt;
}

std::string sentenceOnMistakenOutput(const Replay& replay) {
  const std::optional<std::string>& output = replay.mistaken.output;
  if (!output) {
    return tr("The mistake gives no answer.");
  }
  return output == replay.right.output ? tr("The mistake gives {} too.", inOneLine(*output))
                                       : tr("The mistake gives {}.", inOneLine(*output));
}

}  // namespace

const Departure* Replay::departure() const {
  return inspection && inspection->departure && inspection->departure->step < stepCount()
             ? &*inspection->departure
             : nullptr;
}

bool Replay::showsMistake() const {
  return variation && (departure() == nullptr || (parting && *parting < departure()->step));
}

bool Replay::runsDifferAt(std::size_t step) const {
  return parting && (step == *parting || !areAlike(right.frames[step], mistaken.frames[step]));
}

std::string Replay::captionOf(const Trace& run, std::size_t step) const {
  const Frame& frame = run.frames[step];
  if (!showsMistake() || !runsDifferAt(step) || right.frames[step].caption != mistaken.frames[step].caption) {
    return frame.caption;
  }
  const std::optional<Cell> cell = cellThatDiffers(right.frames[step], mistaken.frames[step]);
  if (!cell) {
    return frame.caption;
  }
  const std::string& label = frame[*cell].label;
  return frame.caption + ' ' +
         (label.empty() ? tr("Cell {} is empty.", nameOf(*cell))
                        : tr("Cell {} shows {}.", nameOf(*cell), label));
}

Replay makeReplay(const BuiltInProblem& problem, std::string_view input, std::optional<Variation> variation) {
  Replay replay{problem.info, translated(problem.legend), problem.canonical(input),
                traceOf(problem, input, problem.reference_rules), variation};
  if (!variation) {
    return replay;
  }
  Trace& right = replay.right;
  Trace& mistaken = replay.mistaken;
  mistaken = traceOf(problem, input, variation->variant->rules);
  const auto [right_end, mistaken_end] = std::ranges::mismatch(right.frames, mistaken.frames, areAlike);
  if (right_end != right.frames.end() || mistaken_end != mistaken.frames.end()) {
    replay.parting = right_end - right.frames.begin();
  } else if (right.output != mistaken.output && !right.is_cut) {
    replay.parting = right.frames.size() - 1;
    mistaken.frames.back().caption += ' ' + tr("It prints {}.", inOneLine(*mistaken.output));
  }
  while (right.frames.size() != mistaken.frames.size()) {
    (right.frames.size() < mistaken.frames.size() ? right : mistaken).repeatLast(tr("The run has ended."));
  }
  return replay;
}

Variation variantThatShows(const BuiltInProblem& problem, std::string_view input, const Mistake& mistake) {
  for (const Variant& form : mistake.variants) {
    if (problem.shows({&mistake, &form}, input)) {
      return {&mistake, &form};
    }
  }
  return {&mistake};
}

std::string inOneLine(const std::string& output) {
  if (output.empty()) {
    return tr("(empty)");
  }
  std::string shown;
  std::string_view rest = output;
  while (!rest.empty() && shown.size() < kLongestOutputShown) {
    shown += takeCharacter(rest).bytes;
  }
  return replaceAll(shown, "\n", "/") + (rest.empty() ? "" : "...");
}

std::string outcomeOf(const Replay& replay) {
  std::string right = tr("The right answer is {}.", inOneLine(*replay.right.output));
  if (!replay.variation) {
    return right;
  }
  if (!replay.parting && !replay.right.is_cut) {
    return right + ' ' + tr("The mistake makes no difference on this input.");
  }
  return fmt::format("{} {} {}", right, sentenceOnMistakenOutput(replay),
                     replay.parting ? tr("The first difference is in frame {}.", *replay.parting)
                                    : tr("There is no difference in the frames shown."));
}

bool haveSameLabels(const Frame& one, const Frame& other) {
  return std::ranges::equal(one.tiles, other.tiles, {}, &Tile::label, &Tile::label);
}

std::size_t lastChange(const Replay& replay) {
  const std::vector<Frame>& frames = replay.right.frames;
  std::size_t last = 0;
  for (std::size_t step = 1; step < frames.size(); ++step) {
    const bool is_empty = std::ranges::all_of(frames[step].tiles, &std::string::empty, &Tile::label);
    if (!is_empty && !haveSameLabels(frames[step], frames[last])) {
      last = step;
    }
  }
  return last;
}

Cell cellThatMatters(const Frame& frame) {
  Cell nearest = frame.focus;
  int least = frame.rows + frame.columns;
  for (const Cell cell : EveryCell(frame.rows, frame.columns)) {
    const int distance = std::abs(cell.row - frame.focus.row) + std::abs(cell.column - frame.focus.column);
    if (distance < least && !frame[cell].label.empty()) {
      nearest = cell;
      least = distance;
    }
  }
  return nearest;
}

}  // namespace sharklab::stress
