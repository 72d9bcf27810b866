#include <algorithm>
#include <array>

#include "format/read.hpp"
#include "format/write.hpp"
#include "generators/construct/builder.hpp"
#include "generators/draw.hpp"
#include "generators/shrink/cut.hpp"
#include "generators/shrink/passes.hpp"

namespace sharklab::generators {
namespace {

/// Each has a generator of its own, the same on every call. A large input gets fewer.
Changes atRandom(const Plan& plan, const Values& values, void (*vary)(const Plan&, Values&, Rng&)) {
  constexpr std::size_t kTries = 400;
  constexpr std::size_t kSmallInput = 1000;
  const std::size_t count = kTries * kSmallInput / std::max(kSmallInput, countNumbers(write(values)));
  Changes changes;
  for (std::size_t index = 0; index < count; ++index) {
    changes.emplace_back([&plan, vary, index](Values& changed) {
      Rng rng(seedOfCase(0, index));
      vary(plan, changed, rng);
    });
  }
  return changes;
}

Span anyOne(Rng& rng, int length) {
  const int index = rng.below(length);
  return {index, index + 1};
}

void changeOneValue(const Plan& plan, Values& values, Rng& rng) {
  const int field = rng.below(plan.fields.size());
  std::vector<Value>& column = values[field];
  if (column.empty() || plan.fields[field].role == FieldRole::kSize) {
    return;
  }
  Value& value = column[rng.below(column.size())];
  const Interval hull = plan.fields[field].hull;
  const int lot = rng.below(5);
  if (lot == 4 && plan.fields[field].counted.empty()) {
    // It was lowered until the failure had nothing to spare.
    *std::ranges::max_element(column) = format::narrowed(hull.high);
  } else if (lot == 3 && !plan.fields[field].is_in_tuple && plan.fields[field].counted.empty()) {
    value = rng.pick(column);
  } else if (lot == 0 || std::ranges::count(plan.fields[field].counted, value) > 0) {
    std::swap(value, column[rng.below(column.size())]);
  } else if (lot == 1) {
    value = format::narrowed(Wide{value} + rng.in({-2, 2}));
  } else {
    value = format::narrowed(std::clamp<Wide>(0, hull.low, hull.high) +
                             rng.below(hull.high - hull.low > 8 ? 4 : hull.high - hull.low + 1));
  }
}

/// Takes something away, which alone did not help, and takes away more or changes a value or two to make up.
void dropAndChangeOnce(const Plan& plan, Values& values, Rng& rng) {
  const int cuts = rng.pick(std::array{1, 1, 2});
  for (int cut = 0; cut < cuts; ++cut) {
    if (const std::vector<Dimension> dimensions = dimensionsOf(plan, values); !dimensions.empty()) {
      const Dimension dimension = rng.pick(dimensions);
      const Span rows = anyOne(rng, dimension.length);
      const Span columns = anyOne(rng, dimension.length);
      applyCut(plan, {dimension, rows, columns, rng.chance(50) ? Orphans::kDrop : Orphans::kRedirect},
               values);
    }
  }
  for (int count = cuts > 1 && rng.chance(70) ? 0 : rng.in({1, 4}); count > 0 && !plan.fields.empty();
       --count) {
    changeOneValue(plan, values, rng);
  }
}

/// Keeps to the sizes that it is given, and to values that the failing input has, small ones, or the
/// highest.
class Resampler : public Chooser {
 public:
  Resampler(const Plan& plan, const Values& old, Rng& rng) : sizes(plan.fields.size()), old_(old), rng_(rng) {
    for (int index = 0; index < std::ssize(plan.fields); ++index) {
      const FieldPlan& field = plan.fields[index];
      const bool is_choice =
          !field.is_in_grid && (field.role == FieldRole::kPointer || field.hull.high - field.hull.low < 10);
      draws_.push_back(
          is_choice ? rng.pick(std::array{Draw::kKept, Draw::kUniform, Draw::kUniform, Draw::kMostlyOne})
                    : rng.pick(std::array{Draw::kKept, Draw::kKept, Draw::kLow, Draw::kLow, Draw::kHighest}));
      depths_.push_back(rng.in({1, 4}));
      favourites_.push_back(rng.next());
    }
  }

  Value choose(int field, const Allowed& allowed, const Progress& progress) override {
    const std::vector<Value>& kept = old_[field];
    if (progress.plan.fields[field].role == FieldRole::kSize) {
      return allowed.nearest(sizes[field]);
    }
    if (draws_[field] == Draw::kUniform || draws_[field] == Draw::kMostlyOne) {
      Rng same(favourites_[field]);
      return allowed.at(
          (draws_[field] == Draw::kMostlyOne && rng_.chance(80) ? same : rng_).upTo(allowed.last()));
    }
    if (draws_[field] == Draw::kLow || kept.empty()) {
      return allowed.nearest(Wide{progress.plan.simplest(field, allowed)} + rng_.in({0, depths_[field]}));
    }
    return draws_[field] == Draw::kKept ? allowed.nearest(rng_.pick(kept)) : allowed.highest();
  }

  std::vector<Value> sizes;

 private:
  enum class Draw : std::uint8_t { kKept, kLow, kUniform, kMostlyOne, kHighest };

  const Values& old_;
  Rng& rng_;
  std::vector<Draw> draws_;
  std::vector<int> depths_;
  std::vector<std::uint64_t> favourites_;
};

/// Sizes fall, and one may grow to make up: a smaller grid can need more moves, and fewer sharks a larger
/// grid.
void resampleOnce(const Plan& plan, Values& values, Rng& rng) {
  if (plan.sizes.empty()) {
    return;
  }
  Resampler chooser(plan, values, rng);
  const bool stays_near = rng.chance(50);
  for (const int size : plan.sizes) {
    const Wide least = plan.fields[size].hull.low;
    const Wide present = values[size].empty() ? least : std::ranges::max(values[size]);
    const auto steps = static_cast<std::uint64_t>(std::min<Wide>(present - least, 3));
    chooser.sizes[size] =
        format::narrowed(stays_near ? present - anyMagnitude(rng, steps)
                                    : least + rng.upTo(std::min<std::uint64_t>(steps + 1, 3)));
  }
  // The size that gives way is the largest with which the input is still smaller.
  const int elastic = rng.pick(plan.sizes);
  const std::size_t limit = countNumbers(write(values));
  std::optional<std::string> best;
  Wide fits = plan.fields[elastic].hull.low - 1;
  for (Wide too_large = std::min(plan.fields[elastic].hull.high + 1, 2 * Wide{chooser.sizes[elastic]} + 3);
       too_large - fits > 1;) {
    chooser.sizes[elastic] = format::narrowed(fits + (too_large - fits) / 2);
    std::optional<std::string> input = build(plan, chooser, rng).input;
    if (input && countNumbers(*input) < limit) {
      fits = chooser.sizes[elastic];
      best = std::move(input);
    } else {
      too_large = chooser.sizes[elastic];
    }
  }
  if (best) {
    values = read(plan.format, *best);
  }
}

}  // namespace

Changes dropAndChange(const Plan& plan, const Values& values) {
  return atRandom(plan, values, dropAndChangeOnce);
}

Changes resample(const Plan& plan, const Values& values) {
  return atRandom(plan, values, resampleOnce);
}

}  // namespace sharklab::generators
