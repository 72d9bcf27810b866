#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace sharklab::stress {

/// An entry of a problem's catalogue: a variation on the rules that can be run.
struct Mistake {
  int fault = 0;  ///< The problem's own code for it. 0 stands for the right rules.
  std::string_view id;
  std::string_view summary;  ///< What a program with this mistake does.
  std::string_view rule;     ///< What it should do.
  /// The forms that it takes, where it has several. The witness is that of the first.
  std::vector<std::string_view> variants;

  [[nodiscard]] int variantCount() const { return std::max(1, static_cast<int>(variants.size())); }
};

/// One form of one mistake.
struct Variation {
  const Mistake* mistake = nullptr;
  int variant = 0;

  /// Empty for a mistake that has only one form.
  [[nodiscard]] std::string_view label() const {
    return mistake->variants.empty() ? "" : mistake->variants[variant];
  }
};

}  // namespace sharklab::stress
