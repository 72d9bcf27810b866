#include "runner/program.hpp"

#include <algorithm>
#include <bit>

#include "runner/call/case_check.hpp"
#include "runner/call/marks.hpp"
#include "runner/process/inherited_limits.hpp"
#include "runner/process/running.hpp"

namespace sharklab::runner {
namespace {

/// Past this, start-up is a small part of the cost anyway.
constexpr double kLongestWarmSeconds = 1;
constexpr int kMostRunnersGivenUp = 3;
/// Sanitized code is slower and larger, and is not judged on either.
constexpr double kSanitizedSeconds = 5;
constexpr int kSanitizedMemoryFactor = 4;

constexpr std::uint64_t kBetweenDoubleChecks = 4096;

/// Where a runner's cases share a hash seed, several take turns. They join one by one, since each costs a
/// start.
bool callsForAnotherRunner(std::uint64_t runs_so_far) {
  return runs_so_far >= 4 && runs_so_far <= 128 && std::has_single_bit(runs_so_far);
}
constexpr std::uint64_t kRunsOfOneSeed = 4096;

}  // namespace

bool isDoubleChecked(std::uint64_t position) {
  const std::uint64_t count = position + 1;
  return count % kBetweenDoubleChecks == 0 ||
         (std::has_single_bit(count) && std::countr_zero(count) % 2 == 0);
}

template <class Worker>
std::unique_ptr<Worker> Program::Pool<Worker>::take(const Launch& launch) {
  {
    const std::lock_guard lock(mutex_);
    if (!idle_.empty()) {
      std::unique_ptr<Worker> worker = std::move(idle_.front());
      idle_.pop_front();
      return worker;
    }
  }
  return std::make_unique<Worker>(launch);
}

template <class Worker>
void Program::Pool<Worker>::putBack(std::unique_ptr<Worker> worker) {
  // Turns of several runs keep a worker in the CPU's caches.
  constexpr int kRunsPerTurn = 13;
  const std::lock_guard lock(mutex_);
  idle_.insert(++returns_ % kRunsPerTurn == 0 ? idle_.end() : idle_.begin(), std::move(worker));
}

Program::Program(std::filesystem::path path, ProgramOptions options)
    : path_(std::move(path)),
      options_(std::move(options)),
      compiled_(compile(path_, options_)),
      warm_(hasWarmRunner()) {}

Program::Program(std::filesystem::path path, ProgramOptions options, Compiled compiled)
    : path_(std::move(path)),
      options_(std::move(options)),
      compiled_(std::move(compiled)),
      warm_(hasWarmRunner()) {}

Run Program::run(const Request& request) {
  if (compiled_.callee) {
    requireFit(request.input, *compiled_.callee, path_);
  }
  const Running running(path_.filename());
  std::unique_ptr<Supervisor> supervisor = supervisors_.take(compiled_.fresh);
  Run run;
  try {
    run = compiled_.callee
              ? runWithoutDriversTime(request, request.cpu_seconds.value_or(limits().cpu_seconds),
                                      [&](const Request& allowing) { return supervisor->run(allowing); })
              : supervisor->run(request);
  } catch (const CompileError&) {
    compiled_.build.requireWhole();
    throw;
  }
  supervisors_.putBack(std::move(supervisor));
  if (!run.succeeded()) {
    compiled_.build.requireWhole();
    requireNoLimitInTheWay(run, limits());
    requireLibraries(run, path_);
  }
  return run;
}

std::optional<Run> Program::runWarm(const Request& request) {
  if (!warm_) {
    return std::nullopt;
  }
  if (compiled_.callee) {
    requireFit(request.input, *compiled_.callee, path_);
  }
  const bool varies_seeds =
      language().warm_shares_randomness && !options_.is_helper && options_.variant != BuildVariant::kTraced;
  std::unique_ptr<WarmRunner> runner = varies_seeds && callsForAnotherRunner(warm_runs_++)
                                           ? std::make_unique<WarmRunner>(*compiled_.warm)
                                           : warm_runners_.take(*compiled_.warm);
  std::optional<Run> run =
      runner->run(request, std::min(longestWarmSeconds(), request.cpu_seconds.value_or(kLongestWarmSeconds)));
  const bool seed_is_used_up = varies_seeds && runner->runs() >= kRunsOfOneSeed;
  if (runner->isAlive() && !seed_is_used_up) {
    warm_runners_.putBack(std::move(runner));
  }
  if (!run && ++runners_given_up_ >= kMostRunnersGivenUp) {
    stopRunningWarm();
  }
  return run;
}

double Program::longestWarmSeconds() const {
  // A tracer keeps the time itself.
  return options_.variant == BuildVariant::kTraced ? limits().cpu_seconds
                                                   : std::min(kLongestWarmSeconds, limits().cpu_seconds / 2);
}

double Program::briefSeconds() const {
  return options_.variant == BuildVariant::kSanitized
             ? limits().cpu_seconds
             : std::min(language().brief_seconds, limits().cpu_seconds);
}

Fault Program::faultIn(const Run& run) const {
  if (isJudgedByOutput()) {
    return faultOf(run, *this);
  }
  const Fault finding = findingOf(run, *this);
  return finding.verdict == Verdict::kUndefinedBehavior ? finding : Fault();
}

std::unique_ptr<Program> Program::sanitized() const {
  if (language().sanitize.empty()) {
    return nullptr;
  }
  ProgramOptions options = options_;
  options.variant = BuildVariant::kSanitized;
  options.cpu_seconds = kSanitizedSeconds;
  options.memory_mb = std::max(limits().memory_mb, 512) * kSanitizedMemoryFactor;
  return std::make_unique<Program>(path_, options);
}

std::unique_ptr<Program> Program::withText(std::string text) const {
  ProgramOptions options = options_;
  options.is_helper = true;  // So one warm runner serves, with one hash seed.
  return std::make_unique<Program>(path_, options, rebuiltWith(compiled_, std::move(text)));
}

}  // namespace sharklab::runner
