// How much a case of a built-in problem tells for the time that it takes.
#pragma once

#include <string>

#include "stress/problem.hpp"

namespace sharklab::stress {

inline constexpr std::size_t kStepsOfLongRun = 100;

enum class Use {
  kUseful,
  kDull,  ///< Nothing moves.
  kLong,
  kNone,  ///< Its board is large, and far larger than the shrunk case's.
};

class UseOfCases {
 public:
  /// Without rules, every case is useful.
  UseOfCases(const BuiltInProblem* rules, const std::string& shrunk);

  [[nodiscard]] Use of(const std::string& input) const;

 private:
  const BuiltInProblem* rules_;
  std::size_t most_cells_;
};

}  // namespace sharklab::stress
