#include "naive/duplication.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::duplication::naive {

Answer Rules::run(const Input& input) {
  shark = input.shark;
  for (const Fish fish : input.fish) {
    add(fish);
  }
  note("starts-on-fish", fishOn(shark) > 0);
  draw(
      "", [] { return tr("The start"); }, 1);
  for (round_ = 1; round_ <= input.rounds; ++round_) {
    playRound();
    report();
  }
  note("most-rounds", input.rounds == kRounds.max);
  note("many-fish", total() > 100'000);
  reach("fish", static_cast<Answer>(total()));
  return static_cast<Answer>(total());
}

void Rules::playRound() {
  recordFish();
  moveFish();
  draw(
      "swim", [&] { return tr("Round {}: the fish move", round_); }, round_);

  const Route route = bestRoute();
  noteRoute(route);
  const Count before = total();
  const Cell start = shark;
  follow(route);
  const auto describe_hunt = [&] {
    const Count eaten = before - total();
    if (shark == start) {
      return tr("Round {}: the shark stays and eats {}", round_, eaten);
    }
    return tr("Round {}: the shark goes {}, {}, {} and eats {}", round_, headingOf(route[0] - start),
              headingOf(route[1] - route[0]), headingOf(route[2] - route[1]), eaten);
  };
  draw("hunt", describe_hunt, round_ + 1, {route.begin(), shark == start ? route.begin() : route.end()});

  const Count under_shark = fishOn(shark);
  addCopies();
  note("copy-on-shark", fishOn(shark) > under_shark);
  draw(
      "copy", [&] { return tr("Round {}: the copies appear", round_); }, round_ + 1);
}

void Rules::moveFish() {
  const auto before = std::exchange(fish_, fish_.alike<std::vector<int>>());
  for (const Cell cell : before.everyCell()) {
    for (const int direction : before[cell]) {
      if (const std::optional<Fish> fish = moved({cell, direction})) {
        fish_[fish->cell].push_back(fish->direction);
      }
    }
  }
}

std::optional<Fish> Rules::moved(Fish fish) const {
  int direction = fish.direction;
  for (int tried = 1; tried <= directionsTried(); ++tried) {
    const Cell target = fish.cell + kSteps[direction - 1];
    if (isOpen(target)) {
      note("last-direction", tried == kDirection.max);
      note("turns-past-left", direction > fish.direction);
      note("smell-gone", last_meal_[target] == round_ - 3);
      return Fish{target, direction};
    }
    if (wantsFacts()) {
      noteObstacle(target);
    }
    direction = turned(direction);
  }
  note("stuck", true);
  return whenStuck(fish);
}

bool Rules::isOpen(Cell cell) const {
  return fish_.contains(cell) && cell != shark && round_ > last_meal_[cell] + smellRounds();
}

Route Rules::bestRoute() const {
  const std::array<Cell, 4> steps = stepsInOrder();
  std::optional<Route> best;
  Count most = 0;
  bool is_tied = false;
  for (const Cell first : steps) {
    for (const Cell second : steps) {
      for (const Cell third : steps) {
        const Route route{shark + first, shark + first + second, shark + first + second + third};
        if (!isPossible(route)) {
          continue;
        }
        if (const Count eaten = catchOf(route); !best || eaten > most) {
          best = route;
          most = eaten;
          is_tied = false;
        } else if (eaten == most && route.back() != best->back()) {
          is_tied = true;
        }
      }
    }
  }
  note("tie", is_tied && most > 0);
  return best.value();
}

bool Rules::isPossible(const Route& route) const {
  return std::ranges::all_of(route, [&](Cell cell) { return fish_.contains(cell); });
}

/// Only the first and the third step can be onto the same cell.
Count Rules::catchOf(const Route& route) const {
  return fishOn(route[0]) + fishOn(route[1]) + (route[2] == route[0] ? 0 : fishOn(route[2]));
}

void Rules::follow(const Route& route) {
  for (const Cell cell : route) {
    shark = cell;
    eatOn(cell);
  }
}

void Rules::eatOn(Cell cell) {
  if (fishOn(cell) > 0) {
    note("smell-renewed", last_meal_[cell] >= round_ - 2);
    removeFishOn(cell);
    last_meal_[cell] = round_;
  }
}

void Rules::addCopies() {
  for (const Cell cell : fish_.everyCell()) {
    fish_[cell].insert(fish_[cell].end(), recorded_[cell].begin(), recorded_[cell].end());
  }
}

Count Rules::fishLike(Fish fish) const {
  return std::ranges::count(fish_[fish.cell], fish.direction);
}

Count Rules::total() const {
  Count sum = 0;
  for (const Cell cell : fish_.everyCell()) {
    sum += fishOn(cell);
  }
  return sum;
}

void Rules::noteObstacle(Cell cell) const {
  note("edge-in-the-way", !fish_.contains(cell));
  note("shark-in-the-way", cell == shark);
  if (fish_.contains(cell) && cell != shark) {
    note("fresh-smell", last_meal_[cell] == round_ - 1);
    note("old-smell", last_meal_[cell] == round_ - 2);
  }
}

void Rules::noteRoute(const Route& route) const {
  if (wantsFacts()) {
    note("eats-nothing", catchOf(route) == 0);
    note("revisits", route[2] == route[0]);
    note("eats-at-start", fishOn(shark) > 0 && route[1] == shark);
    note("spares-start", fishOn(shark) > 0 && route[1] != shark);
  }
}

void Rules::report() const {
  if (on_round) {
    AfterRound checkpoint{shark};
    for (int index = 0; index < kSide * kSide; ++index) {
      checkpoint.fish[index] = static_cast<int>(fishOn(fish_.cellAt(index)));
    }
    on_round(checkpoint);
  }
}

/// For how many rounds it still turns fish away, from `next_round` on.
int Rules::smellOn(Cell cell, int next_round) const {
  return std::max(0, last_meal_[cell] + smellRounds() + 1 - next_round);
}

/// `next_round` is the first round that the smells shown can still affect.
std::string Rules::labelOf(Cell cell, int next_round) const {
  constexpr int kMostGroups = 2;
  std::string label;
  int groups = 0;
  for (int direction = kDirection.min; direction <= kDirection.max; ++direction) {
    if (const Count count = fishLike({cell, direction}); count > 0) {
      label += std::to_string(count) + arrowOf(kSteps[direction - 1]);
      ++groups;
    }
  }
  if (groups > kMostGroups || (groups > 1 && fishOn(cell) >= 100)) {
    label = std::to_string(fishOn(cell)) + '*';
  }
  label.append(cell == shark ? 1 : 0, '@');
  label.append(smellOn(cell, next_round), '~');
  return label;
}

std::vector<Followed> Rules::followedAfter(std::string_view phase, int next_round) const {
  constexpr std::array kFacing{phrase("the fish facing left"),  phrase("the fish facing up-left"),
                               phrase("the fish facing up"),    phrase("the fish facing up-right"),
                               phrase("the fish facing right"), phrase("the fish facing down-right"),
                               phrase("the fish facing down"),  phrase("the fish facing down-left")};
  std::vector<Followed> all{
      Followed::board(phrase("the number of fish"), kSide, kSide, [&](Cell cell) { return fishOn(cell); }),
      Followed::coordinate(phrase("the shark's row"), shark.row),
      Followed::coordinate(phrase("the shark's column"), shark.column)};
  // Some programs let the smells fade before the hunt, and others after it.
  if (phase != "hunt") {
    all.push_back(Followed::board(phrase("the smell"), kSide, kSide,
                                  [&](Cell cell) { return smellOn(cell, next_round); }));
  }
  for (int direction = kDirection.min; direction <= kDirection.max; ++direction) {
    all.push_back(Followed::board(kFacing[direction - 1], kSide, kSide, [&](Cell cell) {
      return fishLike({cell, direction});
    }));
  }
  return all;
}

void Rules::draw(std::string_view phase, const std::function<std::string()>& describe, int next_round,
                 const std::vector<Cell>& trail) {
  if (!wantsFrames()) {
    return;
  }
  Frame frame(kSide, kSide, tr("{}. Fish: {}.", describe(), total()),
              [&](Cell cell) { return Tile{labelOf(cell, next_round)}; });
  for (const Cell cell : trail) {
    frame[cell].mark = last_meal_[cell] == round_ ? Mark::kHit : Mark::kTrail;
  }
  frame[shark].mark = Mark::kActor;
  frame.focus = shark;
  frame.phase = phase;
  frame.followed = followedAfter(phase, next_round);
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<AfterRound>& observer) {
  Rules rules;
  rules.on_round = observer;
  return rules.run(input);
}

}  // namespace sharklab::duplication::naive
