// What the shrink passes of all problems are built from.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "generators/input_space.hpp"

namespace sharklab::generators {

/// Changes a copy of the input. Returns false where it does not apply; otherwise the result is valid.
template <class Input>
using Edit = std::function<bool(Input&)>;

template <class Input>
using Edits = std::vector<Edit<Input>>;

template <class Input>
ShrinkPass passOf(std::string name, Edits<Input> (*list_edits)(const Input&), bool last_resort = false) {
  const auto candidates = [list_edits](const std::string& text) {
    const auto input = std::make_shared<const Input>(Input::read(text));
    const auto edits = std::make_shared<const Edits<Input>>(list_edits(*input));
    return Candidates{edits->size(), [input, edits](std::size_t index) -> std::optional<std::string> {
                        Input edited = *input;
                        if (!(*edits)[index](edited) || edited == *input) {
                          return std::nullopt;
                        }
                        return edited.write();
                      }};
  };
  return {std::move(name), candidates, last_resort};
}

/// `count` edits that each apply `vary` with a generator of their own, the same on every call.
template <class Input>
Edits<Input> randomEdits(int count, bool (*vary)(Input&, Rng&)) {
  Edits<Input> edits;
  for (int index = 0; index < count; ++index) {
    edits.emplace_back([vary, index](Input& input) {
      Rng rng(seedOfCase(0, index));
      return vary(input, rng);
    });
  }
  return edits;
}

/// From `begin` up to, but not including, `end`.
struct Span {
  int begin = 0;
  int end = 0;
};

/// All of `count` items, then halves, quarters and so on down to single items. Each level runs from the back,
/// so that removing a span does not move those still to be tried.
std::vector<Span> halvings(int count);

/// Values from `least` up to below `value`, boldest first: the lowest few, then ever closer to `value`.
std::vector<int> lowerValues(int value, int least);

/// Adds passes that leave the input behind: they run every strategy at sizes that give fewer numbers, and so
/// find the small form of a shape that no edit could reach, such as a maze. A quick one goes in after the
/// first `bold_passes`, before any effort is spent on single values, and a thorough one is the last resort.
void addShapePasses(InputSpace& space, std::size_t bold_passes);

}  // namespace sharklab::generators
