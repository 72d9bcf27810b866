#include "generators/construct/filters.hpp"

#include <algorithm>
#include <numeric>

#include "format/components.hpp"
#include "format/conditions.hpp"
#include "format/tuple_set.hpp"

namespace sharklab::generators {
namespace {

/// Refuses a tuple that has occurred. It then goes through all tuples by number, a digit for each value.
class NoRepeats : public Filter {
 public:
  NoRepeats(const Expression& condition, Progress& progress, const Chooser& chooser, Rng& rng)
      : condition_(condition),
        progress_(progress),
        chooser_(chooser),
        rng_(rng),
        seen_(progress.counts[condition.walked.back()]) {}

  bool accepts() override {
    takeTuple(progress_.place, condition_, tuple_);
    return (condition_.op != Op::kSimple || tuple_[0] != tuple_[1]) && !seen_.contains(tuple_);
  }

  void record() override { seen_.insert(tuple_); }

  void redirect() override {
    if (fields_.empty()) {
      chooseOrder();
    }
    if (shuffled_.empty()) {
      number_ = next_++;
    } else {
      std::swap(shuffled_[rng_.below(shuffled_.size())], shuffled_.back());
      number_ = shuffled_.back();
      shuffled_.pop_back();
    }
  }

  void rewind() override { digits_ = number_; }

  std::optional<Value> propose(int field, const Allowed& allowed) override {
    if (std::ranges::count(fields_, field) == 0) {
      return std::nullopt;
    }
    if (is_scattered_) {
      return allowed.at(rng_.upTo(allowed.last()));
    }
    const std::uint64_t base = std::max(allowed.last(), allowed.last() + 1);
    const std::uint64_t digit = std::exchange(digits_, digits_ / base) % base;
    return allowed.at(is_falling_ ? allowed.last() - digit : digit);
  }

 private:
  /// Goes on as the chooser began: from the lowest values, from the highest, or at random.
  void chooseOrder() {
    const format::Format& format = progress_.plan.format;
    const int block = condition_.walked.back();
    Wide tuples = 1;
    for (const Expression& member : condition_.operands) {
      member.forEachPart([&](const Expression& part) {
        if (part.field < 0 || !format.encloses(block, part.block)) {
          return;
        }
        fields_.push_back(part.field);
        if (part.block != block) {
          fields_.push_back(format.blocks[part.block].length_field);
          tuples = 0;  // Words are not counted.
        } else if (const Allowed& allowed = progress_.allowedFor(part.field); !allowed.empty()) {
          tuples = format::calculate(Op::kMultiply, tuples, Wide{allowed.last()} + 1);
          is_falling_ = progress_.place(part) == allowed.highest();
        }
      });
    }
    if (fields_.empty() || !chooser_.isUniform(fields_.front())) {
      return;
    }
    is_falling_ = false;
    is_scattered_ = tuples > 8 * (Wide{progress_.counts[block]} + seen_.size());
    shuffled_.resize(is_scattered_ ? 0 : static_cast<std::size_t>(tuples));
    std::iota(shuffled_.begin(), shuffled_.end(), 0);
  }

  const Expression& condition_;
  Progress& progress_;
  const Chooser& chooser_;
  Rng& rng_;
  format::TupleSet seen_;
  std::vector<Value> tuple_;
  std::vector<int> fields_;
  std::vector<std::uint32_t> shuffled_;
  std::uint64_t next_ = 0;
  std::uint64_t number_ = 0;  ///< Of the tuple that it proposes.
  std::uint64_t digits_ = 0;  ///< What is left of that number.
  bool is_scattered_ = false;
  bool is_falling_ = false;
};

/// Vertices are numbered from 0 here.
class EdgeFilter : public Filter {
 public:
  EdgeFilter(const Expression& graph, Progress& progress, Rng& rng)
      : graph_(graph),
        progress_(progress),
        rng_(rng),
        first_(format::narrowed(progress.place.valueOf(graph.operands[2]).value_or(0))),
        last_(format::narrowed(progress.place.valueOf(graph.operands[3]).value_or(0))) {}

  std::optional<Value> propose(int field, const Allowed& allowed) override {
    const bool is_end = field == graph_.operands[0].field || field == graph_.operands[1].field;
    return is_end ? std::optional(allowed.nearest(first_ + (field == graph_.operands[0].field ? from_ : to_)))
                  : std::nullopt;
  }

 protected:
  void takeEdge() {
    from_ = progress_.place(graph_.operands[0]) - first_;
    to_ = progress_.place(graph_.operands[1]) - first_;
  }
  [[nodiscard]] Wide vertices() const { return std::max<Wide>(0, last_ - first_ + 1); }

  const Expression& graph_;
  Progress& progress_;
  Rng& rng_;
  Wide first_;
  Wide last_;
  Wide from_ = 0;
  Wide to_ = 0;
};

/// Refuses an edge within one component when every edge that is left must join two.
class JoinsComponents : public EdgeFilter {
 public:
  JoinsComponents(const Expression& graph, Progress& progress, Rng& rng)
      : EdgeFilter(graph, progress, rng), components_(static_cast<std::size_t>(vertices())) {}

  bool accepts() override {
    takeEdge();
    if (std::min(from_, to_) < 0 || std::max(from_, to_) >= vertices()) {
      return false;
    }
    const int block = graph_.walked.back();
    const Pass later = progress_.counts[block] - progress_.place.indexOf(block) - 1;
    const bool may_waste = graph_.op == Op::kConnected && later + 1 >= components_.count();
    return may_waste || !components_.areJoined(from_, to_);
  }

  void record() override { components_.join(from_, to_); }

  void redirect() override {
    while (loose_ + 1 < vertices() && components_.areJoined(0, loose_)) {
      ++loose_;
    }
    from_ = rng_.below(loose_);
    to_ = loose_;
    if (rng_.chance(50)) {
      std::swap(from_, to_);
    }
  }

 private:
  format::Components components_;
  std::size_t loose_ = 1;  ///< Every vertex below it is joined to vertex 0.
};

/// Refuses an edge that runs against one order of the vertices.
class KeepsOrder : public EdgeFilter {
 public:
  KeepsOrder(const Expression& graph, Progress& progress, const Chooser& chooser, Rng& rng)
      : EdgeFilter(graph, progress, rng), has_own_order_(!chooser.isRandom()) {
    // Where a bound or a condition ties the two ends together, only their own order is sure to fit.
    const FieldPlan& from = progress.plan.fields[graph.operands[0].field];
    const FieldPlan& to = progress.plan.fields[graph.operands[1].field];
    scramble_ = has_own_order_ || from.is_pinned || (!to.guards.empty() && rng.chance(50)) ? 0 : rng.next();
  }

  bool accepts() override {
    takeEdge();
    return has_own_order_ ? from_ != to_ : rankOf(from_) < rankOf(to_);
  }

  void record() override {}

  void redirect() override {
    if (from_ == to_ || rng_.chance(25)) {
      from_ = rng_.upTo(static_cast<std::uint64_t>(vertices() - 1));
      to_ = rng_.upTo(static_cast<std::uint64_t>(vertices() - 1));
    }
    if (rankOf(from_) > rankOf(to_)) {
      std::swap(from_, to_);
    }
  }

 private:
  [[nodiscard]] std::uint64_t rankOf(Wide vertex) const {
    const auto number = static_cast<std::uint64_t>(vertex);
    return scramble_ == 0 ? number : seedOfCase(scramble_, number);
  }

  bool has_own_order_;  ///< As an input has that is only being cut down. Then only loops are refused.
  std::uint64_t scramble_ = 0;
};

}  // namespace

std::unique_ptr<Filter> filterFor(const Expression& condition, Progress& progress, const Chooser& chooser,
                                  Rng& rng) {
  if (condition.op == Op::kAcyclic) {
    return std::make_unique<KeepsOrder>(condition, progress, chooser, rng);
  }
  if (condition.op != Op::kTree && condition.op != Op::kConnected) {
    return std::make_unique<NoRepeats>(condition, progress, chooser, rng);
  }
  const Wide others =
      format::calculate(Op::kSubtract, progress.place.valueOf(condition.operands[3]).value_or(0),
                        progress.place.valueOf(condition.operands[2]).value_or(0));
  const bool can_join_all = others <= progress.counts[condition.walked.back()];
  return can_join_all ? std::make_unique<JoinsComponents>(condition, progress, rng) : nullptr;
}

}  // namespace sharklab::generators
