// What holds for the rules of every problem.
#include <set>

#include "stress/frames.hpp"
#include "tests/stress/subjects.hpp"

namespace sharklab::stress {
namespace {

class RulesTest : public EachProblem {
 protected:
  [[nodiscard]] std::vector<std::string> smallInputs() const {
    std::vector<std::string> inputs;
    for (const generators::Strategy& strategy : problem.inputs.strategies) {
      for (int size = 0; size < 14 && !strategy.large; ++size) {
        inputs.push_back(generators::generate(strategy, size, size));
      }
    }
    return inputs;
  }
};

bool isWellFormed(const Frame& frame) {
  const auto has_plain_label = [](const Tile& tile) {
    return std::ranges::all_of(tile.label, [](char letter) { return '!' <= letter && letter <= '~'; });
  };
  return std::ssize(frame.tiles) == frame.rows * frame.columns &&
         std::ranges::all_of(frame.tiles, has_plain_label) && 0 <= frame.focus.row &&
         frame.focus.row < frame.rows && 0 <= frame.focus.column && frame.focus.column < frame.columns &&
         frame.caption.ends_with('.') && frame.caption.find('\n') == std::string::npos;
}

TEST_P(RulesTest, EventsAndQuantitiesHaveTheirOwnIds) {
  std::set<std::string_view> events;
  for (const Event& event : problem.events) {
    EXPECT_TRUE(events.insert(event.id).second) << event.id;
  }
  std::set<std::string_view> quantities;
  for (const Quantity& quantity : problem.quantities) {
    EXPECT_TRUE(quantities.insert(quantity.id).second) << quantity.id;
  }
}

TEST_P(RulesTest, AnObservedRunGivesTheSameOutputAndWellFormedFrames) {
  for (const std::string& input : smallInputs()) {
    const Trace trace = traceOf(problem, input, problem.reference_rules);
    ASSERT_EQ(trace.output, problem.solve_naively(input)) << input;
    for (const Frame& frame : trace.frames) {
      ASSERT_TRUE(isWellFormed(frame)) << input << frame.caption;
    }
  }
}

TEST_P(RulesTest, TheQuickRulesShowTheSameStepsAsTheReference) {
  for (const std::string& input : smallInputs()) {
    const Trace reference = traceOf(problem, input, problem.reference_rules);
    const Trace quick = traceOf(problem, input, problem.quick_rules);
    ASSERT_EQ(quick.output, reference.output) << input;
    ASSERT_EQ(quick.frames.size(), reference.frames.size()) << input;
    for (std::size_t step = 0; step < quick.frames.size(); ++step) {
      ASSERT_TRUE(quick.frames[step].tiles == reference.frames[step].tiles) << input << "step " << step;
      ASSERT_EQ(quick.frames[step].caption, reference.frames[step].caption) << input;
    }
  }
}

TEST_P(RulesTest, EveryMistakeGivesTheSameOutputWhenObservedAndWellFormedFrames) {
  for (const Variation variation : problem.variations()) {
    for (const std::string& input : {problem.witnessOf(*variation.mistake), problem.info->samples[0].input}) {
      const Trace trace = traceOf(problem, input, variation.variant->rules);
      EXPECT_EQ(trace.output, problem.runMistaken(input, variation)) << variation.mistake->id;
      EXPECT_TRUE(std::ranges::all_of(trace.frames, isWellFormed)) << variation.mistake->id;
    }
  }
}

INSTANTIATE_FOR_EACH_PROBLEM(RulesTest);

}  // namespace
}  // namespace sharklab::stress
