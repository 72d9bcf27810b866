#include "naive/rain_dance.hpp"

#include <numeric>

#include "naive/compass.hpp"

namespace sharklab::rain_dance::naive {

Answer Rules::run(const Input& input) {
  water = input.water;
  move_count = static_cast<int>(input.moves.size());
  last_rain = Board<>::square(water.rows, kNever);
  clouds = firstClouds();
  noteClouds();
  draw("", '~', [](Answer) { return tr("The start, with 4 clouds"); });
  for (const Move move : input.moves) {
    ++move_number;
    play(move);
    if (on_move) {
      on_move({water});
    }
  }
  note("smallest-grid", water.rows == kSide.min);
  note("largest-grid", water.rows == kSide.max);
  note("most-moves", move_count == kMoves.max);
  note("ends-dry", total() == 0);
  reach("total", total());
  return total();
}

std::vector<Cell> Rules::firstClouds() const {
  return {{water.rows - 2, 0}, {water.rows - 2, 1}, {water.rows - 1, 0}, {water.rows - 1, 1}};
}

void Rules::play(Move move) {
  drift(stepOf(move.direction), move.distance);
  rain();
  noteRain(move);
  draw("rain", '*', [&](Answer) {
    return tr("Move {} ({} {}): it rains on {}", move_number, headingOf(kSteps[move.direction - 1]),
              move.distance, trn(std::ssize(clouds), "{} cell", "{} cells"));
  });
  copyWater();
  draw("copy", '*', [&](Answer gained) { return tr("Move {}: wet diagonals add {}", move_number, gained); });
  formClouds();
  noteClouds();
  draw("clouds", '~', [&](Answer gained) {
    return tr("Move {}: new clouds take {}, and the sky holds {}", move_number, -gained,
              trn(std::ssize(clouds), "{} cloud", "{} clouds"));
  });
}

void Rules::drift(Cell step, int distance) {
  const auto wrapped = [side = water.rows](int at) { return at < 0 ? side - 1 : (at == side ? 0 : at); };
  for (Cell& cloud : clouds) {
    for (int moved = 0; moved < distance; ++moved) {
      cloud = {wrapped(cloud.row + step.row), wrapped(cloud.column + step.column)};
    }
  }
}

void Rules::rain() {
  for (const Cell cloud : clouds) {
    note("rained-on-again", last_rain[cloud] == move_number - 1);
    last_rain[cloud] = move_number;
    gain(cloud, 1);
  }
}

void Rules::copyWater() {
  for (const Cell cell : clouds) {
    for (const Cell diagonal : kDiagonals) {
      copyFrom(cell + diagonal, cell);
    }
  }
}

void Rules::copyFrom(Cell neighbour, Cell cell) {
  if (isWet(neighbour)) {
    gain(cell, 1);
  }
}

void Rules::formClouds() {
  clouds.clear();
  const int side = water.rows;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (const Cell cell{row, column}; formsCloud(cell)) {
        water[cell] -= 2;
        clouds.push_back(cell);
      }
    }
  }
}

Answer Rules::total() const {
  return std::accumulate(water.cells.begin(), water.cells.end(), Answer{0});
}

void Rules::noteRain(Move move) {
  if (!wantsFacts()) {
    return;
  }
  note("cloudless-move", clouds.empty());
  reach("cloudless-moves", cloudless_moves_ += clouds.empty() ? 1 : 0);
  reach("clouds-in-all", clouds_in_all_ += static_cast<int>(clouds.size()));
  if (!clouds.empty()) {
    note("longest-move", move.distance == kDistance.max);
    note("several-laps", move.distance > water.rows);
    note("whole-laps", move.distance % water.rows == 0);
    reach("laps", move.distance / water.rows);
  }
  const Cell step = stepOf(move.direction);
  for (const Cell cell : clouds) {
    const Cell origin{cell.row - step.row * move.distance, cell.column - step.column * move.distance};
    note("wraps-backwards", std::max(origin.row, origin.column) >= water.rows);
    note("wraps-forwards", std::min(origin.row, origin.column) < 0);
    for (const Cell diagonal : kDiagonals) {
      const Cell neighbour = cell + diagonal;
      const bool inside = water.contains(neighbour);
      note("rain-on-edge", !inside);
      note("dry-diagonal", inside && water[neighbour] == 0);
      note("wet-by-this-rain", inside && water[neighbour] == 1 && last_rain[neighbour] == move_number);
    }
  }
}

void Rules::noteClouds() const {
  if (!wantsFacts()) {
    return;
  }
  const int deepest = std::ranges::max(water.cells);
  reach("water-per-cell", deepest);
  note("above-100", deepest > kWater.max);
  reach("clouds", std::ssize(clouds));
  for (const Cell cloud : clouds) {
    note("clouds-return", cloudless_moves_ > 0);
    note("exactly-two", move_number > 0 && water[cloud] == 0);
    note("forms-after-rain", move_number > 0 && last_rain[cloud] == move_number - 1);
  }
}

void Rules::draw(std::string_view phase, char cloud_symbol,
                 const std::function<std::string(Answer gained)>& describe) {
  if (!wantsFrames()) {
    return;
  }
  const Answer before = std::exchange(total_drawn_, total());
  Frame frame(water.rows, water.rows, tr("{}. Water: {}.", describe(total() - before), total()));
  std::ranges::transform(water.cells, frame.tiles.begin(), [](int depth) {
    return Tile{std::to_string(depth), depth == 0 ? Mark::kMuted : Mark::kNone};
  });
  for (const Cell cloud : clouds) {
    frame[cloud] = {std::to_string(water[cloud]) + cloud_symbol,
                    cloud_symbol == '~' ? Mark::kActor : Mark::kTrail};
  }
  frame.focus = clouds.empty() ? Cell{} : clouds.front();
  frame.phase = phase;
  const int side = water.rows;
  frame.followed = {Followed::board(phrase("the water"), side, side, [&](Cell cell) { return water[cell]; }),
                    Followed::board(phrase("the clouds"), side, side,
                                    [&](Cell cell) { return frame[cell].label.ends_with(cloud_symbol); })};
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<WaterAfterMove>& observer) {
  Rules rules;
  rules.on_move = observer;
  return rules.run(input);
}

}  // namespace sharklab::rain_dance::naive
