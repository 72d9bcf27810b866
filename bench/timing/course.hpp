// The inputs that outside programs are timed on.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/problem.hpp"

namespace sharklab::bench {

struct TimedInput {
  enum class Kind { kSample, kSweep, kWorst, kGiven };

  Kind kind = Kind::kSample;
  std::string name;
  int size = 0;  ///< In the sweep.
  std::string text;
  std::optional<std::string> answer;  ///< Nothing if it is not known, and so not checked.
  std::string description;            ///< Of a worst case, for translated().
};

/// What programs are timed on.
struct Course {
  std::string id;     ///< Begins the names of measurements and saved inputs.
  std::string title;  ///< For the report.
  Sweep sweep;
  /// The samples, which are only checked; the sweep, smallest first; then the inputs that are likely slowest.
  /// The user's own inputs replace those, and all of the sweep but its smallest, which shows start-up.
  std::vector<TimedInput> inputs;
  std::vector<std::string> notes;

  /// The first of the sweep.
  [[nodiscard]] std::size_t smallestInput() const;
};

/// `given` are the user's own inputs, or none. Throws Error.
Course courseOf(const Problem& problem, const std::vector<TimedInput>& given);

/// For a format, without answers. It leaves out inputs that are not valid. Throws Error if none is left.
Course courseOf(const std::string& name, const generators::InputSpace& inputs,
                const std::function<bool(const std::string&)>& is_valid,
                const std::vector<TimedInput>& given);

}  // namespace sharklab::bench
