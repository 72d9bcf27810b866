#include "generators/shapes/listed.hpp"

#include <algorithm>
#include <map>

#include "generators/construct/builder.hpp"

namespace sharklab::generators {
namespace {

constexpr std::uint64_t kMostPerLayout = 6000;
constexpr std::uint64_t kMostTinyInputs = 40'000;
constexpr std::uint64_t kMostLayouts = 81;
constexpr std::uint64_t kStepsPerSize = 3;

/// How one field varies among the tiny inputs of one layout.
struct Digits {
  std::uint64_t slots = 0;   ///< How many values it has in one input.
  std::uint64_t width = 0;   ///< The most values that were allowed, up to ten.
  std::uint64_t base = 1;    ///< How many of those are used.
  std::uint64_t weight = 1;  ///< What the digit of its first slot is worth.
};

/// The tiny inputs whose sizes are the same.
struct TinyLayout {
  std::uint64_t number = 0;  ///< A digit for each size: how far it is above its least.
  std::vector<Digits> fields;
  std::uint64_t count = 1;
};

std::uint64_t powerOf(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t power = 1;
  for (; exponent > 0 && base > 1 && power <= kMostTinyInputs; --exponent) {
    power *= base;
  }
  return power;
}

/// Reads an input's number as a digit for each value.
class DigitChooser : public Chooser {
 public:
  DigitChooser(const TinyLayout& layout, std::uint64_t number) : layout_(layout), number_(number) {}

  Value choose(int field, const Allowed& allowed, const Progress& progress) override {
    const Plan& plan = progress.plan;
    if (plan.fields[field].role == FieldRole::kSize) {
      return allowed.at(stepOf(plan, field));
    }
    const Digits& digits = layout_.fields[field];
    const Pass slot = progress.place.passOf(plan.format.fields[field].block);
    const std::uint64_t digit = number_ / (digits.weight * powerOf(digits.base, slot)) % digits.base;
    const std::uint64_t centre = allowed.lowest() >= 0 ? 0 : allowed.indexOf(plan.simplest(field, allowed));
    const Value value = allowed.at(
        centre - std::min(centre, centre == allowed.last() ? digits.base - 1 : digits.base / 2) + digit);
    // The last digit stands for a value that a condition singles out, such as a start cell's.
    const std::vector<Value>& counted = plan.fields[field].counted;
    const bool is_special =
        digits.base > 2 && digit == digits.base - 1 && !counted.empty() && counted.front() > value;
    return is_special ? allowed.nearest(counted.front()) : value;
  }

  [[nodiscard]] bool isRandom() const override { return false; }

 protected:
  [[nodiscard]] std::uint64_t stepOf(const Plan& plan, int size) const {
    return layout_.number / powerOf(kStepsPerSize, std::ranges::find(plan.sizes, size) - plan.sizes.begin()) %
           kStepsPerSize;
  }

 private:
  const TinyLayout& layout_;
  std::uint64_t number_;
};

/// Notes the slots and widths of a layout while an input is built whose values all have the same rank.
class Surveyor : public DigitChooser {
 public:
  Surveyor(TinyLayout& layout, std::uint64_t rank)
      : DigitChooser(layout, 0), surveyed_(layout), rank_(rank) {}

  Value choose(int field, const Allowed& allowed, const Progress& progress) override {
    if (Digits& digits = surveyed_.fields[field]; progress.plan.fields[field].role != FieldRole::kSize) {
      digits.slots = progress.values.passCount(progress.plan.format.fields[field].block);
      digits.width = std::max(digits.width, std::min<std::uint64_t>(allowed.last(), 9) + 1);
      return allowed.at(allowed.indexOf(DigitChooser::choose(field, allowed, progress)) + rank_);
    }
    if (stepOf(progress.plan, field) > allowed.last()) {
      surveyed_.count = 0;  // There is no such layout.
    }
    return DigitChooser::choose(field, allowed, progress);
  }

 private:
  TinyLayout& surveyed_;
  std::uint64_t rank_;
};

/// Gives each field one more value in turn, for as long as the layout stays small enough. Returns false if
/// there are too many slots for even two values each.
bool chooseBases(TinyLayout& layout) {
  for (bool grew = true; grew;) {
    grew = false;
    for (Digits& digits : layout.fields) {
      const std::uint64_t count =
          layout.count / powerOf(digits.base, digits.slots) * powerOf(digits.base + 1, digits.slots);
      if (digits.base < digits.width && count <= kMostPerLayout) {
        ++digits.base;
        layout.count = count;
        grew = true;
      } else if (digits.base == 1 && digits.width > 1) {
        return false;
      }
    }
  }
  std::uint64_t weight = 1;
  for (Digits& digits : layout.fields) {
    digits.weight = weight;
    weight *= powerOf(digits.base, digits.slots);
  }
  return true;
}

std::vector<TinyLayout> smallestLayouts(const Plan& plan) {
  constexpr std::uint64_t kMostTinyWork = 10'000;
  std::vector<TinyLayout> layouts;
  for (std::uint64_t number = 0; number < std::min(kMostLayouts, powerOf(kStepsPerSize, plan.sizes.size()));
       ++number) {
    TinyLayout layout{number, std::vector<Digits>(plan.fields.size())};
    Built built;
    // The simplest values may be ruled out, as "0 0" is in a list that it ends.
    for (std::uint64_t rank = 0; rank < 2 && !built.input && built.work <= kMostTinyWork; ++rank) {
      Surveyor surveyor(layout, rank);
      Rng rng(0);
      built = build(plan, surveyor, rng);
    }
    if (built.work > kMostTinyWork) {
      break;
    }
    if (built.input && layout.count > 0 && chooseBases(layout)) {
      layouts.push_back(std::move(layout));
    }
  }
  return layouts;
}

class EndChooser : public Chooser {
 public:
  explicit EndChooser(std::vector<bool> is_high) : is_high_(std::move(is_high)) {}

  Value choose(int field, const Allowed& allowed, const Progress& /*progress*/) override {
    return is_high_[field] ? allowed.highest() : allowed.lowest();
  }

 private:
  std::vector<bool> is_high_;
};

}  // namespace

void listTinyInputs(InputSpace& space, const SharedPlan& plan, const std::string& example) {
  auto by_end = std::make_shared<std::map<std::uint64_t, TinyLayout>>();
  for (TinyLayout& layout : smallestLayouts(*plan)) {
    if (space.exhaustive_count + layout.count <= kMostTinyInputs) {
      space.exhaustive_count += layout.count;
      by_end->emplace(space.exhaustive_count, std::move(layout));
    }
  }
  space.exhaustive = [plan, by_end, example](std::uint64_t index) {
    const auto& [end, layout] = *by_end->upper_bound(index);
    DigitChooser chooser(layout, index - (end - layout.count));
    Rng rng(index);
    return build(*plan, chooser, rng).input.value_or(example);
  };
}

void listInputsAtBounds(InputSpace& space, const SharedPlan& plan, const std::string& example) {
  constexpr std::size_t kMostBits = 5;
  std::vector<int> by_importance = plan->sizes;
  for (int field = 0; field < std::ssize(plan->fields); ++field) {
    if (plan->fields[field].role != FieldRole::kSize) {
      by_importance.push_back(field);
    }
  }
  space.bounds_count = std::uint64_t{1} << std::min(by_importance.size() + 1, kMostBits);
  space.bounds = [plan, by_importance, example](std::uint64_t index) {
    Rng rng(index);
    std::vector<bool> is_high(by_importance.size());
    for (std::size_t rank = 0; rank < by_importance.size(); ++rank) {
      is_high[by_importance[rank]] = rank < kMostBits ? (index >> rank) % 2 == 1 : rng.chance(50);
    }
    EndChooser chooser(std::move(is_high));
    return build(*plan, chooser, rng).input.value_or(example);
  };
}

}  // namespace sharklab::generators
