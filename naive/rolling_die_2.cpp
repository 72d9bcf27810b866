#include "naive/rolling_die_2.hpp"

#include <algorithm>
#include <utility>

namespace sharklab::rolling_die_2::naive {

Answer Rules::run(const Input& input) {
  map = input.map;
  in_region = map.alike<char>();
  die = firstDie();
  if (wantsFrames()) {
    draw("", tr("The die starts at (1,1), heading east. Score: 0."));
  }
  for (int move_number = 1; move_number <= input.moves; ++move_number) {
    play(move_number);
  }
  note("largest-map", map.rows == kSide.max && map.columns == kSide.max);
  note("most-moves", input.moves == kMoves.max);
  reach("score", score);
  return score;
}

void Rules::play(int move_number) {
  const Cell origin = position;
  const bool at_edge = !map.contains(position + heading);
  if (at_edge) {
    note("bounces-north", heading == kUp);
    note("bounces-south", heading == kDown);
    note("bounces-west", heading == kLeft);
    note("bounces-east", heading == kRight);
    bounce();
  } else {
    roll(heading);
  }
  const int number = map[position];
  clearRegion();
  const int region_size = measureRegion();
  addScore(Answer{number} * region_size);
  turn(comparedFace(), number);
  noteLanding(region_size);
  if (wantsFrames()) {
    const char* const way = compassPointOf(position - origin);
    const std::string what =
        at_edge ? tr("Move {}: bounces {}, scores {} x {}", move_number, way, number, region_size)
                : tr("Move {}: rolls {}, scores {} x {}", move_number, way, number, region_size);
    draw("move", tr("{}; face {} on {}: next {}. Score: {}.", what, comparedFace(), number,
                    compassPointOf(heading), score));
  }
}

void Rules::bounce() {
  heading = -heading;
  roll(heading);
}

void Rules::roll(Cell step) {
  position = position + step;
  die.tip(step);
}

int Rules::measureRegion() {
  region = {position};
  in_region[position] = 1;
  for (std::size_t next = 0; next < region.size(); ++next) {
    for (const Cell step : kFourSteps) {
      if (const Cell neighbour = region[next] + step;
          holdsSameNumber(neighbour) && in_region[neighbour] == 0) {
        in_region[neighbour] = 1;
        region.push_back(neighbour);
      }
    }
  }
  return static_cast<int>(region.size());
}

void Rules::turn(int face, int number) {
  if (face > number) {
    heading = turnedRight(heading);
  } else if (face < number) {
    heading = turnedLeft(heading);
  }
}

void Rules::noteLanding(int region_size) const {
  if (!wantsFacts()) {
    return;
  }
  const int number = map[position];
  note("goes-straight", die.bottom == number);
  note("turns-anticlockwise", die.bottom < number);
  note("turns-clockwise", die.bottom > number);
  note("lone-cell", region_size == 1);
  note("whole-map-region", region_size == std::ssize(map.cells));
  note("split-number", std::ranges::count(map.cells, number) > region_size);
  reach("region", region_size);
}

void Rules::draw(std::string_view phase, std::string caption) {
  Frame frame = frameWithDie(map, die, position, std::move(caption), [&](Cell cell) {
    const std::string number = std::to_string(map[cell]);
    if (cell == position) {
      return Tile{number + arrowOf(heading), Mark::kActor};
    }
    return in_region[cell] != 0 ? Tile{number + '*', Mark::kTrail} : Tile{number};
  });
  frame.focus = position;
  frame.phase = phase;
  frame.followed.push_back(Followed::number(phrase("the score"), score));
  frame.followed.push_back(
      Followed::number(phrase("the die's direction"), Followed::code(quarterOf(heading))));
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::rolling_die_2::naive
