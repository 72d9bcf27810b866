#include "stress/evidence/rule.hpp"

#include <boost/math/distributions/hypergeometric.hpp>

#include <algorithm>
#include <span>

#include "support/error.hpp"
#include "support/messages.hpp"
#include "support/text.hpp"

namespace sharklab::stress {
namespace {

constexpr double kRunsForRule = 500;
constexpr int kMostChallenges = 6;
constexpr int kMostOffersOfAKind = 150;

/// What chance may explain: of the cases that chose a trait, and of those that came later.
constexpr double kChanceToChallenge = 0.05;
constexpr double kChanceToName = 0.002;
/// A fault need not reach the answer each time, but what seldom makes it fail is no rule.
constexpr double kLeastShareFailing = 0.3;
/// A program may have a second fault, which fails on a few other cases. On more, if the trait all but ensures
/// a failure.
constexpr double kLeastRatioOfShares = 15;
constexpr double kShareThatEnsures = 0.9;
constexpr double kMostShareOfSecondFault = 0.2;

struct CaseCount {
  int cases = 0;
  int failing = 0;

  [[nodiscard]] double share() const { return static_cast<double>(failing) / std::max(cases, 1); }
};

/// Cases by whether they are like the shrunk one in a trait.
struct TraitSplit {
  CaseCount like;
  CaseCount unlike;
  bool is_absence = false;  ///< Whether the shrunk case lacks the trait.

  /// A failure needs the absence of many things, such as an early end, that have no part in the fault.
  [[nodiscard]] bool isSharp() const {
    return ensures() ? unlike.share() <= kMostShareOfSecondFault
                     : !is_absence &&
                           like.share() >= std::max(kLeastShareFailing, kLeastRatioOfShares * unlike.share());
  }
  [[nodiscard]] bool ensures() const { return like.share() >= kShareThatEnsures; }
  /// Then it may well be just a companion of the trait that a failure needs.
  [[nodiscard]] bool isLoose() const { return unlike.failing > 0 && !ensures(); }

  [[nodiscard]] bool mostlyPasses() const { return 2 * like.failing < like.cases; }
  /// If cases can hardly be made to lose a trait, it may only say that something has happened.
  [[nodiscard]] bool isCommonplace() const { return 2 * unlike.cases < like.cases; }

  /// Fisher's exact test: how often so many of the failing cases would be `like`, were the trait of no
  /// matter.
  [[nodiscard]] double chance() const {
    if (like.share() <= unlike.share() || unlike.cases == 0) {
      return 1;
    }
    const boost::math::hypergeometric by_chance(like.failing + unlike.failing, unlike.cases,
                                                like.cases + unlike.cases);
    double sum = 0;
    for (auto count = support(by_chance).first; std::cmp_less_equal(count, unlike.failing); ++count) {
      sum += pdf(by_chance, count);
    }
    return sum;
  }
};

bool isAnyCase(const Sampled& /*sampled*/) {
  return true;
}

template <class Counts>
TraitSplit splitBy(const Trait& trait, const Sample& cases, std::size_t first, const Counts& counts) {
  const bool on_shrunk = trait.holds(cases.front().tried);
  TraitSplit split{.is_absence = !on_shrunk};
  for (const Sampled& sampled : std::span(cases).subspan(first)) {
    if (counts(sampled)) {
      CaseCount& side = trait.holds(sampled.tried) == on_shrunk ? split.like : split.unlike;
      ++side.cases;
      side.failing += sampled.failed() ? 1 : 0;
    }
  }
  return split;
}

std::string sentenceOn(const Trait& trait, const Sample& cases) {
  const auto [like, unlike, is_absence] = splitBy(trait, cases, 0, isAnyCase);
  const auto [with, without] = is_absence ? std::pair(unlike, like) : std::pair(like, unlike);
  if (without.failing == 0) {
    return tr(
        "Of {} cases compared, it fails this way in {} of the {} where {}, and in none of the other {}.",
        cases.size(), with.failing, with.cases, trait.clause, without.cases);
  }
  if (with.failing == 0) {
    return tr(
        "Of {} cases compared, it fails this way in none of the {} where {}, but in {} of the other {}.",
        cases.size(), with.cases, trait.clause, without.failing, without.cases);
  }
  return tr("Of {} cases compared, it fails this way in {} of the {} where {}, and in {} of the other {}.",
            cases.size(), with.failing, with.cases, trait.clause, without.failing, without.cases);
}

/// What problems answer when nothing has happened.
bool hasIdleAnswer(const Sampled& sampled) {
  if (!sampled.tried.expected) {
    return false;
  }
  const std::string_view answer = trimmed(*sampled.tried.expected);
  return answer.empty() || answer == "0";
}

}  // namespace

RuleSearch::RuleSearch(const Judge& judge, const Sample& sample, const SampleOptions& options)
    : inputs_(*judge.task().inputs),
      runs_(judge, {sample.front().tried, sample.front().trial}),
      use_(options.rules, sample.front().tried.input),
      cases_(sample),
      drawn_(drawnCasesOf(inputs_)),
      runs_left_(kRunsForRule * options.effort * runs_.share() / (sample.front().trial.hitLimit() ? 2 : 1)) {
  for (const Sampled& sampled : sample) {
    seen_.insert(sampled.tried.input);
  }
}

std::optional<Fact> RuleSearch::among(const Traits& traits) {
  const auto is_comparable = [this](const Sampled& sampled) { return isComparable(sampled); };
  const Trait* likeliest = likeliestOf(traits);
  std::size_t chosen_by = cases_.size();
  for (int round = 0; likeliest != nullptr && round < kMostChallenges && runs_left_ > 0; ++round) {
    challenge(*likeliest);
    if (const Trait* const now = likeliestOf(traits); now != likeliest) {
      likeliest = now;
      chosen_by = cases_.size();
    } else if (const TraitSplit later = splitBy(*now, cases_, chosen_by, is_comparable);
               later.chance() <= kChanceToName && later.isSharp()) {
      const TraitSplit all = splitBy(*now, cases_, 0, isAnyCase);
      return all.mostlyPasses() && (all.isCommonplace() || now->is_of_input)
                 ? std::nullopt
                 : std::optional(Fact{"rule", sentenceOn(*now, cases_)});
    }
  }
  return std::nullopt;
}

const Trait* RuleSearch::likeliestOf(const Traits& traits) const {
  Sample comparable;
  std::ranges::copy_if(cases_, std::back_inserter(comparable),
                       [this](const Sampled& sampled) { return isComparable(sampled); });
  const Trait* likeliest = nullptr;
  std::pair best(true, kChanceToChallenge);
  for (const Trait& trait : traits) {
    const TraitSplit split = splitBy(trait, comparable, 0, isAnyCase);
    const std::pair rank(split.isLoose(), split.isSharp() ? split.chance() : 1);
    if (rank.second < kChanceToChallenge && rank < best) {
      best = rank;
      likeliest = &trait;
    }
  }
  return likeliest;
}

/// Any trait that only says "the input is large enough" or "something happens" would fit the cases that are
/// smaller than the shrunk one, or idle. So those do not help to choose.
bool RuleSearch::isComparable(const Sampled& sampled) const {
  const Sampled& shrunk = cases_.front();
  return splitWords(sampled.tried.input).size() >= splitWords(shrunk.tried.input).size() &&
         (sampled.failed() || hasIdleAnswer(shrunk) || !hasIdleAnswer(sampled));
}

void RuleSearch::challenge(const Trait& trait) {
  const bool on_shrunk = trait.holds(cases_.front().tried);
  const auto take = [&](const std::function<std::optional<Case>()>& offer, int like, int unlike) {
    for (int count = 0; count < kMostOffersOfAKind && like + unlike > 0 && runs_left_ > 0; ++count) {
      runs_left_ -= kRunsPerOffer / 2;
      std::optional<Case> offered = ifNewAndSmall(offer);
      if (!offered) {
        continue;
      }
      if (int& wanted = trait.holds(*offered) == on_shrunk ? like : unlike; wanted > 0) {
        --wanted;
        add(std::move(*offered));
      }
    }
  };
  // Most of those that are like the shrunk case fail, which is dear if they do not end.
  const int some_like = cases_.front().trial.hitLimit() ? 1 : 5;
  const std::vector<std::string> failing =
      smallInputs([&](const Sampled& one) { return one.failed() && trait.holds(one.tried) == on_shrunk; });
  const std::vector<std::string> passing = smallInputs([](const Sampled& one) { return !one.failed(); });
  const auto variation_of = [this](const std::vector<std::string>& parents) {
    return parents.empty() ? std::nullopt : inputs_.vary(rng_.pick(parents), {}, rng_);
  };
  take([&] { return variation_of(failing); }, 2 * some_like, 25);
  take([&] { return variation_of(passing); }, 2 * some_like, 5);
  take([&] { return next_drawn_ < drawn_.count ? drawn_.at(next_drawn_++) : std::nullopt; }, some_like, 15);
}

std::vector<std::string> RuleSearch::smallInputs(const std::function<bool(const Sampled&)>& is_wanted) const {
  std::vector<std::string> inputs;
  for (const Sampled& sampled : cases_) {
    if (is_wanted(sampled) && !runs_.isOutsize(sampled.tried.input)) {
      inputs.push_back(sampled.tried.input);
    }
  }
  return inputs;
}

std::optional<Case> RuleSearch::ifNewAndSmall(const std::function<std::optional<Case>()>& offer) const {
  try {
    std::optional<Case> offered = offer();
    return offered && !runs_.isOutsize(offered->input) && !seen_.contains(offered->input) ? offered
                                                                                          : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // A case that the generator fails on is no evidence.
  }
}

void RuleSearch::add(Case tried) {
  seen_.insert(tried.input);
  if (const Use use = use_.of(tried.input);
      use == Use::kNone || (use == Use::kLong && use_.of(cases_.front().tried.input) != Use::kLong)) {
    return;
  }
  try {
    Trial trial = runs_.trialOf(tried);
    runs_left_ -= runs_.costOf(trial) + static_cast<double>(tried.input.size()) / kBytesPerRun;
    if (runs_.passes(trial) || runs_.failsAlike(tried.input, trial)) {
      tried.expected = trial.expected;
      cases_.push_back({std::move(tried), std::move(trial)});
    }
  } catch (const Error&) {
    --runs_left_;  // Nor is one that the reference fails on.
  }
}

}  // namespace sharklab::stress
