// Which events and extremes the cases of one run have reached.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "stress/problem.hpp"

namespace sharklab::stress {

struct CoverageSummary {
  struct EventCount {
    std::string id;
    std::string description;
    std::uint64_t cases = 0;  ///< In which it occurred.
  };
  struct Peak {
    std::string id;
    std::string description;
    std::int64_t reached = 0;
    std::int64_t extreme = 0;  ///< The highest value known for any valid input.
    bool proven = true;        ///< False if `extreme` was found by search, and may not be the highest.
  };

  std::uint64_t cases = 0;  ///< Those measured: at most Coverage::kMostCases.
  std::vector<EventCount> events;
  std::vector<Peak> peaks;
};

/// Thread-safe. `problem` must outlive it.
class Coverage {
 public:
  /// Every strategy has run at full size several times by then, and later cases cost nothing.
  static constexpr std::uint64_t kMostCases = 500;

  explicit Coverage(const BuiltInProblem& problem);

  /// Measures a right run of a valid input.
  void record(std::string_view input);
  [[nodiscard]] CoverageSummary summary() const;

 private:
  const BuiltInProblem& problem_;
  std::atomic<std::uint64_t> offered_ = 0;
  mutable std::mutex mutex_;
  CoverageSummary summary_;
};

}  // namespace sharklab::stress
