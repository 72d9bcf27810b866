// How a program did on one case.
#pragma once

#include <string>

#include "runner/verdict.hpp"
#include "task/case.hpp"

namespace sharklab::stress {

struct Prints {
  std::string output;
  std::string errors;
};

struct Trial {
  runner::Fault fault;
  std::optional<std::string> expected;  ///< Nothing if the answer is not known.
  std::string actual;                   ///< The part of the output that was judged.
  bool is_checked = false;              ///< Whether the oracle had something to judge that by.
  bool only_extra_output = false;       ///< A wrong answer that holds the right one, in an AnswerPlace.
  bool crashed_after_answer = false;
  bool ended_well = false;  ///< With exit status 0.
  Prints prints;            ///< Of a fresh run that did not pass; of long ones, the start and the end.
  double cpu_seconds = 0;
  double peak_mb = 0;

  [[nodiscard]] bool passed() const { return fault.verdict == runner::Verdict::kPass; }
  [[nodiscard]] bool hitLimit() const { return runner::isLimit(fault.verdict); }
  [[nodiscard]] bool failsLike(const Trial& other) const {
    return fault.verdict == other.fault.verdict && only_extra_output == other.only_extra_output &&
           (hitLimit() || fault.kind == other.fault.kind);
  }
};

struct Failure {
  Case failing;
  Trial trial;  ///< From a fresh process.
};

/// A program that goes over a limit on a shorter input will do so on most, and short timeouts can tell. On a
/// longer one it may only be slow, and they say nothing.
inline bool sizeCouldExplainLimit(std::string_view input) {
  constexpr std::size_t kMostHarmlessBytes = 300;
  return input.size() > kMostHarmlessBytes;
}

}  // namespace sharklab::stress
