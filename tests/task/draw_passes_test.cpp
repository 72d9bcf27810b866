#include "task/shrink/draws/draw_passes.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace sharklab::task {
namespace {

/// A generator that prints its one draw.
std::optional<DrawnInput> printOneDraw(const Script& script) {
  return DrawnInput{std::to_string(script.sites.at(0).draws.at(0).value), script.seed, script.sites};
}

DrawnInput recordingOfAMillion() {
  return {"1000000", 1, {{"site", {{.value = 1'000'000, .bound = 2'000'000}}}}};
}

TEST(DrawPasses, AStepOfOneIsNotRepeatedWithoutEnd) {
  const generators::ShrinkPass pass =
      drawStages(recordingOfAMillion(), printOneDraw, SIZE_MAX).front().front();
  const std::size_t finest = pass.candidates("1000000").count - 1;
  std::string input = "1000000";
  for (int turn = 0; turn < 100; ++turn) {
    const std::optional<std::string> lower = pass.candidates(input).at(finest);
    if (!lower) {
      break;
    }
    input = *lower;
  }
  EXPECT_EQ(input, "999992");
}

TEST(DrawPasses, OnlyTheSizesOfALargeInputAreLowered) {
  const auto passes_with_work = [](std::size_t most_bytes) {
    return std::ranges::count_if(drawStages(recordingOfAMillion(), printOneDraw, most_bytes).back(),
                                 [](const auto& pass) { return pass.candidates("1000000").count > 0; });
  };
  EXPECT_EQ(passes_with_work(6), 1);
  EXPECT_GT(passes_with_work(7), 1);
}

}  // namespace
}  // namespace sharklab::task
