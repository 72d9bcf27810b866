#include "naive/adult_shark.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace sharklab::adult_shark::naive {

Answer Rules::run(const Input& input) {
  input_ = &input;
  placeSharks();
  leaveScents();
  draw();
  while (!isOver() && second < lastSecond()) {
    ++second;
    playSecond();
    draw();
  }
  const Answer answer = isOver() ? second : -1;
  noteEnd();
  return answer;
}

void Rules::placeSharks() {
  const Board<>& grid = input_->grid;
  scents = grid.alike<Scent>();
  last_arrival_ = grid.alike(0);
  sharks.resize(input_->sharks.size());
  for (const Cell cell : grid.everyCell()) {
    if (const int number = grid[cell]; number != kNobody) {
      sharks[number - 1] = {number, cell, input_->sharks[number - 1].facing};
    }
  }
}

void Rules::playSecond() {
  // A move reads only the scents, and changes none, so the sharks all choose at once.
  for (Swimmer& shark : sharks) {
    move(shark);
  }
  driveOut();
  noteMeetings();
  leaveScents();
  if (on_removal && !removed.empty()) {
    on_removal({second, static_cast<int>(sharks.size())});
  }
}

std::optional<int> Rules::firstDirectionTo(int owner, const Swimmer& shark) const {
  for (const int direction : input_->sharks[shark.number - 1].orders[shark.facing - 1]) {
    const Cell next = shark.cell + kSteps[direction - 1];
    if (scents.contains(next) && scentOn(next) == owner) {
      return direction;
    }
  }
  return std::nullopt;
}

void Rules::move(Swimmer& shark) {
  std::optional<int> direction = firstDirectionTo(kNobody, shark);
  if (!direction) {
    note("returns-to-own-scent", true);
    direction = firstDirectionTo(shark.number, shark);
  }
  // Only a mistake can close the cell that the shark came from.
  if (direction) {
    noteMove(shark, *direction);
    shark.cell = shark.cell + kSteps[*direction - 1];
    shark.facing = *direction;
  }
}

void Rules::driveOut() {
  removed.clear();
  for (const Swimmer& shark : sharks) {
    if (std::exchange(last_arrival_[shark.cell], second) == second) {
      removed.push_back(shark);
    }
  }
  for (const Swimmer& loser : removed) {
    sharks.erase(std::ranges::find(sharks, loser.number, &Swimmer::number));
  }
}

void Rules::leaveScents() {
  for (const Swimmer& shark : sharks) {
    leaveScent(shark);
  }
}

void Rules::noteMove(const Swimmer& shark, int direction) const {
  if (!wantsFacts()) {
    return;
  }
  const Order& order = input_->sharks[shark.number - 1].orders[shark.facing - 1];
  note("last-choice", direction == order.back());
  const Scent entered = scents[shark.cell + kSteps[direction - 1]];
  note("scent-just-gone", entered.owner != kNobody && second == entered.left_at + lifetime() + 1);
  for (int rank = 0; order[rank] != direction; ++rank) {
    const Cell avoided = shark.cell + kSteps[order[rank] - 1];
    if (scents.contains(avoided) && scentOn(avoided) != kNobody) {
      note("last-moment-of-scent", second == scents[avoided].left_at + lifetime());
      note("removed-scent-blocks",
           !std::ranges::binary_search(sharks, scentOn(avoided), {}, &Swimmer::number));
    }
  }
}

void Rules::noteMeetings() const {
  if (!wantsFacts()) {
    return;
  }
  for (const Swimmer& loser : removed) {
    const auto losers_here = std::ranges::count(removed, loser.cell, &Swimmer::cell);
    note("four-meet", losers_here == 3);
    note("three-meet", losers_here >= 2);
    note("several-meetings", losers_here < std::ssize(removed));
    note("rivals-meet", loser.cell != sharks.front().cell);
  }
}

void Rules::noteEnd() {
  if (!wantsFacts()) {
    return;
  }
  note("largest-grid", scents.rows == kSide.max);
  note("longest-scent", input_->lifetime == kLifetime.max);
  note("shortest-scent", input_->lifetime == kLifetime.min);
  note("never-ends", !isOver());
  reach("sharks", std::ssize(input_->sharks));
  reach("survivors", std::ssize(sharks));
  if (isOver()) {
    note("ends-at-1000", second == kLastSecond);
    note("ends-at-once", second == 1);
    reach("answer", second);
    return;
  }
  ++second;
  const auto free_cell_of = [&](const Swimmer& shark) {
    const std::optional<int> direction = firstDirectionTo(kNobody, shark);
    return direction ? std::optional(shark.cell + kSteps[*direction - 1]) : std::nullopt;
  };
  const std::optional<Cell> meeting = free_cell_of(sharks.front());
  note("would-end-at-1001",
       meeting && std::ranges::count(sharks, meeting, free_cell_of) == std::ssize(sharks));
}

std::vector<Followed> Rules::followed() const {
  const auto time_left_on = [&](Cell cell) { return scents[cell].left_at + lifetime() - second; };
  const auto of_scents = [&](std::string_view name, const std::function<int(Cell)>& value_of) {
    return Followed::board(name, scents.rows, scents.columns, [&](Cell cell) {
      if (scents[cell].owner == kNobody) {
        return Followed::code(0);
      }
      // Some programs clear a scent that has run out, and others leave it.
      return time_left_on(cell) > 0 ? value_of(cell) : Followed::kAnything;
    });
  };
  Followed numbers = Followed::board(phrase("the sharks"), scents.rows, scents.columns,
                                     [](Cell) { return Followed::code(0); });
  std::vector<std::int64_t> directions(input_->sharks.size(), Followed::kAnything);
  for (const Swimmer& shark : sharks) {
    numbers.values[shark.cell.row * scents.columns + shark.cell.column] = shark.number;
    directions[shark.number - 1] = Followed::code(shark.facing - 1);
  }
  return {numbers,
          of_scents(phrase("the scents' owners"), [&](Cell cell) { return scents[cell].owner; }),
          of_scents(phrase("the scents' time left"), time_left_on),
          Followed::list(phrase("the sharks' directions"), std::move(directions)),
          Followed::number(phrase("the number of sharks left"), std::ssize(sharks)),
          Followed::number(phrase("the time"), second)};
}

void Rules::draw() {
  if (!wantsFrames()) {
    return;
  }
  std::string caption = second == 0 ? tr("The start") : tr("Second {}", second);
  if (removed.size() == 1) {
    caption =
        tr("Second {}: shark {} is driven out at {}", second, removed[0].number, nameOf(removed[0].cell));
  } else if (!removed.empty()) {
    caption = tr("Second {}: {} sharks are driven out", second, removed.size());
  }
  const bool is_time_up = second == lastSecond() && !isOver();
  Frame frame(scents.rows, scents.columns,
              is_time_up ? tr("{}, and time is up. Sharks left: {}.", caption, sharks.size())
                         : tr("{}. Sharks left: {}.", caption, sharks.size()));
  for (const Cell cell : scents.everyCell()) {
    if (const Scent scent = scents[cell]; scent.owner != kNobody && second < scent.left_at + lifetime()) {
      frame[cell] = {std::to_string(scent.owner) + ':' + std::to_string(scent.left_at + lifetime()),
                     Mark::kMuted};
    }
  }
  for (const Swimmer& shark : sharks) {
    frame[shark.cell] = {std::to_string(shark.number) + arrowOf(kSteps[shark.facing - 1]), Mark::kActor};
  }
  for (const Swimmer& loser : removed) {
    frame[loser.cell].mark = Mark::kHit;
  }
  frame.focus = (removed.empty() ? sharks : removed).front().cell;
  frame.phase = second == 0 ? "" : "second";
  frame.followed = followed();
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<Removal>& observer) {
  Rules rules;
  rules.on_removal = observer;
  return rules.run(input);
}

}  // namespace sharklab::adult_shark::naive
