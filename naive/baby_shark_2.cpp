#include "naive/baby_shark_2.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::baby_shark_2::naive {

Answer Rules::run(const Input& input) {
  distances = input.sharks.alike(kUnknown);
  largest_ = distanceOnShark();
  std::vector<Cell> sharks;
  for (const Cell cell : distances.everyCell()) {
    if (input.sharks[cell] == 1) {
      distances[cell] = distanceOnShark();
      sharks.push_back(cell);
    }
  }
  draw(sharks, distanceOnShark());
  spreadFrom(sharks);
  if (wantsFrames()) {
    show(picture("search", tr("The search ends. Answer: {}.", largest_)));
  }
  noteOutcome(sharks);
  return largest_;
}

void Rules::spreadFrom(std::vector<Cell> cells) {
  for (int distance = distanceOnShark() + 1; !cells.empty(); ++distance) {
    std::vector<Cell> reached;
    for (const Cell cell : cells) {
      for (const Cell step : kEightSteps) {
        if (const std::optional<Cell> next = neighbour(cell, step); next && distances[*next] == kUnknown) {
          distances[*next] = distance;
          largest_ = std::max(largest_, distance);
          reached.push_back(*next);
        }
      }
    }
    draw(reached, distance);
    cells = std::move(reached);
  }
}

std::optional<Cell> Rules::neighbour(Cell cell, Cell step) const {
  return distances.contains(cell + step) ? std::optional(cell + step) : std::nullopt;
}

void Rules::noteOutcome(const std::vector<Cell>& sharks) const {
  if (!wantsFacts()) {
    return;
  }
  const auto is_on_edge = [&](Cell cell) {
    return !distances.contains(cell + kUpLeft) || !distances.contains(cell + kDownRight);
  };
  std::vector<Cell> safest;
  for (const Cell cell : distances.everyCell()) {
    if (distances[cell] == largest_) {
      safest.push_back(cell);
    }
  }
  note("largest-grid", std::min(distances.rows, distances.columns) == kSide.max);
  note("safest-inside", std::ranges::none_of(safest, is_on_edge));
  note("one-empty-cell", sharks.size() + 1 == distances.cells.size());
  note("one-safest-cell", safest.size() == 1);
  note("one-shark", sharks.size() == 1);
  note("wide-grid", distances.columns > distances.rows);
  note("tall-grid", distances.rows > distances.columns);
  note("all-beside-sharks", largest_ == 1);
  note("shark-on-edge", std::ranges::any_of(sharks, is_on_edge));
  note("smallest-grid", std::max(distances.rows, distances.columns) == kSide.min);
  reach("distance", largest_);
  reach("sharks", std::ssize(sharks));
}

void Rules::draw(const std::vector<Cell>& reached, int distance) {
  if (!wantsFrames() || reached.empty()) {
    return;
  }
  const bool is_start = distance == distanceOnShark();
  const std::string caption = is_start ? tr("The start, with {} at distance {}.",
                                            trn(std::ssize(reached), "{} shark", "{} sharks"), distance)
                                       : tr("Distance {} reaches {}. Largest distance: {}.", distance,
                                            trn(std::ssize(reached), "{} cell", "{} cells"), largest_);
  Frame frame = picture("", caption);
  for (const Cell cell : reached) {
    frame[cell].mark = is_start ? Mark::kActor : Mark::kTrail;
  }
  frame.focus = reached.front();
  show(std::move(frame));
}

Frame Rules::picture(std::string_view phase, std::string caption) const {
  Frame frame(distances.rows, distances.columns, std::move(caption), [&](Cell cell) -> Tile {
    if (distances[cell] == distanceOnShark()) {
      return {"S", Mark::kActor};
    }
    return {distances[cell] == kUnknown ? "" : std::to_string(distances[cell])};
  });
  const auto counted_from = [&](int first, std::string_view name) {
    return Followed::board(name, distances.rows, distances.columns, [&](Cell cell) {
      if (distances[cell] == distanceOnShark()) {
        return Followed::kAnything;
      }
      return distances[cell] == kUnknown ? Followed::code(0) : first + distances[cell];
    });
  };
  frame.phase = phase;
  // Many programs search in the input's own grid, where a shark is 1.
  frame.followed = {counted_from(0, phrase("the distances")),
                    counted_from(1, phrase("the distances plus 1"))};
  return frame;
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::baby_shark_2::naive
