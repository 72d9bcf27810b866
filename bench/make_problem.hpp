// Erases the types of one problem's three solutions.
#pragma once

#include "bench/problem.hpp"

namespace sharklab::bench {

template <class Input>
using Solve = Answer (*)(const Input&);

/// Leaves the workloads, the sweep and the study for the caller to fill in.
template <class Input>
Problem makeProblem(Solve<Input> naive, Solve<Input> textbook, Solve<Input> solver,
                    const generators::InputSpace& inputs) {
  return {
      .info = &Input::info(),
      .strategies = inputs.strategies,
      .contenders =
          [=](const std::vector<std::string>& texts) {
            auto parsed = std::make_shared<std::vector<Input>>();
            parsed->reserve(texts.size());
            for (const std::string& text : texts) {
              parsed->push_back(Input::read(text));
            }
            return std::vector{
                contenderOver<Input>(parsed, {.role = kNaive, .label = kNaive}, naive),
                contenderOver<Input>(parsed, {.role = kTextbook, .label = kTextbook}, textbook),
                contenderOver<Input>(parsed, {.role = kSolver, .label = kSolver}, solver)};
          },
      .read = [](std::string_view text) { Input::read(text); },
      .canonical = [](std::string_view text) { return Input::read(text).write(); },
  };
}

}  // namespace sharklab::bench
