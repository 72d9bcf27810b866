#include "stress/judge/sanitizers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

/// Enough to reach undefined behavior in a program that then runs away.
constexpr double kSanitizedSecondsAtLimit = 1;

}  // namespace

std::unique_ptr<runner::Program> buildSanitized(const runner::Program& program, Result& result) {
  try {
    return program.sanitized();
  } catch (const runner::CompileError& error) {
    std::vector<std::string_view> lines = splitLines(error.what());
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    result.notes.push_back(
        tr("It could not be run under sanitizers: {}", fmt::to_string(fmt::join(lines, " "))));
    return nullptr;
  }
}

runner::Fault locateWithSanitizers(const Judge& judge, const Outcome& failure, Result& result) {
  const auto sanitized = buildSanitized(judge.program(), result);
  if (!sanitized) {
    return {};
  }
  Counterexample& counterexample = *result.counterexample;
  const Outcome outcome =
      Judge(judge.task(), *sanitized, judge.habits(), Judged::kBySanitizers)
          .fresh({counterexample.input, "", counterexample.expected},
                 failure.hitLimit() ? std::optional(kSanitizedSecondsAtLimit) : std::nullopt);
  // Sanitizers use more stack, so only a crash can be put down to running out of it.
  if (outcome.fault.verdict == runner::Verdict::kUndefinedBehavior ||
      (!outcome.passed() && outcome.fault.verdict == failure.fault.verdict)) {
    counterexample.detail = tr("{}; under sanitizers: {}", counterexample.detail, outcome.fault.detail);
    return outcome.fault;
  }
  return {};
}

}  // namespace sharklab::stress
