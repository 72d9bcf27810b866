#include "naive/shark_middle_school.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "naive/compass.hpp"

namespace sharklab::shark_middle_school::naive {

Answer Rules::run(const Input& input) {
  grid = input.blocks;
  draw("", phrase("The start"));
  for (std::vector<Group> groups = findGroups(); !groups.empty(); groups = findGroups()) {
    const Group& chosen = *std::ranges::max_element(
        groups, [&](const Group& best, const Group& group) { return beats(group, best); });
    noteChoice(chosen, groups);
    play(chosen);
  }
  noteEnd();
  draw("", phrase("No group is left"));
  return score_;
}

std::vector<Group> Rules::findGroups() {
  taken = grid.alike<char>(0);
  std::vector<Group> groups;
  for (const Cell cell : grid.everyCell()) {
    if (!startsGroup(grid[cell]) || taken[cell] != 0) {
      continue;
    }
    if (Group group = groupFrom(cell); isLargeEnough(group)) {
      groups.push_back(std::move(group));
    }
  }
  return groups;
}

Group Rules::groupFrom(Cell start) {
  Group group{.cells = {start}, .anchor = start};
  taken[start] = 1;
  for (int visited = 0; visited < group.size(); ++visited) {
    for (const Cell step : kFourSteps) {
      const Cell next = group.cells[visited] + step;
      if (grid.contains(next) && taken[next] == 0 && (grid[next] == grid[start] || grid[next] == kRainbow)) {
        taken[next] = 1;
        group.cells.push_back(next);
      }
    }
  }
  for (const Cell cell : group.cells) {
    if (canBeAnchor(grid[cell])) {
      group.anchor = std::min(group.anchor, cell);
    }
    if (grid[cell] == kRainbow) {
      ++group.rainbows;
      releaseRainbow(cell);
    }
  }
  return group;
}

bool Rules::beats(const Group& group, const Group& other) const {
  if (group.size() != other.size()) {
    return group.size() > other.size();
  }
  return group.rainbows != other.rainbows ? group.rainbows > other.rainbows : winsByAnchor(group, other);
}

void Rules::play(const Group& group) {
  ++round_;
  score_ += group.size() * group.size();
  if (on_round) {
    on_round({group.anchor, group.size(), group.rainbows});
  }
  if (wantsFrames()) {
    draw("removal",
         tr("Round {}: the group of {} ({} rainbow) at {} scores {}", round_, group.size(), group.rainbows,
            nameOf(group.anchor), group.size() * group.size()),
         group);
  }
  for (const Cell cell : group.cells) {
    grid[cell] = kEmpty;
  }
  applyGravity();
  draw("first fall", phrase("The group is removed, and the blocks fall"));
  turn();
  draw("turn", phrase("The grid turns"));
  applyGravity();
  draw("second fall", phrase("The blocks fall again"));
}

void Rules::applyGravity() {
  for (int row = grid.rows - 2; row >= 0; --row) {
    for (int column = 0; column < grid.columns; ++column) {
      Cell cell{row, column};
      const int block = grid[cell];
      if (block == kEmpty || grid[cell + kDown] != kEmpty) {
        continue;
      }
      if (!falls(block)) {
        note("black-in-mid-air", true);
        continue;
      }
      for (; grid.contains(cell + kDown) && grid[cell + kDown] == kEmpty; ++cell.row) {
        std::swap(grid[cell], grid[cell + kDown]);
      }
      if (wantsFacts()) {
        note("rainbow-falls", block == kRainbow);
        note("falls-far", cell.row > row + 1);
        note("lands-on-black", grid.contains(cell + kDown) && grid[cell + kDown] == kBlack);
      }
    }
  }
}

void Rules::turn() {
  const Board<> before = grid;
  for (const Cell cell : before.everyCell()) {
    grid[turned(cell)] = before[cell];
  }
}

void Rules::noteChoice(const Group& chosen, const std::vector<Group>& groups) const {
  if (!wantsFacts()) {
    return;
  }
  reach("blocks", chosen.size());
  reach("rainbows", chosen.rainbows);
  note("one-normal-block", chosen.size() == chosen.rainbows + 1);
  note("rainbow-before-anchor", std::ranges::min(chosen.cells) != chosen.anchor);
  Board<char> is_chosen = grid.alike<char>(0);
  for (const Cell cell : chosen.cells) {
    is_chosen[cell] = 1;
  }
  for (const Group& other : groups) {
    if (&other == &chosen) {
      continue;
    }
    const bool same_size = other.size() == chosen.size();
    const bool ties = same_size && other.rainbows == chosen.rainbows;
    note("rainbows-decide", same_size && !ties);
    note("row-decides", ties && other.anchor.row != chosen.anchor.row);
    note("column-decides", ties && other.anchor.row == chosen.anchor.row);
    note("shared-rainbow", std::ranges::any_of(other.cells, [&](Cell cell) { return is_chosen[cell] != 0; }));
  }
}

void Rules::noteEnd() const {
  if (!wantsFacts()) {
    return;
  }
  reach("score", score_);
  note("smallest-grid", grid.rows == kSide.min);
  note("largest-grid", grid.rows == kSide.max);
  note("no-group", round_ == 0);
  note("cleared", std::ranges::count(grid.cells, kEmpty) == std::ssize(grid.cells));
  for (const Cell cell : grid.everyCell()) {
    for (const Cell next : {cell + kRight, cell + kDown}) {
      note("rainbows-left", grid[cell] == kRainbow && grid.contains(next) && grid[next] == kRainbow);
    }
  }
}

std::vector<Followed> Rules::followedWithout(const Group& removed) const {
  Board<> left = grid;
  for (const Cell cell : removed.cells) {
    left[cell] = kEmpty;
  }
  // Empty, black and rainbow cells are codes, since a program may renumber them to free the 0.
  const auto block_on = [&](Cell cell) {
    return left[cell] > kRainbow ? left[cell] : Followed::code(left[cell] - kEmpty);
  };
  return {Followed::board(phrase("the blocks"), grid.rows, grid.columns, block_on),
          Followed::number(phrase("the score"), score_)};
}

void Rules::draw(std::string_view phase, std::string_view what_happened, const Group& marked) {
  if (!wantsFrames()) {
    return;
  }
  Frame frame(grid.rows, grid.columns, tr("{}. Score: {}.", translated(what_happened), score_),
              [&](Cell cell) {
                switch (grid[cell]) {
                  case kEmpty:
                    return Tile{};
                  case kBlack:
                    return Tile{"#", Mark::kMuted};
                  case kRainbow:
                    return Tile{"R"};
                  default:
                    return Tile{std::to_string(grid[cell])};
                }
              });
  for (const Cell cell : marked.cells) {
    frame[cell].label += cell == marked.anchor ? '@' : '*';
    frame[cell].mark = cell == marked.anchor ? Mark::kActor : Mark::kHit;
  }
  frame.focus = marked.cells.empty() ? Cell{grid.rows - 1, 0} : marked.anchor;
  frame.phase = phase;
  frame.followed = followedWithout(marked);
  show(std::move(frame));
}

Answer solve(const Input& input) {
  return Rules().run(input);
}

Answer solve(const Input& input, const Observer<GroupRemoved>& observer) {
  Rules rules;
  rules.on_round = observer;
  return rules.run(input);
}

}  // namespace sharklab::shark_middle_school::naive
