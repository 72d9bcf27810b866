#include "bench/timing/course.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab::bench {
namespace {

/// How often a strategy gets another try at an input that the validator accepts.
constexpr int kMostTriesPerInput = 20;
/// Beside the slow strategies, these defeat a plain quicksort, a search tree, or a search of a grid or a
/// graph.
constexpr auto kShapesThatSlow =
    std::to_array<std::string_view>({"few-values", "sorted", "reversed", "sparse", "maze", "star"});

/// A workload's name means the same in every problem.
constexpr auto kWorkloadDescriptions = std::to_array<std::pair<std::string_view, const char*>>({
    {"random", phrase("the largest size, filled at random")},
    {"dense", phrase("the largest size, with nearly every cell occupied")},
    {"sparse", phrase("the largest size, with most cells empty")},
    {"no-collision", phrase("the largest size, full, and all moving the same way so that none meet")},
});

std::string descriptionOf(const Workload& workload, const Problem& problem) {
  if (workload.name == kLargeWorkload) {
    return std::ranges::find(problem.strategies, "worst-case", &generators::Strategy::name)->description;
  }
  for (const auto& [name, description] : kWorkloadDescriptions) {
    if (name == workload.name) {
      return description;
    }
  }
  return phrase("an input of the largest size");
}

TimedInput worstCase(std::string name, std::string text, std::string description) {
  return {.kind = TimedInput::Kind::kWorst,
          .name = std::move(name),
          .text = std::move(text),
          .description = std::move(description)};
}

std::vector<TimedInput> inputsOf(const Problem& problem, const std::vector<TimedInput>& given) {
  using Kind = TimedInput::Kind;
  std::vector<TimedInput> inputs;
  for (const TextSample& sample : problem.info->allSamples()) {
    inputs.push_back({Kind::kSample, fmt::format("sample/{}", inputs.size() + 1), 0, sample.input});
  }
  generators::Rng rng(1);
  for (const int size : problem.sweep.sizes) {
    inputs.push_back({Kind::kSweep, fmt::format("size/{}", size), size, problem.sweep.make(rng, size)});
    if (!given.empty()) {
      inputs.insert(inputs.end(), given.begin(), given.end());
      return inputs;
    }
  }
  for (const Workload& workload : problem.workloads) {
    inputs.push_back(worstCase(workload.name, workload.make(rng), descriptionOf(workload, problem)));
  }
  for (const generators::Strategy& strategy : problem.strategies) {
    const int count = strategy.name == "worst-case" ? 4 : (strategy.name == "maximum" ? 1 : 0);
    for (int number = 1; number <= count; ++number) {
      inputs.push_back(worstCase(fmt::format("{}/{}", strategy.name, number),
                                 strategy.make(rng, generators::kFullSize), strategy.description));
    }
  }
  return inputs;
}

}  // namespace

std::size_t Course::smallestInput() const {
  return std::ranges::find(inputs, TimedInput::Kind::kSweep, &TimedInput::kind) - inputs.begin();
}

Course courseOf(const Problem& problem, const std::vector<TimedInput>& given) {
  const ProblemInfo& info = *problem.info;
  Course course{.id = std::string(info.id),
                .title = fmt::format("{} {}", info.id, info.shownTitle()),
                .sweep = problem.sweep,
                .inputs = inputsOf(problem, given)};
  for (TimedInput& input : course.inputs) {
    // Naive can take seconds on the largest inputs, so a textbook stands in for it where there is one.
    const Trial trial = trialOf(problem, input.name, {input.text});
    const std::string answer = trial.find(kSolver)->answer(0);
    if (answer != trial.find(problem.textbook ? kTextbook : kNaive)->answer(0)) {
      throw Error(tr("sharklab's own solutions disagree on {} {}", trial.problem, input.name));
    }
    input.answer = answer.ends_with('\n') ? answer : answer + '\n';
  }
  return course;
}

Course courseOf(const std::string& name, const generators::InputSpace& inputs,
                const std::function<bool(const std::string&)>& is_valid,
                const std::vector<TimedInput>& given) {
  Course course{.id = name,
                .title = name,
                .sweep = {.description = phrase("Random inputs, from the smallest size to the largest."),
                          .size_name = phrase("input"),
                          .size_unit = phrase("bytes")}};
  generators::Rng rng(1);
  const auto make = [&](const generators::Strategy& strategy, int size) -> std::optional<std::string> {
    for (int tries = 0; tries < kMostTriesPerInput; ++tries) {
      if (std::string input = strategy.make(rng, size); is_valid(input)) {
        return input;
      }
    }
    course.notes.push_back(tr("The validator rejected every input of {} at size {}.", strategy.name, size));
    return std::nullopt;
  };
  const generators::Strategy in_step{.name = "uniform",
                                     .make = std::bind_front(longestOfAFew, *inputs.findStrategy("uniform"))};
  // A format's sizes grow by their number of digits, so these are evenly spread on a logarithmic scale.
  for (const int size : std::to_array({0, 25, 50, 62, 75, 87, generators::kFullSize})) {
    const std::optional<std::string> input = make(in_step, size);
    if (input && (course.inputs.empty() || input->size() > course.inputs.back().text.size())) {
      const int bytes = static_cast<int>(input->size());
      course.inputs.push_back({TimedInput::Kind::kSweep, fmt::format("size/{}", bytes), bytes, *input});
    }
    if (input && !given.empty()) {
      course.inputs.insert(course.inputs.end(), given.begin(), given.end());
      return course;
    }
  }
  if (course.inputs.empty()) {
    throw Error(tr("the validator rejects the format's random inputs of every size"));
  }
  for (const generators::Strategy& strategy : inputs.strategies) {
    const bool is_timed = strategy.slow || std::ranges::count(kShapesThatSlow, strategy.name) > 0;
    if (const auto input = is_timed ? make(strategy, generators::kFullSize) : std::nullopt) {
      course.inputs.push_back(worstCase(strategy.name, *input, strategy.description));
    }
  }
  return course;
}

}  // namespace sharklab::bench
