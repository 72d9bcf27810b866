// Which of several programs is faster, from times that they took in the same rounds.
#pragma once

#include <cstddef>
#include <vector>

#include "bench/timing/statistics.hpp"

namespace sharklab::bench {

inline constexpr double kConfidence = 0.99;
/// Two copies of one program differ by about this much however often they run, as they lie elsewhere in
/// memory. Every interval is widened by it.
inline constexpr double kBiasBetweenCopies = 0.02;

struct Ratio {
  double value = 1;
  double low = 1;
  double high = 1;

  [[nodiscard]] bool isTie() const { return low <= 1 && 1 <= high; }
};

/// The geometric mean of `times` over `others`, with Student's interval for the logarithms of the pairs. The
/// intervals of so many `comparisons` hold all at once with kConfidence (Bonferroni). Requires two or more
/// rounds, the same for both.
Ratio pairedRatio(Values times, Values others, std::size_t comparisons = 1);

struct Rank {
  std::size_t rank = 0;  ///< 1 for the fastest. After two that share 1 comes 3.
  bool tied = false;     ///< Whether another shares the rank.
  Ratio ratio;           ///< To the fastest, whose own is exactly 1.
  bool is_fastest = false;
};

/// One for each program, in the order given. A program shares a rank if it ties with that rank's fastest.
std::vector<Rank> placesOf(const std::vector<Values>& times_by_program);

}  // namespace sharklab::bench
