// Looks ahead with interval arithmetic: given the values drawn so far, can the conditions still be met? It
// may say yes in error, but a no is sure. So N leaves room for a tree, and T tests share a budget, with no
// luck needed.
#pragma once

#include <optional>
#include <vector>

#include "generators/construct/progress.hpp"

namespace sharklab::generators {

class Lookahead {
 public:
  Lookahead(const Plan& plan, const format::Values& values, const Progress* progress);

  /// Requires the hulls of the earlier fields.
  static Interval hullOf(const Plan& plan, const format::Values& nothing, int field);
  /// No input has more values, whatever the conditions.
  static Wide mostValues(const Plan& plan);

  /// The first condition that no value in `trial` leaves possible for the field that is drawn next, or null.
  const Expression* obstacle(int field, Interval trial);

  enum class From : std::uint8_t { kBelow, kAbove };
  /// The lowest or highest value of `allowed` that meets no obstacle.
  std::optional<Value> search(int field, const Allowed& allowed, From from);

  /// The highest value of a size at which its competitors can still be their largest, or else its lowest.
  Value modestValue(int size, const Allowed& allowed);

  /// To be called when passes were dropped.
  void forgetDropped();
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  std::optional<Value> bisect(int field, Interval values, From from, std::uint64_t last_step);
  bool leavesRoom(int size, Value value);
  [[nodiscard]] bool isUnderWay(int block) const;
  Interval of(const Expression& expression);
  Interval ofField(int field);
  Interval ofDomain(int field);
  Interval ofWalk(const Expression& walk);
  Interval ofRunningSum(const Expression& sum);
  Wide finishedPart(const Expression& sum);
  bool hasRoom(const Expression& condition, Interval passes);
  Wide varietyOf(const Expression& member);
  /// How many passes `block` has in one pass of `outer`.
  Interval passesOf(int block, int outer);
  /// Calls `look` with all that lies in `block`, and in those around it up to `outer`, taken as unknown.
  template <class Look>
  auto inAnyPass(int block, int outer, const Look& look);

  const Plan& plan_;
  const format::Values& values_;
  const Progress* progress_;
  int field_ = -1;
  Interval trial_;
  int horizon_ = 0;  ///< This field and the later ones are unknown.
  int depth_ = 0;
  std::uint64_t steps_ = 0;
  /// For each running sum: its value over the first k passes of the whole input.
  std::vector<std::pair<const Expression*, std::vector<Wide>>> partial_sums_;
};

}  // namespace sharklab::generators
