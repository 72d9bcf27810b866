#include "naive/baby_shark.hpp"

#include <cstdlib>

namespace sharklab::baby_shark::naive {

Answer Rules::run(const Input& input) {
  sea = input.sea;
  shark = sea.cellAt(static_cast<int>(std::ranges::find(sea.cells, kShark) - sea.cells.begin()));
  first_cell_ = shark;
  start();
  if (wantsFrames()) {
    show(draw(tr("The shark starts at {}.", nameOf(shark))));
  }
  while (true) {
    search();
    const std::optional<Cell> prey = choosePrey();
    noteSearch(prey);
    if (!prey) {
      break;
    }
    eat(*prey);
  }
  noteEnd();
  if (wantsFrames()) {
    show(draw(tr("The shark finds no prey and stops. Answer: {}.", seconds)));
  }
  return seconds;
}

void Rules::search() {
  const Steps directions = steps();
  Board<> found = Board<>::square(sea.rows, kUnreachable);
  std::vector<Cell> queue(sea.cells.size());
  std::size_t queued = 0;
  found[shark] = 0;
  queue[queued++] = shark;
  for (std::size_t next = 0; next < queued; ++next) {
    const Cell from = queue[next];
    for (const Cell step : directions) {
      const Cell to = from + step;
      if (found.contains(to) && found[to] == kUnreachable && canEnter(sea[to])) {
        found[to] = found[from] + 1;
        queue[queued++] = to;
      }
    }
  }
  queue.resize(queued);
  distances = std::move(found);
  reached = std::move(queue);
}

std::optional<Cell> Rules::choosePrey() {
  std::optional<Cell> prey;
  for (const Cell cell : reached) {
    if (canEat(cell) && (!prey || rankOf(cell) < rankOf(*prey))) {
      prey = cell;
    }
  }
  return prey;
}

void Rules::eat(Cell prey) {
  const int swim = secondsTo(prey);
  const int fish = std::exchange(sea[prey], kEmpty);
  const int size_before = size;
  seconds += swim;
  shark = prey;
  digest(fish);
  if (isReadyToGrow()) {
    grow();
  }
  note("eats-size-6", fish == kFishSize.max);
  reach("meals", ++meals_);
  if (on_meal) {
    on_meal({shark, seconds, size});
  }
  if (wantsFrames()) {
    Frame frame =
        draw(size > size_before ? tr("The shark swims {} s, eats the {} at {} and grows to {}. Time: {}.",
                                     swim, fish, nameOf(prey), size, seconds)
                                : tr("The shark swims {} s, eats the {} at {}. Time: {}.", swim, fish,
                                     nameOf(prey), seconds));
    frame.phase = "meal";
    drawPath(frame);
    show(std::move(frame));
  }
}

void Rules::digest(int /*fish*/) {
  ++meals_at_this_size;
}

void Rules::grow() {
  ++size;
  meals_at_this_size = 0;
}

int Rules::manhattanTo(Cell cell) const {
  return std::abs(cell.row - shark.row) + std::abs(cell.column - shark.column);
}

std::vector<Cell> Rules::blockedPrey() const {
  std::vector<Cell> blocked;
  for (int index = 0; index < std::ssize(sea.cells); ++index) {
    if (distances.cells[index] == kUnreachable && canEat(sea.cellAt(index))) {
      blocked.push_back(sea.cellAt(index));
    }
  }
  return blocked;
}

void Rules::noteSearch(std::optional<Cell> prey) {
  if (!wantsFacts()) {
    return;
  }
  if (meals_ == 0) {
    was_blocked_ = Board<>::square(sea.rows, 0);
  }
  for (const Cell cell : blockedPrey()) {
    was_blocked_[cell] = 1;
    note("prey-blocked", prey.has_value());
    note("ends-with-prey-left", !prey);
  }
  note("hemmed-in", reached.size() == 1);
  std::vector<int> cells_at_distance(reached.size());
  int in_reach = 0;
  int tied = 0;
  for (const Cell cell : reached) {
    reach("frontier-width", ++cells_at_distance[distances[cell]]);
    note("equal-in-reach", sea[cell] == size && (!prey || distances[cell] <= distances[*prey]));
    if (prey && canEat(cell)) {
      reach("prey-in-reach", ++in_reach);
      if (distances[cell] == distances[*prey]) {
        reach("tied-prey", ++tied);
        note("tie-in-row", cell != *prey && cell.row == prey->row);
        note("tie-across-rows", cell.row != prey->row);
      }
    }
  }
  if (prey) {
    reach("path-length", distances[*prey]);
    note("detour", distances[*prey] > manhattanTo(*prey));
    note("prey-freed", was_blocked_[*prey] == 1);
  }
}

void Rules::noteEnd() const {
  note("smallest-sea", sea.rows == kSide.min);
  note("largest-sea", sea.rows == kSide.max);
  note("size-3", size >= 3);
  note("size-4", size >= 4);
  note("size-7", size >= 7);
  note("size-10", size >= 10);
  note("no-meal", meals_ == 0);
  note("eats-all", meals_ > 0 && std::ranges::max(sea.cells) == kEmpty);
  reach("shark-size", size);
  reach("seconds", seconds);
}

Frame Rules::draw(std::string caption) const {
  Frame frame(sea.rows, sea.rows, std::move(caption));
  std::ranges::transform(sea.cells, frame.tiles.begin(), [&](int fish) {
    return Tile{fish == kEmpty ? "" : std::to_string(fish), fish > size ? Mark::kMuted : Mark::kNone};
  });
  frame[shark] = {std::to_string(size) + '@', Mark::kActor};
  frame.focus = shark;
  frame.state = {shark.row, shark.column, size, seconds};  // Which of several shortest paths does not matter.
  // Some programs move the 9 with the shark, and some leave it where it was.
  const auto fish_on = [&](Cell cell) {
    return cell == shark || cell == first_cell_ ? Followed::kAnything : sea[cell];
  };
  frame.followed = {Followed::board(phrase("the sea"), sea.rows, sea.rows, fish_on),
                    Followed::coordinate(phrase("the shark's row"), shark.row),
                    Followed::coordinate(phrase("the shark's column"), shark.column),
                    Followed::number(phrase("the shark's size"), size),
                    Followed::number(phrase("the number eaten at this size"), meals_at_this_size),
                    Followed::number(phrase("the time"), seconds)};
  return frame;
}

/// Walks back from the shark, always to a cell that is one step nearer to where the search began.
void Rules::drawPath(Frame& frame) const {
  for (Cell cell = shark; distances[cell] > 0;) {
    const Steps back{cell + kDown, cell + kRight, cell + kLeft, cell + kUp};
    cell = *std::ranges::find_if(
        back, [&](Cell before) { return sea.contains(before) && distances[before] == distances[cell] - 1; });
    frame[cell] = {frame[cell].label + '*', Mark::kTrail};
  }
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<Meal>& observer) {
  Rules rules;
  rules.on_meal = observer;
  return rules.run(input);
}

}  // namespace sharklab::baby_shark::naive
