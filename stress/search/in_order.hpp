// Tries numbered cases on several threads until one fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace sharklab::stress {

/// Shard `number` of `count`, from 1, takes every `count`th case.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;
};

struct Budget {
  std::optional<std::uint64_t> cases;  ///< Of the whole search, over all shards.
  std::optional<double> seconds;
  /// A search that has tried fewer cases than this may run for up to four times `seconds`.
  std::uint64_t wanted_cases = 0;
  /// Rising case numbers that are tried even when the time is up. Only `cases` can leave them out.
  std::vector<std::uint64_t> required;
  int jobs = 1;
  Shard shard;
};

struct Searched {
  std::uint64_t cases = 0;  ///< Up to and including the failing one.
  double seconds = 0;
  std::optional<std::uint64_t> failing_index;
};

using ShowProgress = std::function<void(const Searched& so_far)>;

/// Calls `passes` from `jobs` threads, and `report` from the calling one now and then. Cases start in order
/// and all that started are finished, so the failure found is the first, however many jobs there are. An
/// exception counts as a failure of its case and is rethrown; Ctrl-C only ends the search.
Searched tryInOrder(const Budget& limits, const std::function<bool(std::uint64_t index)>& passes,
                    const ShowProgress& report = {});

}  // namespace sharklab::stress
