#include "naive/fishing_king.hpp"

#include <fmt/format.h>

namespace sharklab::fishing_king::naive {
namespace {

Cell cellAhead(Cell cell, Direction direction) {
  switch (direction) {
    case kUp:
      return {cell.row - 1, cell.column};
    case kDown:
      return {cell.row + 1, cell.column};
    case kRight:
      return {cell.row, cell.column + 1};
    case kLeft:
      return {cell.row, cell.column - 1};
  }
  return cell;
}

std::string describeMoves(const std::vector<Shark>& departed, const std::vector<Shark>& arrived) {
  constexpr std::size_t kMostNamed = 3;
  if (departed.empty()) {
    return tr("No shark is left to move.");
  }
  if (departed.size() > kMostNamed) {
    return trn(std::ssize(departed), "{} shark moves.", "{} sharks move.");
  }
  std::string text;
  for (const Shark& from : departed) {
    text += text.empty() ? "" : " ";
    const auto to = std::ranges::find(arrived, from.size, &Shark::size);
    if (to == arrived.end()) {
      text += tr("Size {} is lost on the way.", from.size);
    } else if (from.cell == to->cell) {
      text += tr("Size {} ends where it was, at {}.", from.size, nameOf(from.cell));
    } else {
      text += tr("Size {} swims from {} to {}.", from.size, nameOf(from.cell), nameOf(to->cell));
    }
  }
  return text;
}

}  // namespace

Answer Rules::run(const Input& input) {
  rows = input.rows;
  columns = input.columns;
  sharks = input.sharks;
  reportStart();
  for (angler = 0; angler < columnsToVisit(); ++angler) {
    const std::optional<Catch> caught = catchShark();
    total_ += caught ? caught->size : 0;
    reportCatch(caught);
    const bool reports_moves = wantsFacts() || wantsFrames();
    const Sharks departed = reports_moves ? sharks : Sharks();
    moveAll();
    const Sharks arrived = reports_moves ? sharks : Sharks();
    fightInEachCell();
    if (reports_moves) {
      noteMoves(departed, arrived);
      showMoves(departed, arrived);
    }
  }
  return total_;
}

Rules::Sharks::iterator Rules::nearestShark() {
  auto nearest = sharks.end();
  for (auto shark = sharks.begin(); shark != sharks.end(); ++shark) {
    if (shark->cell.column == angler && (nearest == sharks.end() || isNearer(*shark, *nearest))) {
      nearest = shark;
    }
  }
  return nearest;
}

std::optional<Catch> Rules::catchShark() {
  const auto nearest = nearestShark();
  if (nearest == sharks.end()) {
    return std::nullopt;
  }
  const Catch caught{nearest->cell, nearest->size};
  removeCaught(nearest);
  return caught;
}

Direction turnedRound(Direction direction) {
  switch (direction) {
    case kUp:
      return kDown;
    case kDown:
      return kUp;
    case kRight:
      return kLeft;
    case kLeft:
      return kRight;
  }
  return direction;
}

void swim(Shark& shark, int rows, int columns) {
  for (int step = 0; step < shark.speed; ++step) {
    const Cell ahead = cellAhead(shark.cell, shark.direction);
    if (ahead.row < 0 || ahead.row >= rows || ahead.column < 0 || ahead.column >= columns) {
      shark.direction = turnedRound(shark.direction);
    }
    shark.cell = cellAhead(shark.cell, shark.direction);
  }
}

void Rules::moveAll() {
  for (Shark& shark : sharks) {
    move(shark);
  }
}

void Rules::fight(Shark& owner, Shark& newcomer) {
  (owner.size < newcomer.size ? owner : newcomer).size = kEaten;
}

void Rules::fightInEachCell() {
  owners.assign(static_cast<std::size_t>(rows) * columns, nullptr);
  for (Shark& shark : sharks) {
    arrive(shark);
  }
  removeEaten();
}

bool Rules::arrive(Shark& shark) {
  Shark*& owner = owners[indexOf(shark.cell)];
  const bool is_taken = owner != nullptr;
  if (is_taken) {
    fight(*owner, shark);
  }
  if (shark.size != kEaten) {
    owner = &shark;
  }
  return is_taken;
}

void Rules::removeEaten() {
  std::erase_if(sharks, [](const Shark& shark) { return shark.size == kEaten; });
}

int Rules::cellsToWall(const Shark& shark) const {
  const int position = goesUpOrDown(shark) ? shark.cell.row : shark.cell.column;
  return goesForwards(shark) ? axisOf(shark) - 1 - position : position;
}

void Rules::reportStart() {
  reach("sharks", std::ssize(sharks));
  note("no-sharks", sharks.empty());
  note("full-grid", std::ssize(sharks) == rows * columns);
  note("most-rows", rows == kSide.max);
  note("most-columns", columns == kSide.max);
  note("smallest-grid", rows == kSide.min && columns == kSide.min);
  note("not-square", rows != columns);
  for (const Shark& shark : sharks) {
    note("top-speed", shark.speed == kSpeed.max);
    note("top-size", shark.size == kSize.max);
  }
  if (wantsFrames()) {
    for (const Shark& shark : sharks) {
      order_by_size_.emplace(shark.size, order_by_size_.size());
    }
    show(draw("", trn(std::ssize(sharks), "The start, with {} shark.", "The start, with {} sharks.")));
  }
}

void Rules::reportCatch(std::optional<Catch> caught) {
  const bool is_last = angler + 1 == columns;
  if (caught && on_catch) {
    on_catch(*caught);
  }
  if (wantsFacts()) {
    note("empty-column", !caught);
    note("last-column-catch", caught && is_last);
    note("catch-in-last-cell", caught && caught->cell == Cell{kSide.max - 1, kSide.max - 1});
    note("choice-in-column", nearestShark() != sharks.end());
    reach("catches", catches_ += caught ? 1 : 0);
    note("none-left", sharks.empty() && catches_ > 0 && !is_last);
    reach("total", total_);
    reach("survivors", is_last ? std::ssize(sharks) : 0);
  }
  if (wantsFrames()) {
    const std::string outcome = caught ? tr("Column {}: the angler catches size {} at {}.", angler + 1,
                                            caught->size, nameOf(caught->cell))
                                       : tr("Column {}: the angler finds no shark.", angler + 1);
    Frame frame =
        draw("catch", outcome + ' ' + (is_last ? tr("Answer: {}.", total_) : tr("Total: {}.", total_)));
    for (int row = 0; row < rows; ++row) {
      frame[{row, angler}].mark = Mark::kTrail;
    }
    frame.focus = {0, angler};
    if (caught) {
      frame.focus = caught->cell;
      // Only a mistake leaves one, and the mark of the catch would hide it.
      if (!frame[caught->cell].label.empty()) {
        frame.caption += fmt::format(" {}", tr("A shark is still in that cell."));
      }
      frame[caught->cell] = {std::to_string(caught->size) + 'x', Mark::kHit};
    }
    show(std::move(frame));
  }
}

/// Facts are taken from right runs only, in which both lists hold the same sharks in the same order.
void Rules::noteMoves(const Sharks& departed, const Sharks& arrived) {
  // The last second's moves cannot change the answer.
  if (!wantsFacts() || angler + 1 == columns) {
    return;
  }
  reach("eaten-per-second", std::ssize(arrived) - std::ssize(sharks));
  // Among hundreds of sharks every kind of move shows within a few seconds, so the rest are skipped.
  const bool looks_at_moves = angler < 4 || departed.size() < 500;
  if (!looks_at_moves && arrived.size() == sharks.size()) {
    return;
  }
  std::vector<bool> was_left(owners.size());
  for (std::size_t index = 0; looks_at_moves && index < departed.size(); ++index) {
    noteMove(departed[index]);
    was_left[indexOf(departed[index].cell)] = departed[index].cell != arrived[index].cell;
  }
  std::vector<int> arrivals(owners.size());
  for (const Shark& shark : arrived) {
    const int count = ++arrivals[indexOf(shark.cell)];
    reach("sharks-per-cell", count);
    note("sharks-meet", count == 2);
    note("three-meet", count == 3);
    note("enters-left-cell", was_left[indexOf(shark.cell)]);
  }
}

void Rules::noteMove(const Shark& shark) const {
  note("still-shark", shark.speed == 0);
  if (shark.speed == 0) {
    return;
  }
  const int one_way = axisOf(shark) - 1;
  const int beyond_wall = shark.speed - cellsToWall(shark);
  const int turns = beyond_wall > 0 ? (beyond_wall + one_way - 1) / one_way : 0;
  reach("turns-per-second", turns);
  note("turn", turns > 0);
  note("several-turns", turns > 1);
  note("starts-outwards", cellsToWall(shark) == 0);
  note("ends-at-wall", beyond_wall == turns * one_way);
  note("whole-cycle", shark.speed >= 2 * one_way);
}

void Rules::showMoves(const Sharks& departed, const Sharks& arrived) {
  if (!wantsFrames()) {
    return;
  }
  const auto eaten = std::ssize(arrived) - std::ssize(sharks);
  Frame frame = draw("move", describeMoves(departed, arrived));
  if (eaten > 0) {
    frame.caption += ' ' + trn(eaten, "{} shark is eaten.", "{} sharks are eaten.");
  }
  if (angler + 1 == columns) {
    frame.caption += ' ' + tr("Answer: {}.", total_);
    frame.state = {total_};  // Where the sharks end no longer matters.
  }
  std::vector<int> arrivals(frame.tiles.size());
  for (const Shark& shark : arrived) {
    if (++arrivals[indexOf(shark.cell)] > 1) {
      frame[shark.cell].mark = Mark::kHit;
      frame.focus = shark.cell;
    }
  }
  show(std::move(frame));
}

/// At a wall, and at speed 0, opposite directions lead to the same future.
bool Rules::mayFaceEitherWay(const Shark& shark) const {
  return shark.speed == 0 || cellsToWall(shark) % (axisOf(shark) - 1) == 0;
}

std::vector<Followed> Rules::followed() const {
  Followed sizes =
      Followed::board(phrase("the sharks' sizes"), rows, columns, [](Cell) { return Followed::code(0); });
  Followed speeds =
      Followed::board(phrase("the sharks' speeds"), rows, columns, [](Cell) { return Followed::kAnything; });
  Followed directions = Followed::board(phrase("the sharks' directions"), rows, columns,
                                        [](Cell) { return Followed::kAnything; });
  // Many programs keep a list of sharks, and a board of places in that list, counted from 0 or from 1.
  Followed indices = sizes;
  Followed numbers = sizes;
  indices.name = phrase("the sharks' indices");
  numbers.name = phrase("the sharks' numbers");
  for (const Shark& shark : sharks) {
    const int index = indexOf(shark.cell);
    sizes.values[index] = shark.size;
    if (const auto order = order_by_size_.find(shark.size); order != order_by_size_.end()) {
      indices.values[index] = order->second;
      numbers.values[index] = order->second + 1;
    }
    // Many programs take whole cycles off a speed.
    if (shark.speed < 2 * (axisOf(shark) - 1)) {
      speeds.values[index] = shark.speed;
    }
    if (!mayFaceEitherWay(shark)) {
      directions.values[index] = Followed::code(shark.direction - kDirection.min);
    }
  }
  return {sizes, speeds, directions, indices, numbers, Followed::number(phrase("the total caught"), total_)};
}

Frame Rules::draw(std::string_view phase, std::string caption) const {
  Frame frame(rows, columns, std::move(caption));
  frame.phase = phase;
  frame.followed = followed();
  frame.state.resize(frame.tiles.size());
  for (const Shark& shark : sharks) {
    frame[shark.cell].label = fmt::format("{}{}{}", shark.size, " ^v><"[shark.direction], shark.speed);
    const int heading =
        mayFaceEitherWay(shark) ? std::min(shark.direction, turnedRound(shark.direction)) : shark.direction;
    frame.state[indexOf(shark.cell)] +=
        (std::int64_t{shark.size} * (kSpeed.max + 1) + shark.speed) * kDirection.max + heading;
  }
  frame.state.push_back(total_);
  frame.focus = sharks.empty() ? Cell{} : sharks.front().cell;
  return frame;
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<Catch>& observer) {
  Rules rules;
  rules.on_catch = observer;
  return rules.run(input);
}

}  // namespace sharklab::fishing_king::naive
