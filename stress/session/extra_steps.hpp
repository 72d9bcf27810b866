// Steps that only add to what is known already, and so may fail or be cut short.
#pragma once

#include <string_view>

#include "runner/process/interrupt.hpp"
#include "stress/result.hpp"
#include "stress/settings.hpp"

namespace sharklab::stress {

template <class Step>
auto unlessInterrupted(const Step& step) -> decltype(step()) {
  try {
    return runner::interrupted() ? decltype(step())() : step();
  } catch (const runner::Interrupted&) {
    return {};
  }
}

/// For steps after a finding, which nothing may lose.
template <class Step>
void addIfPossible(std::string_view stage, const Settings& settings, Result& result, const Step& step) {
  settings.on_stage(stage);
  try {
    unlessInterrupted([&] {
      step();
      return true;
    });
  } catch (const std::exception& error) {
    result.notes.push_back(Note("One step ({}) could not be finished: {}", stage, causeOf(error)));
  }
}

}  // namespace sharklab::stress
