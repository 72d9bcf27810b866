#include "generators/construct/competing_sizes.hpp"

#include <algorithm>

namespace sharklab::generators {
namespace {

/// Whether it is made of sizes alone, and grows with each of them. Adds those to `sizes`.
bool growsWithSizes(const Plan& plan, const Expression& part, std::vector<int>& sizes) {
  const format::Format& format = plan.format;
  const auto grows = [&](const Expression& operand) { return growsWithSizes(plan, operand, sizes); };
  switch (part.op) {
    case Op::kNumber:
      return part.number >= 0;
    case Op::kField:
      sizes.push_back(part.field);
      return plan.fields[part.field].role == FieldRole::kSize;
    case Op::kLength:
      return grows(format.blocks[part.block].count);
    case Op::kSubtract:
      return part.operands[1].op == Op::kNumber && grows(part.operands[0]);
    case Op::kSum:
      for (int block = part.walked.front(); block != part.scope; block = format.blocks[block].parent) {
        if (format.blocks[block].layout != format::Layout::kBranch && !grows(format.blocks[block].count)) {
          return false;
        }
      }
      return grows(part.operands[0]);
    default:
      return (part.op == Op::kAdd || part.op == Op::kMultiply || part.op == Op::kPower) &&
             std::ranges::all_of(part.operands, grows);
  }
}

/// Whether the comparison puts a known upper bound on a total of `size` and some later one.
bool isBudgetOf(const Plan& plan, const Expression& comparison, int size) {
  std::vector<int> sizes;
  return (comparison.op == Op::kAtMost || comparison.op == Op::kLess) &&
         growsWithSizes(plan, comparison.operands[0], sizes) && std::ranges::count(sizes, size) > 0 &&
         std::ranges::max(sizes) > size &&
         std::ranges::all_of(fieldsIn(plan.format, comparison.operands[1]),
                             [&](int field) { return field < size; });
}

/// Whether a later size may need this one to be large, as the edges of a simple graph need vertices. A count
/// of cells needs only their number, which a budget keeps.
bool mayHoldUpLaterSize(const Plan& plan, const Expression& condition, int size) {
  bool counts = false;
  condition.forEachPart([&](const Expression& part) { counts = counts || part.op == Op::kWithin; });
  return !counts && std::ranges::any_of(plan.sizes, [&](int later) {
    return later > size && std::ranges::count(plan.fields[later].guards, &condition, &Guard::condition) > 0;
  });
}

/// Whether the upper bound of `later` is divided by `size`, or has it subtracted.
bool isSqueezedBy(const format::Format& format, int later, int size) {
  bool found = false;
  for (const format::Bounds& range : format.fields[later].domain) {
    range.high.forEachPart([&](const Expression& part) {
      found = found || ((part.op == Op::kDivide || part.op == Op::kSubtract) &&
                        std::ranges::count(fieldsIn(format, part.operands[1]), size) > 0);
    });
  }
  return found;
}

void findCompetitorsOf(Plan& plan, int size) {
  FieldPlan& field = plan.fields[size];
  for (const Guard& guard : field.guards) {
    const Expression& condition = *guard.condition;
    const Expression& comparison = condition.op == Op::kEach ? condition.operands[0] : condition;
    if (isBudgetOf(plan, comparison, size)) {
      field.budgets.push_back(&comparison);
    } else if (mayHoldUpLaterSize(plan, condition, size)) {
      field.budgets.clear();
      return;
    }
  }
  std::ranges::copy_if(plan.sizes, std::back_inserter(field.squeezed),
                       [&](int later) { return isSqueezedBy(plan.format, later, size); });
}

}  // namespace

void findCompetingSizes(Plan& plan) {
  for (const int size : plan.sizes) {
    findCompetitorsOf(plan, size);
  }
}

}  // namespace sharklab::generators
