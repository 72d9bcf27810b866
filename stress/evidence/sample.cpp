#include "stress/evidence/sample.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "stress/evidence/eventful.hpp"
#include "stress/evidence/offers.hpp"
#include "stress/evidence/small_runs.hpp"
#include "stress/judge/backstop.hpp"
#include "support/error.hpp"

namespace sharklab::stress {
namespace {

constexpr std::size_t kMostFailingSampled = 30;
constexpr std::size_t kMostPassingSampled = 60;
/// With fewer of either, outsize inputs are tried too.
constexpr std::size_t kFewFailingSampled = 4;
constexpr std::size_t kFewPassingSampled = 12;
/// Of each queue, for runs that say little for their time.
constexpr int kMostOfLittleUse = 3;
constexpr int kMostLongRunsOfHang = 3;

constexpr std::size_t kMostOutsizeBytes = 20'000;
/// Of a shrunk case whose neighbours are made.
constexpr std::size_t kMostBytesForNeighbours = 300'000;
constexpr double kSamplingBackstopSeconds = 5;

/// What is wanted of some offers, and how much work they are worth.
struct Quota {
  std::size_t failing = 0;
  std::size_t passing = 0;
  double runs = 0;
  bool takes_outsize = false;
};

struct SampledQueue {
  std::size_t room = 0;
  std::vector<Sampled> cases;
  std::map<Use, int> counts;

  [[nodiscard]] bool isFull() const { return cases.size() >= room; }
  [[nodiscard]] bool wants(Use use) {
    return !isFull() && use != Use::kNone && (use == Use::kUseful || counts[use] < kMostOfLittleUse);
  }
};

class Sampler {
 public:
  Sampler(const Judge& judge, const Failure& shrunk, const SampleOptions& options)
      : shrunk_(shrunk),
        runs_(judge, shrunk),
        effort_(options.effort * runs_.share()),
        use_(options.rules, shrunk.failing.input),
        seen_{shrunk.failing.input},
        failing_inputs_{shrunk.failing.input} {}

  /// Adds a queue of cases that fail in the same way, and one of cases that pass.
  void take(const Offers& offers, const Quota& quota) {
    SampledQueue failing{std::min(quota.failing, kMostFailingSampled - failing_inputs_.size())};
    SampledQueue passing{std::min(quota.passing, kMostPassingSampled - passing_count_)};
    runs_left_ = quota.runs * effort_;
    for (std::size_t index = 0; index < offers.count && mayGoOn() && !(failing.isFull() && passing.isFull());
         ++index) {
      runs_left_ -= kRunsPerOffer * std::min(effort_, 1.0);
      try {
        if (std::optional<Case> offered = offers.at(index); offered && admits(*offered, quota)) {
          consider({std::move(*offered)}, failing, passing);
        }
      } catch (const Error&) {
        --runs_left_;  // A case that the generator or the reference fails on is no evidence.
      }
    }
    queues_.push_back(std::move(failing.cases));
    queues_.push_back(std::move(passing.cases));
  }

  [[nodiscard]] const std::vector<std::string>& failingInputs() const { return failing_inputs_; }

  /// Those that were passed over for their size, from the shortest. None if there are enough cases.
  std::vector<Case> outsizeIfNeeded() {
    if (failing_inputs_.size() >= kFewFailingSampled && passing_count_ >= kFewPassingSampled) {
      return {};
    }
    std::ranges::stable_sort(outsize_, {}, [](const Case& tried) { return tried.input.size(); });
    return std::move(outsize_);
  }

  /// From each queue in turn.
  Sample mixed() && {
    Sample sample{{shrunk_.failing, shrunk_.trial}};
    sample.front().tried.expected = shrunk_.trial.expected;
    for (std::size_t round = 0; round < kMostPassingSampled; ++round) {
      for (std::vector<Sampled>& queue : queues_) {
        if (round < queue.size()) {
          sample.push_back(std::move(queue[round]));
        }
      }
    }
    return sample;
  }

 private:
  [[nodiscard]] bool mayGoOn() {
    const bool has_waited_enough = shrunk_.trial.hitLimit() && long_runs_ >= kMostLongRunsOfHang;
    return runs_left_ > 0 && !has_waited_enough && !backstop_.isReached();
  }

  bool admits(const Case& offered, const Quota& quota) {
    // To make an input takes about as long as to read it.
    runs_left_ -= static_cast<double>(offered.input.size()) / kBytesPerRun;
    if (offered.input.size() > std::max(kMostOutsizeBytes, runs_.mostBytes())) {
      return false;
    }
    if (!quota.takes_outsize && runs_.isOutsize(offered.input)) {
      outsize_.push_back(offered);
      return false;
    }
    return seen_.insert(offered.input).second;
  }

  void consider(Sampled sampled, SampledQueue& failing, SampledQueue& passing) {
    const Use use = use_.of(sampled.tried.input);
    if (!failing.wants(use) && !passing.wants(use)) {
      return;
    }
    const Trial& trial = sampled.trial = runs_.trialOf(sampled.tried);
    runs_left_ -= runs_.costOf(trial);
    long_runs_ += runs_.tookLong(trial) ? 1 : 0;
    const bool passes = runs_.passes(trial);
    SampledQueue& queue = passes ? passing : failing;
    if (!(passes || runs_.failsAlike(sampled.tried.input, trial)) || !queue.wants(use)) {
      return;
    }
    if (passes) {
      ++passing_count_;
    } else {
      failing_inputs_.push_back(sampled.tried.input);
    }
    sampled.tried.expected = trial.expected;
    ++queue.counts[use];
    queue.cases.push_back(std::move(sampled));
  }

  const Failure& shrunk_;
  SmallRuns runs_;
  double effort_;
  UseOfCases use_;
  Backstop backstop_{kSamplingBackstopSeconds};
  double runs_left_ = 0;
  int long_runs_ = 0;
  std::set<std::string> seen_;
  std::vector<Case> outsize_;
  std::vector<std::string> failing_inputs_;
  std::size_t passing_count_ = 0;
  std::vector<std::vector<Sampled>> queues_;
};

}  // namespace

Sample sampleAround(const Judge& judge, const Failure& shrunk, const SampleOptions& options) {
  Inputs& inputs = *judge.task().inputs;
  const bool has_format = inputs.space() != nullptr;
  const bool makes_cases = !inputs.given().are_all && inputs.makesCases();
  const bool can_be_varied = shrunk.failing.input.size() <= kMostBytesForNeighbours;
  Sampler sampler(judge, shrunk, options);
  if (can_be_varied) {
    // Shrinking has found that none of these fails, so they come before any wait for a hang.
    sampler.take(simplerThan(inputs, shrunk.failing), {.passing = 8, .runs = 20});
  }
  sampler.take(givenCasesOf(inputs),
               makes_cases ? Quota{.failing = 3, .passing = 3, .runs = 8, .takes_outsize = true}
                           : Quota{.failing = 20, .passing = 40, .runs = 80, .takes_outsize = true});
  sampler.take(drawnCasesOf(inputs), has_format ? Quota{.failing = 12, .passing = 27, .runs = 100}
                                                : Quota{.failing = 20, .passing = 40, .runs = 150});
  if (!has_format) {
    std::vector<Case> trail;
    trail.reserve(options.trail.size());
    for (const std::string& input : options.trail) {
      trail.push_back({input});
    }
    sampler.take(offersOf(trail), {.failing = 20, .passing = 20, .runs = 50});
  }
  if (can_be_varied) {
    sampler.take(singleChangesOf(inputs, shrunk.failing), {.failing = 5, .passing = 10, .runs = 30});
    sampler.take(variationsOf(inputs, sampler.failingInputs()),
                 {.failing = kMostFailingSampled, .passing = 20, .runs = 150});
  }
  sampler.take(offersOf(sampler.outsizeIfNeeded()),
               {.failing = 10, .passing = 20, .runs = 40, .takes_outsize = true});
  return std::move(sampler).mixed();
}

}  // namespace sharklab::stress
