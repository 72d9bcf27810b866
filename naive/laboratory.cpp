#include "naive/laboratory.hpp"

#include <algorithm>

#include "naive/compass.hpp"

namespace sharklab::laboratory::naive {

Answer Rules::run(const Input& input) {
  lab = input.lab;
  for (const Cell cell : lab.everyCell()) {
    if (canBuildOn(cell)) {
      sites_.push_back(cell);
    }
  }
  if (wantsFrames()) {
    draw(trn(std::ranges::count(lab.cells, kEmpty), "The start, with {} empty cell.",
             "The start, with {} empty cells."));
  }
  chooseWalls(0, 0);
  if (choices_ > 0 && (wantsFacts() || wantsFrames())) {
    walls = best_walls_;
    spread();
    noteBestWalls();
  }
  if (wantsFrames()) {
    draw(trn(choices_, "After {} choice of walls, none does better. Answer: {}.",
             "After {} choices of walls, none does better. Answer: {}.", answer()));
  }
  return answer();
}

void Rules::chooseWalls(int chosen, std::size_t first_site) {
  for (std::size_t site = first_site; site < sites_.size(); ++site) {
    if (chosen == 0 || mayFollow(walls[chosen - 1], sites_[site])) {
      walls[chosen] = sites_[site];
      if (chosen + 1 < kNewWalls) {
        chooseWalls(chosen + 1, site);
      } else {
        tryWalls();
      }
    }
  }
}

void Rules::tryWalls() {
  spread();
  const int area = safeArea();
  if (++choices_ > 1 && area <= best) {
    best_choices_ += area == best ? 1 : 0;
    return;
  }
  best = area;
  best_walls_ = walls;
  best_choices_ = 1;
  if (wantsFrames()) {
    draw(tr("Walls at {}, {} and {} leave a safe area of {}, the best so far.", nameOf(walls[0]),
            nameOf(walls[1]), nameOf(walls[2]), best));
  }
}

void Rules::spread() {
  outcome_ = lab;
  for (const Cell wall : walls) {
    outcome_[wall] = kWall;
  }
  queue_.clear();
  for (const Cell cell : lab.everyCell()) {
    if (outcome_[cell] == kVirus) {
      queue_.push_back(cell);
    }
  }
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    for (const Cell step : kFourSteps) {
      if (const Cell next = queue_[head] + step; outcome_.contains(next) && outcome_[next] == kEmpty) {
        outcome_[next] = kVirus;
        queue_.push_back(next);
      }
    }
  }
}

int Rules::safeArea() const {
  return static_cast<int>(std::ranges::count(outcome_.cells, kEmpty));
}

bool Rules::isNewWall(Cell cell) const {
  return choices_ > 0 && std::ranges::count(walls, cell) > 0;
}

bool Rules::isSafeAreaSplit() const {
  std::vector<Cell> region;
  for (const Cell cell : lab.everyCell()) {
    if (region.empty() && isSafe(cell)) {
      region.push_back(cell);
    }
  }
  for (std::size_t head = 0; head < region.size(); ++head) {
    for (const Cell step : kFourSteps) {
      const Cell next = region[head] + step;
      if (lab.contains(next) && isSafe(next) && std::ranges::count(region, next) == 0) {
        region.push_back(next);
      }
    }
  }
  return std::ssize(region) < best;
}

void Rules::noteBestWalls() const {
  if (!wantsFacts()) {
    return;
  }
  const auto hasNeighbour = [&](Cell cell, const auto& test) {
    return std::ranges::any_of(kFourSteps,
                               [&](Cell step) { return lab.contains(cell + step) && test(cell + step); });
  };
  for (const Cell cell : lab.everyCell()) {
    note("sealed-virus",
         lab[cell] == kVirus && !hasNeighbour(cell, [&](Cell next) { return lab[next] == kEmpty; }));
    note("wasted-wall", isNewWall(cell) && !hasNeighbour(cell, [&](Cell next) { return isInfected(next); }));
  }
  const auto empty = std::ranges::count(lab.cells, kEmpty);
  const auto viruses = std::ranges::count(lab.cells, kVirus);
  note("three-empty", empty == kNewWalls);
  note("largest-lab", lab.rows == kSide.max && lab.columns == kSide.max);
  note("smallest-lab", lab.rows == kSide.min && lab.columns == kSide.min);
  note("not-square", lab.rows != lab.columns);
  note("most-viruses", viruses == kViruses.max);
  note("wall-on-last-cell", isNewWall({lab.rows - 1, lab.columns - 1}));
  note("wall-further-left", !std::ranges::is_sorted(walls, {}, &Cell::column));
  note("split-safe-area", isSafeAreaSplit());
  note("nothing-safe", best == 0);
  note("nothing-infected", best == empty - kNewWalls);
  note("one-best-choice", best_choices_ == 1);
  reach("safe-area", best);
  reach("choices", choices_);
  reach("viruses", viruses);
}

Tile Rules::tileAt(Cell cell) const {
  if (isNewWall(cell)) {
    return {"W", Mark::kActor};
  }
  if (lab[cell] != kEmpty) {
    return lab[cell] == kWall ? Tile{"#", Mark::kMuted} : Tile{"V", Mark::kHit};
  }
  if (choices_ == 0) {
    return {};
  }
  return isInfected(cell) ? Tile{"*", Mark::kTrail} : Tile{"S"};
}

void Rules::draw(const std::string& caption) {
  show(Frame(lab.rows, lab.columns, caption, [&](Cell cell) { return tileAt(cell); }));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::laboratory::naive
