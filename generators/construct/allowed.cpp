#include "generators/construct/allowed.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::generators {

void Allowed::add(Wide low, Wide high) {
  low = std::max<Wide>(low, empty() ? Wide{format::kLeastValue} : Wide{highest()} + 1);
  high = std::min<Wide>(high, format::kGreatestValue);
  if (low <= high) {
    const Stretch stretch{static_cast<Value>(low), static_cast<Value>(high)};
    last_ = (empty() ? 0 : last_ + 1) + lastOf(stretch);
    stretches_.push_back(stretch);
  }
}

void Allowed::assign(format::Evaluator& evaluator, const format::Field& field) {
  stretches_.clear();
  std::vector<std::pair<Wide, Wide>> parts;
  for (const format::Bounds& part : field.domain) {
    const std::optional<Wide> low = evaluator.valueOf(part.low);
    const std::optional<Wide> high = evaluator.valueOf(part.high);
    if (!low || !high) {
      continue;
    }
    if (field.domain.size() == 1) {
      add(*low, *high);
    } else {
      parts.emplace_back(*low, *high);
    }
  }
  std::ranges::sort(parts);
  for (const auto& [low, high] : parts) {
    add(low, high);
  }
}

Allowed Allowed::between(Wide low, Wide high) const {
  Allowed part;
  for (const Stretch& stretch : stretches_) {
    part.add(std::max<Wide>(stretch.low, low), std::min<Wide>(stretch.high, high));
  }
  return part;
}

Allowed Allowed::without(Wide low, Wide high) const {
  Allowed rest = between(format::kLeastValue, low - 1);
  for (const Stretch& stretch : stretches_) {
    rest.add(std::max<Wide>(stretch.low, high + 1), stretch.high);
  }
  return rest;
}

std::uint64_t Allowed::indexOf(Wide value) const {
  Wide not_above = 0;
  for (const Stretch& stretch : stretches_) {
    not_above += std::max<Wide>(0, std::min<Wide>(value, stretch.high) - stretch.low + 1);
  }
  return static_cast<std::uint64_t>(std::max<Wide>(not_above, 1) - 1);
}

}  // namespace sharklab::generators
