// What the user asked of one stress run.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "stress/search/case.hpp"
#include "stress/search/search.hpp"
#include "support/messages.hpp"

namespace sharklab::stress {

inline constexpr std::string_view kTracingStage = phrase("tracing");

struct Settings {
  std::uint64_t seed = 0;
  SearchLimits limits;
  double shrink_seconds = 30;
  /// Valid inputs that run before the search.
  std::vector<Case> first_cases;
  /// The same for a program that reads a number of tests, each with several.
  std::vector<Case> first_batches;
  bool only_first_cases = false;
  bool last_line = false;
  double trace_seconds = 2;  ///< For running a failing program under a tracer; 0 for not at all.
  /// Told what is going on, in the user's language and on the calling thread.
  std::function<void(std::string_view stage)> on_stage = [](std::string_view) {};
  std::function<void(const Searched& so_far)> on_search;
};

}  // namespace sharklab::stress
