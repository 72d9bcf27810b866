#include "naive/tree_investment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::tree_investment::naive {

Answer Rules::run(const Input& input) {
  supply = input.supply;
  last_year_ = input.years;
  food = compost = trees_drawn_ = supply.alike(0);
  ages_ = supply.alike<std::vector<int>>();
  for (const Cell cell : supply.everyCell()) {
    food[cell] = firstFood(cell);
  }
  for (const Tree& tree : input.trees) {
    plant(tree.cell, tree.age, 1);
  }
  drawSeason("", Mark::kActor, [](Answer) { return tr("The start"); });
  for (year_ = 1; year_ <= last_year_; ++year_) {
    spring();
    summer();
    autumn();
    winter();
    report();
  }
  note("smallest-grid", supply.rows == kSide.min);
  note("largest-grid", supply.rows == kSide.max);
  note("most-years", last_year_ == kYears.max);
  note("dies-out", total() == 0);
  return total();
}

void Rules::plant(Cell cell, int age, int count) {
  ages_[cell].insert(ages_[cell].end(), count, age);
}

void Rules::spring() {
  for (const Cell cell : supply.everyCell()) {
    if (wantsFacts()) {
      const std::vector<Cohort> before = cohortsOn(cell);
      feedTrees(cell);
      noteFeeding(cell, before);
    } else {
      feedTrees(cell);
    }
  }
  drawSeason("spring", Mark::kHit, [&](Answer gained) {
    return gained == 0 ? tr("Year {}, spring: no tree starves", year_)
                       : trn(-gained, "Year {1}, spring: the food runs out for {0} tree",
                             "Year {1}, spring: the food runs out for {0} trees", year_);
  });
}

void Rules::feedTrees(Cell cell) {
  std::vector<int>& ages = ages_[cell];
  std::ranges::sort(ages);
  std::size_t survivors = 0;
  for (const int age : ages) {
    if (food[cell] >= age) {
      food[cell] -= age;
      ages[survivors++] = age + 1;
    } else {
      compost[cell] += compostOf(age);
    }
  }
  ages.resize(survivors);
}

void Rules::summer() {
  int returned = 0;
  for (const Cell cell : supply.everyCell()) {
    returned += compost[cell];
    food[cell] += std::exchange(compost[cell], 0);
  }
  drawSeason("summer", Mark::kNone,
             [&](Answer) { return tr("Year {}, summer: dead trees give back {} food", year_, returned); });
}

void Rules::autumn() {
  for (const Cell cell : supply.everyCell()) {
    const int parents = parentsOn(cell);
    if (parents == 0) {
      continue;
    }
    note("several-parents", parents > 1);
    for (const Cell step : kEightSteps) {
      const bool inside = supply.contains(cell + step);
      if (inside) {
        plant(cell + step, 1, parents);
      }
      note("breeds-on-edge", !inside);
      note("last-autumn", inside && year_ == last_year_);
    }
  }
  drawSeason("autumn", Mark::kTrail, [&](Answer gained) {
    return trn(gained, "Year {1}, autumn: {0} new tree", "Year {1}, autumn: {0} new trees", year_);
  });
}

int Rules::parentsOn(Cell cell) const {
  return static_cast<int>(std::ranges::count_if(ages_[cell], [&](int age) { return breedsAt(age); }));
}

void Rules::winter() {
  for (const Cell cell : supply.everyCell()) {
    food[cell] += supply[cell];
  }
  drawSeason("winter", Mark::kNone,
             [&](Answer) { return tr("Year {}, winter: every cell gains its supply", year_); });
}

Answer Rules::total() const {
  Answer sum = 0;
  for (const Cell cell : supply.everyCell()) {
    sum += treesOn(cell);
  }
  return sum;
}

std::vector<Cohort> Rules::cohortsOn(Cell cell) const {
  std::vector<int> ages = ages_[cell];
  std::ranges::sort(ages);
  std::vector<Cohort> cohorts;
  for (const int age : ages) {
    if (cohorts.empty() || cohorts.back().age != age) {
      cohorts.push_back({age, 0});
    }
    ++cohorts.back().count;
  }
  return cohorts;
}

void Rules::noteFeeding(Cell cell, const std::vector<Cohort>& before) const {
  const int survivors = treesOn(cell);
  int trees = 0;
  for (const auto [age, count] : before) {
    const int fed = std::clamp(survivors - trees, 0, count);
    trees += count;
    note("ancient", age > 127);
    note("breeds-again", fed > 0 && age > kBreedingPeriod && breedsAt(age + 1));
    note("age-splits", fed > 0 && fed < count);
    note("elders-starve", fed == 0 && survivors > 0);
    note("starves-at-five", fed < count && breedsAt(age));
    note("odd-age-starves", fed < count && age % 2 == 1);
  }
  note("crowded", trees > 255);
  note("several-starve", trees - survivors > 1);
  note("mixed-ages", before.size() > 1);
  note("exact-food", survivors > 0 && food[cell] == 0);
}

void Rules::report() const {
  if (wantsFacts()) {
    const int most = std::ranges::max(food.cells);
    reach("food", most);
    note("hoard", most > 65'535);
  }
  if (on_year) {
    AfterYear checkpoint{food.alike(0), food};
    for (const Cell cell : supply.everyCell()) {
      checkpoint.trees[cell] = treesOn(cell);
    }
    on_year(checkpoint);
  }
}

std::string Rules::labelOf(Cell cell) const {
  constexpr std::size_t kMostCohorts = 3;
  const std::vector<Cohort> cohorts = cohortsOn(cell);
  if (cohorts.size() > kMostCohorts) {
    return fmt::format("{}*:{}", treesOn(cell), food[cell]);
  }
  std::string ages;
  for (const auto [age, count] : cohorts) {
    ages += ages.empty() ? "" : ",";
    ages += count == 1 ? std::to_string(age) : fmt::format("{}x{}", count, age);
  }
  return fmt::format("{}:{}", ages, food[cell]);
}

/// Requires that `trees_drawn_` is still the last frame's.
std::vector<Followed> Rules::followedAfter(std::string_view season) const {
  // Many programs do a cell's summer straight after its spring, and some keep its dead trees until summer.
  const auto is_unsettled = [&](Cell cell) {
    return season == "spring" && treesOn(cell) != trees_drawn_[cell];
  };
  return {Followed::board(phrase("the food"), food.rows, food.columns,
                          [&](Cell cell) { return is_unsettled(cell) ? Followed::kAnything : food[cell]; }),
          Followed::board(phrase("the number of trees"), food.rows, food.columns, [&](Cell cell) {
            return is_unsettled(cell) ? Followed::kAnything : treesOn(cell);
          })};
}

/// Cells whose number of trees differs from the last frame's get the mark `changed`.
void Rules::drawSeason(std::string_view season, Mark changed,
                       const std::function<std::string(Answer gained)>& describe) {
  const bool in_detail = year_ <= kYearsInDetail;
  if (!wantsFrames() || (!in_detail && season != "winter")) {
    return;
  }
  const Answer gained = total() - std::accumulate(trees_drawn_.cells.begin(), trees_drawn_.cells.end(), 0);
  const std::string what = in_detail ? describe(gained) : tr("After year {}", year_);
  Frame frame(supply.rows, supply.columns, tr("{}. Trees: {}.", what, total()));
  if (in_detail) {
    frame.phase = season;
    frame.followed = followedAfter(season);
  }
  for (const Cell cell : supply.everyCell()) {
    const int trees = treesOn(cell);
    const bool has_changed = std::exchange(trees_drawn_[cell], trees) != trees;
    Mark mark = trees == 0 ? Mark::kMuted : Mark::kNone;
    if (has_changed && in_detail) {
      mark = changed;
      frame.focus = cell;
    } else if (season == "autumn" && parentsOn(cell) > 0) {
      mark = Mark::kActor;
    }
    frame[cell] = {labelOf(cell), mark};
  }
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<AfterYear>& observer) {
  Rules rules;
  rules.on_year = observer;
  return rules.run(input);
}

}  // namespace sharklab::tree_investment::naive
