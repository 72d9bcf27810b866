#include "stress/search/in_order.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "runner/process/interrupt.hpp"
#include "support/stopwatch.hpp"

namespace sharklab::stress {
namespace {

constexpr std::chrono::milliseconds kBetweenReports{100};
constexpr double kMostOvertime = 4;

class Search {
 public:
  Search(const Budget& limits, const std::function<bool(std::uint64_t)>& passes)
      : limits_(limits), passes_(passes), working_(limits.jobs), next_index_(limits.shard.number - 1) {}

  void work() {
    std::unique_lock lock(mutex_);
    while (findNextCase()) {
      const std::uint64_t index = std::exchange(next_index_, next_index_ + limits_.shard.count);
      const std::uint64_t started = ++started_;
      lock.unlock();
      bool passed = false;
      std::exception_ptr thrown;
      try {
        passed = passes_(index);
      } catch (const runner::Interrupted&) {
        lock.lock();
        break;
      } catch (...) {
        thrown = std::current_exception();
      }
      lock.lock();
      ++finished_;
      if (!passed && (!failing_index_ || index < *failing_index_)) {
        failing_index_ = index;
        started_by_failure_ = started;
        thrown_ = thrown;
      }
    }
    --working_;
    worker_left_.notify_one();
  }

  /// Returns false if the workers are still busy after a moment.
  bool waitBriefly() {
    std::unique_lock lock(mutex_);
    return worker_left_.wait_for(lock, kBetweenReports, [this] { return working_ == 0; });
  }

  Searched progress() {
    const std::lock_guard lock(mutex_);
    return {failing_index_ ? started_by_failure_ : finished_, clock_.seconds(), failing_index_};
  }

  void rethrow() const {
    if (thrown_) {
      std::rethrow_exception(thrown_);
    }
  }

 private:
  [[nodiscard]] bool isOutOfTime() const {
    const double overtime = started_ < limits_.wanted_cases ? kMostOvertime : 1;
    return limits_.seconds && started_ > 0 && clock_.seconds() >= *limits_.seconds * overtime;
  }

  /// False if the search is over. Once the time is up, it skips to the shard's next required case.
  bool findNextCase() {
    if (isOutOfTime()) {
      const auto required = std::ranges::find_if(limits_.required, [this](std::uint64_t index) {
        return index >= next_index_ && (index - next_index_) % limits_.shard.count == 0;
      });
      if (required == limits_.required.end()) {
        return false;
      }
      next_index_ = *required;
    }
    return !failing_index_ && next_index_ < limits_.cases.value_or(UINT64_MAX) && !runner::interrupted();
  }

  const Budget& limits_;
  const std::function<bool(std::uint64_t)>& passes_;
  const Stopwatch clock_;
  std::mutex mutex_;
  std::condition_variable worker_left_;
  int working_;
  std::uint64_t next_index_;
  std::uint64_t started_ = 0;
  std::uint64_t started_by_failure_ = 0;
  std::uint64_t finished_ = 0;
  std::optional<std::uint64_t> failing_index_;
  std::exception_ptr thrown_;
};

}  // namespace

Searched tryInOrder(const Budget& limits, const std::function<bool(std::uint64_t)>& passes,
                    const std::function<void(const Searched&)>& report) {
  Search state(limits, passes);
  {
    std::vector<std::jthread> workers(limits.jobs);
    for (std::jthread& worker : workers) {
      worker = std::jthread(&Search::work, &state);
    }
    while (!state.waitBriefly()) {
      if (report) {
        report(state.progress());
      }
    }
  }
  state.rethrow();
  return state.progress();
}

}  // namespace sharklab::stress
