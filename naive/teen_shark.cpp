#include "naive/teen_shark.hpp"

#include <cstddef>
#include <utility>

namespace sharklab::teen_shark::naive {
namespace {

constexpr Cell kOutside{-1, -1};

/// `other` is the fish that was at `to`, or 0.
std::string captionOfMove(int fish, bool has_turned, Cell step, Cell to, int other) {
  const std::string heading = headingOf(step);
  const std::string cell = nameOf(to);
  if (other == 0) {
    return has_turned ? tr("Fish {} turns and moves {} to {}", fish, heading, cell)
                      : tr("Fish {} moves {} to {}", fish, heading, cell);
  }
  return has_turned ? tr("Fish {} turns and moves {} to {}, swapping with {}", fish, heading, cell, other)
                    : tr("Fish {} moves {} to {}, swapping with {}", fish, heading, cell, other);
}

}  // namespace

Answer Rules::run(const Input& input) {
  now = {input.fish, kOutside};
  if (wantsFrames()) {
    record(tr("The start of the best game"), kOutside, kOutside);
  }
  eat({0, 0});
  playOn();
  for (std::size_t step = 0; step < best_game_.size() && wantsFrames(); ++step) {
    show(std::move(best_game_[step]));
  }
  return best_total_;
}

void Rules::eat(Cell cell) {
  const Fish eaten = std::exchange(now.fish[cell], {});
  const Cell from = std::exchange(now.shark, cell);
  now.shark_direction = eaten.direction;
  now.total += eaten.number;
  ++now.meals;
  if (wantsFrames()) {
    record(tr("The shark eats fish {} at {} and faces {}", eaten.number, nameOf(cell),
              headingOf(kSteps[eaten.direction - 1])),
           from, cell);
  }
}

void Rules::playOn() {
  for (int number = 1; number <= kFishCount; ++number) {
    if (const std::optional<Cell> place = placeOf(number)) {
      moveFish(*place);
    }
  }
  const std::vector<Cell> choices = prey();
  note("three-choices", choices.size() == 3);
  if (choices.empty()) {
    endGame();
    return;
  }
  const Position before = now;
  const std::ptrdiff_t frames_before = std::ssize(game_);
  for (const Cell cell : choices) {
    eat(cell);
    playOn();
    takeBack(before, cell);
    game_.erase(game_.begin() + frames_before, game_.end());
  }
}

std::optional<Cell> Rules::placeOf(int number) const {
  for (const Cell cell : now.fish.everyCell()) {
    if (now.fish[cell].number == number) {
      return cell;
    }
  }
  return std::nullopt;
}

void Rules::moveFish(Cell from) {
  Fish& fish = now.fish[from];
  for (int turns = 0; turns < kDirections; ++turns) {
    const Cell step = kSteps[fish.direction - 1];
    const Cell to = from + step;
    if (isOpen(to)) {
      note("longest-turn", turns == 6);
      note("enters-empty-cell", now.fish[to].number == 0);
      std::swap(fish, now.fish[to]);
      if (wantsFrames()) {
        record(captionOfMove(now.fish[to].number, turns > 0, step, to, now.fish[from].number), from, to);
      }
      return;
    }
    note("blocked-by-shark", to == now.shark);
    note("turns-past-8", fish.direction == kDirections);
    fish.direction = turned(fish.direction);
  }
}

std::vector<Cell> Rules::prey() const {
  std::vector<Cell> cells;
  for (int distance = 1; now.fish.contains(ahead(distance)); ++distance) {
    if (now.fish[ahead(distance)].number > 0) {
      cells.push_back(ahead(distance));
      note("passes-empty-cell", distance > std::ssize(cells));
      note("longest-swim", distance == 3);
    }
  }
  return cells;
}

void Rules::endGame() {
  note("all-eaten", now.meals == kFishCount);
  note("empty-line", now.fish.contains(ahead(1)));
  note("no-move", now.meals == 1);
  reach("total", now.total);
  reach("meals", now.meals);
  if (now.total > best_total_) {
    best_total_ = now.total;
    if (wantsFrames()) {
      record(tr("The shark finds no fish ahead, and no other game beats this one"), kOutside, now.shark);
      best_game_ = game_;
    }
  }
}

void Rules::record(const std::string& what_happened, Cell from, Cell to) {
  const auto tile_of = [&](Cell cell) -> Tile {
    if (cell == now.shark) {
      return {"S" + std::to_string(now.total) + arrowOf(kSteps[now.shark_direction - 1]), Mark::kHit};
    }
    const Fish fish = now.fish[cell];
    const Mark mark = cell == to ? Mark::kActor : (cell == from ? Mark::kTrail : Mark::kNone);
    return {fish.number == 0 ? "" : std::to_string(fish.number) + arrowOf(kSteps[fish.direction - 1]), mark};
  };
  game_.emplace_back(kSide, kSide, tr("{}. Total: {}.", what_happened, now.total), tile_of);
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::teen_shark::naive
