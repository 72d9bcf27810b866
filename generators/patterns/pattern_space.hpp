// The patterns of one format.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generators/mend.hpp"
#include "generators/patterns/pattern.hpp"

namespace sharklab::generators {

struct Plan;

class PatternSpace {
 public:
  /// `mend` may be empty.
  PatternSpace(std::shared_ptr<const Plan> plan, Mend mend)
      : plan_(std::move(plan)), mend_(std::move(mend)) {}

  [[nodiscard]] const Plan& plan() const { return *plan_; }

  /// The largest sizes, and random values.
  [[nodiscard]] Pattern ordinary() const;
  /// Those that are known to slow some common method down, as far as the format can hold them.
  [[nodiscard]] std::vector<Pattern> known() const;
  /// With one thing changed.
  [[nodiscard]] Pattern varied(Pattern pattern, Rng& rng) const;

  /// A valid input, which follows the pattern as far as the format allows. See PatternChooser for `scale`.
  /// Nothing if tight conditions defeat it.
  [[nodiscard]] std::optional<std::string> make(const Pattern& pattern, double scale) const;
  /// In the user's language: how it differs from the ordinary one.
  [[nodiscard]] std::string describe(const Pattern& pattern) const;

 private:
  std::shared_ptr<const Plan> plan_;
  Mend mend_;
};

}  // namespace sharklab::generators
