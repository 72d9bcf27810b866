// The rounds in which a failure is looked for. Each adds what it tried to a Result.
#pragma once

#include <optional>

#include "stress/judge/judge.hpp"
#include "stress/result.hpp"
#include "stress/settings.hpp"

namespace sharklab::stress {

struct Findings {
  std::optional<Failure> fault;       ///< A wrong answer or a crash.
  std::optional<Failure> over_limit;  ///< Of time, memory or output.

  [[nodiscard]] const std::optional<Failure>& first() const { return fault ? fault : over_limit; }
};

/// The first cases, the search, then the worst-case inputs. After a limit it goes on with the inputs that the
/// program can finish. Ctrl-C ends it with what it has.
Findings searchForFailure(const Judge& judge, const Settings& settings, Result& result);

/// Only the worst-case inputs, briefly, whatever the answers. Sets the result's `worst_case`.
std::optional<Failure> searchForLimit(const Judge& judge, const Settings& settings, Result& result);

/// A short pass of the same cases for a judge of a sanitized program.
std::optional<Failure> searchUnderSanitizers(const Judge& judge, Settings settings, Result& result);

}  // namespace sharklab::stress
