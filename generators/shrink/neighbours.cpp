#include "generators/shrink/neighbours.hpp"

#include <algorithm>

#include "format/read.hpp"
#include "format/write.hpp"
#include "generators/shrink/cut.hpp"

namespace sharklab::generators {
namespace {

struct OneChange {
  int field;
  Pass pass;
  Value value;
  int dropped = -1;  ///< For a size that falls: which of the things that it counts goes.
};

/// The values next to the present one, or all others where there are few.
void addChanges(const Plan& plan, format::Evaluator& place, int field, std::vector<OneChange>& changes) {
  constexpr std::uint64_t kFewChoices = 4;
  Allowed allowed;
  allowed.assign(place, plan.format.fields[field]);
  const Pass pass = place.passOf(plan.format.fields[field].block);
  const Value present = place.values()[field][pass];
  const std::uint64_t index = allowed.indexOf(present);
  const bool counts =
      std::ranges::count(plan.blocks, field, &BlockPlan::size) > 0 && present <= Value{format::kMostValues};
  for (std::uint64_t distance = 1; distance <= (allowed.last() < kFewChoices && !counts ? kFewChoices : 1);
       ++distance) {
    if (distance <= index && counts) {
      for (auto dropped = static_cast<int>(isSquare(plan, field) ? present - 1 : 0); dropped < present;
           ++dropped) {
        changes.push_back({field, pass, present - 1, dropped});
      }
    } else if (distance <= index) {
      changes.push_back({field, pass, allowed.at(index - distance)});
    }
    if (distance <= allowed.last() - index) {
      changes.push_back({field, pass, allowed.at(index + distance)});
    }
  }
}

/// Nothing if anything else would have to change with it.
std::optional<std::string> changedAlone(const Plan& plan, const Values& values, const OneChange& change) {
  Values changed = values;
  if (change.dropped < 0) {
    changed[change.field][change.pass] = change.value;
  } else {
    applyCut(plan,
             {.dimension = {change.field, change.pass},
              .span = {change.dropped, change.dropped + 1},
              .orphans = Orphans::kRedirect},
             changed);
  }
  for (int other = 0; other < std::ssize(plan.fields); ++other) {
    if (plan.fields[other].size == change.field && changed[other] != values[other]) {
      return std::nullopt;
    }
  }
  std::optional<std::string> input = rebuild(plan, changed);
  return input && *input == write(changed) && read(plan.format, *input) == changed ? input : std::nullopt;
}

}  // namespace

std::vector<std::string> neighboursOf(const Plan& plan, const std::string& input, std::size_t limit) {
  const Values values = read(plan.format, input);
  format::Evaluator place(values);
  std::vector<OneChange> changes;
  for (int field = 0; field < std::ssize(plan.fields); ++field) {
    for (Pass pass = 0; pass < values[field].size() && plan.fields[field].role != FieldRole::kBranch;
         ++pass) {
      place.moveTo(plan.format.fields[field].block, pass);
      addChanges(plan, place, field, changes);
    }
  }
  std::vector<std::string> neighbours;
  const std::size_t count = std::min(limit, changes.size());
  for (std::size_t index = 0; index < count; ++index) {
    const OneChange& change = changes[index * changes.size() / count];
    if (std::optional<std::string> changed = changedAlone(plan, values, change)) {
      neighbours.push_back(std::move(*changed));
    }
  }
  return neighbours;
}

}  // namespace sharklab::generators
