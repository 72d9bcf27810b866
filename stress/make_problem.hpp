// Erases the types of one problem's parts.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "stress/problem.hpp"

namespace sharklab::stress {

/// Both overloads of a `solve` function.
template <class Input>
struct Implementation {
  Answer (*solve)(const Input&);
  Answer (*observe)(const Input&, const Observer<typename Input::Checkpoint>&);
};

template <class Input>
std::optional<Mismatch> crossCheck(const Input& input, Implementation<Input> naive,
                                   Implementation<Input> solver) {
  using Checkpoints = std::vector<typename Input::Checkpoint>;
  Checkpoints expected;
  Checkpoints actual;
  const Answer answer = naive.observe(input, [&](const auto& checkpoint) { expected.push_back(checkpoint); });
  const Answer observed =
      solver.observe(input, [&](const auto& checkpoint) { actual.push_back(checkpoint); });

  const auto step = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  if (step < std::max(expected.size(), actual.size())) {
    const auto describe = [step](const Checkpoints& run) {
      return step < run.size() ? run[step].describe() : "has ended";
    };
    return Mismatch{"step " + std::to_string(step + 1), describe(expected), describe(actual)};
  }
  // Without an observer the solver runs other machine code, and that is the code that users get.
  for (const Answer given : {observed, solver.solve(input)}) {
    if (given != answer) {
      return Mismatch{"the answer", std::to_string(answer), std::to_string(given)};
    }
  }
  return std::nullopt;
}

template <class Input>
Problem makeProblem(Implementation<Input> naive, Implementation<Input> solver, generators::InputSpace inputs,
                    RuleBook rules = {}) {
  Problem problem{
      .info = &Input::info(),

      .canonical = [](std::string_view text) { return Input::read(text).write(); },
      .solve = [solver](std::string_view text) { return solver.solve(Input::read(text)); },
      .solve_naively = [naive](std::string_view text) { return naive.solve(Input::read(text)); },
      .cross_check = [naive,
                      solver](std::string_view text) { return crossCheck(Input::read(text), naive, solver); },
  };
  problem.inputs = std::move(inputs);
  problem.rules = std::move(rules);
  return problem;
}

}  // namespace sharklab::stress
