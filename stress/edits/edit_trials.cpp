#include "stress/edits/edit_trials.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "runner/edit/edited_program.hpp"
#include "runner/process/interrupt.hpp"
#include "stress/edits/likeliest.hpp"
#include "stress/evidence/offers.hpp"
#include "stress/judge/backstop.hpp"
#include "stress/search/in_order.hpp"

namespace sharklab::stress {
namespace {

using runner::Edit;

constexpr int kLeastFuel = 512;
constexpr int kMostFuel = 1 << 21;
/// An edit may make a run so many times longer.
constexpr int kSpareFuel = 8;

/// A case is left out if it takes more than so many times as long as the first.
constexpr int kLongestCase = 16;

/// What each round may cost, in the seconds of EditedProgram::secondsFor().
constexpr double kCostOfRound = 0.6;
/// Only a program that is slow inside a library, or a slow reference, comes to it.
constexpr double kBackstopSeconds = 5;
constexpr int kLeastCases = 4;
constexpr std::size_t kCasesToScreen = 12;
constexpr std::size_t kMostFinalists = 12;
constexpr std::size_t kMostFinalistsOfLine = 3;
constexpr std::uint64_t kFreshCases = 400;
constexpr int kLeastFreshCases = 20;
constexpr std::size_t kLongestFreshInput = 2000;

struct Fuelled {
  Case tried;
  bool failed = false;
  int fuel = 0;  ///< Enough for the program as it was written.
};

struct Candidate {
  std::size_t index = 0;
  TriedEdit result;
  std::size_t cases_run = 0;
};

bool isClean(const Candidate& candidate) {
  return candidate.result.turned.isClean();
}

class EditTrials {
 public:
  EditTrials(const Judge& judge, const runner::EditedProgram& program, EditBudget budget)
      : judge_(judge), program_(program), budget_(budget) {}

  std::vector<TriedEdit> run(const Sample& sample) {
    if (!measureCases(sample)) {
      return {};
    }
    std::vector<Candidate> candidates;
    for (const Edit& edit : program_.edits()) {
      candidates.push_back({candidates.size(), {edit}});
    }
    runUpTo(1, candidates);
    std::erase_if(candidates, [](const Candidate& one) { return one.result.turned.in_failing == 0; });
    runUpTo(kCasesToScreen, candidates);
    keepFinalists(candidates);
    // If one of these survives, the others will not be shown.
    const auto others = std::ranges::find_if_not(candidates, isClean);
    std::vector<Candidate> finalists(candidates.begin(), others);
    runUpTo(cases_.size(), finalists);
    searchAfresh(sample, finalists);
    if (std::ranges::none_of(finalists, [](const Candidate& one) { return one.result.cases_survived > 0; })) {
      candidates.erase(candidates.begin(), others);
      runUpTo(cases_.size(), candidates);
      finalists.insert(finalists.end(), candidates.begin(), candidates.end());
    }
    std::vector<TriedEdit> tried;
    std::ranges::transform(finalists, std::back_inserter(tried), &Candidate::result);
    return tried;
  }

 private:
  [[nodiscard]] double allowance() const { return kCostOfRound * budget_.effort; }
  [[nodiscard]] bool isOverdue() const {
    const std::lock_guard lock(mutex_);
    return backstop_.isReached();
  }

  /// Nothing if the run does not end.
  [[nodiscard]] std::optional<bool> passes(std::optional<std::size_t> edit, const Case& tried,
                                           int fuel) const {
    const std::optional<runner::Run> run = program_.run(edit, judge_.fedInput(tried), fuel);
    if (!run) {
      return std::nullopt;
    }
    try {
      const Trial trial = judge_.assess(tried, *run);
      return trial.passed() && trial.is_checked;
    } catch (const CheckerFault&) {
      return false;  // An edit can print what no checker was written for.
    }
  }

  template <class Work>
  void forEachOf(std::size_t count, const Work& work) const {
    tryInOrder({.cases = count, .jobs = budget_.jobs}, [&](std::uint64_t index) {
      if (!isOverdue()) {
        work(index);
      }
      return true;
    });
    if (runner::interrupted()) {
      throw runner::Interrupted();
    }
  }

  /// Keeps the cases that end as they did in the real build. Returns whether the shrunk one does.
  bool measureCases(const Sample& sample) {
    std::optional<int> least;
    int most = kLeastFuel;
    double cost = 0;
    for (const Sampled& sampled : sample) {
      if (sampled.trial.hitLimit()) {
        cases_.push_back({sampled.tried, true});
        continue;
      }
      const int most_allowed = std::min(kMostFuel, kLongestCase * least.value_or(kMostFuel));
      // What the program does before it reads the input, it does in every case.
      for (int fuel = least.value_or(kLeastFuel); fuel <= most_allowed; fuel *= 4) {
        cost += program_.secondsFor(fuel);
        if (const std::optional<bool> passed = passes(std::nullopt, sampled.tried, fuel)) {
          least = least.value_or(fuel);
          most = std::max(most, fuel);
          if (*passed != sampled.failed()) {
            cases_.push_back({sampled.tried, sampled.failed(), fuel});
          }
          break;
        }
      }
      if (cases_.empty() || cost > allowance() || isOverdue()) {
        break;
      }
    }
    for (Fuelled& fuelled : cases_) {
      fuelled.fuel = fuelled.fuel == 0 ? most : fuelled.fuel;
    }
    const auto hangs_no_more = [&](const Fuelled& one) {
      return one.failed && passes(std::nullopt, one.tried, kSpareFuel * one.fuel) == true;
    };
    if (sample.front().trial.hitLimit()) {
      std::erase_if(cases_, hangs_no_more);
    }
    return std::ssize(cases_) >= kLeastCases && cases_.front().tried.input == sample.front().tried.input;
  }

  /// Has the first candidates run the first cases, and drops those for which the round has no room.
  void runUpTo(std::size_t cases, std::vector<Candidate>& candidates) const {
    cases = std::min(cases, cases_.size());
    double cost = 0;
    std::erase_if(candidates, [&](const Candidate& candidate) {
      const bool has_room = cost <= allowance();
      for (std::size_t index = candidate.cases_run; index < cases; ++index) {
        cost += program_.secondsFor(cases_[index].fuel);
      }
      return !has_room;
    });
    forEachOf(candidates.size(), [&](std::size_t number) {
      for (Candidate& candidate = candidates[number]; candidate.cases_run < cases; ++candidate.cases_run) {
        const auto& [tried, failed, fuel] = cases_[candidate.cases_run];
        candidate.result.turned.add(failed,
                                    (passes(candidate.index, tried, kSpareFuel * fuel) == true) == failed);
      }
    });
    std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.cases_run < cases; });
  }

  static void keepFinalists(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) {
      return std::pair(one.result.turned.strength(), -static_cast<int>(one.result.edit.kind));
    });
    std::map<int, std::size_t> counts;
    std::erase_if(candidates, [&](const Candidate& one) {
      return ++counts[one.result.edit.node->line] > kMostFinalistsOfLine || one.result.turned.strength() <= 0;
    });
    candidates.resize(std::min(candidates.size(), kMostFinalists));
  }

  /// By turns the search's own cases, and variations of the failing ones. Leaves out those of the sample, and
  /// those that the program is slow on.
  [[nodiscard]] std::vector<Case> freshCases(const Sample& sample, int fuel) const {
    std::set<std::string> seen;
    std::vector<std::string> failing;
    for (const Sampled& sampled : sample) {
      seen.insert(sampled.tried.input);
      if (sampled.failed()) {
        failing.push_back(sampled.tried.input);
      }
    }
    const std::size_t longest = std::max(kLongestFreshInput, 2 * sample.front().tried.input.size());
    const Task& task = judge_.task();
    const Offers variations = variationsOf(*task.inputs, failing);
    const CostClasses classes = task.inputs->costClasses();
    const auto offer = [&](std::size_t index) {
      if (variations.count > 0 && index % 2 == 1) {
        return variations.at(variations.count + index);
      }
      index /= variations.count > 0 ? 2 : 1;
      return classes.of(index) >= classes.first_long.value_or(SIZE_MAX) ? std::nullopt
                                                                        : task.inputs->caseAt(index);
    };
    std::vector<std::optional<Case>> made(
        std::min<std::size_t>(kFreshCases, allowance() / 2 / program_.secondsFor(fuel / kSpareFuel)));
    forEachOf(made.size(), [&](std::size_t index) {
      try {
        std::optional<Case> fresh = offer(index);
        if (fresh && fresh->input.size() <= longest && !seen.contains(fresh->input) &&
            (sample.front().trial.hitLimit() || passes(std::nullopt, *fresh, fuel / 2).has_value())) {
          fresh->expected = fresh->expected ? fresh->expected : task.oracle->answer(fresh->input);
          made[index] = fresh->expected || !task.oracle->givesAnswers() ? fresh : std::nullopt;
        }
      } catch (const Error&) {
        return;  // A case that the generator or the reference fails on is no evidence.
      }
    });
    std::vector<Case> cases;
    for (std::optional<Case>& fresh : made) {
      if (fresh && seen.insert(fresh->input).second) {
        cases.push_back(std::move(*fresh));
      }
    }
    return cases;
  }

  void searchAfresh(const Sample& sample, std::vector<Candidate>& candidates) const {
    if (std::ranges::none_of(candidates, isClean)) {
      return;
    }
    const int fuel = 4 * kSpareFuel * cases_.front().fuel;
    const std::vector<Case> fresh = freshCases(sample, fuel);
    std::set<int> lines_with_survivor;
    for (Candidate& candidate : candidates) {
      TriedEdit& result = candidate.result;
      if (!isClean(candidate) || lines_with_survivor.contains(result.edit.node->line) ||
          std::ssize(fresh) < kLeastFreshCases) {
        continue;
      }
      const Searched searched =
          tryInOrder({.cases = fresh.size(), .jobs = budget_.jobs}, [&](std::uint64_t index) {
            return !isOverdue() && passes(candidate.index, fresh[index], fuel) == true;
          });
      if (isOverdue()) {
        return;
      }
      if (!searched.failing_index && searched.cases == fresh.size()) {
        result.cases_survived = static_cast<int>(cases_.size() + fresh.size());
        lines_with_survivor.insert(result.edit.node->line);
      } else if (searched.failing_index) {
        const bool failed = passes(std::nullopt, fresh[*searched.failing_index], fuel) != true;
        result.turned.add(failed, !failed);
      }
    }
  }

  const Judge& judge_;
  const runner::EditedProgram& program_;
  EditBudget budget_;
  mutable std::mutex mutex_;
  mutable Backstop backstop_{kBackstopSeconds * budget_.effort};
  std::vector<Fuelled> cases_;  ///< The shrunk one is first.
};

}  // namespace

std::vector<TriedEdit> tryEdits(const Judge& judge, const runner::Program& program, const runner::Tree& tree,
                                const Sample& sample, const std::vector<int>& lines, EditBudget budget) {
  std::vector<Edit> edits = likeliestEdits(judge, sample, tree, lines);
  // Any edit that skips the work would seem to mend a lone case that is slow.
  if (edits.empty() || std::ssize(sample) < kLeastCases) {
    return {};
  }
  try {
    const runner::EditedProgram edited(program, tree, std::move(edits));
    return EditTrials(judge, edited, budget).run(sample);
  } catch (const runner::CompileError&) {
    return {};  // The program itself builds, so there is nothing to tell its author.
  }
}

}  // namespace sharklab::stress
