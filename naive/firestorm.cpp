#include "naive/firestorm.hpp"

#include <fmt/format.h>

#include <numeric>

namespace sharklab::firestorm::naive {

std::string Rules::run(const Input& input) {
  ice = input.ice;
  if (wantsFrames()) {
    show(picture("", tr("The start")));
  }
  for (const int level : input.levels) {
    ++storm_;
    note("level-zero", level == 0);
    note("whole-grid-turns", 1 << level == ice.rows);
    note("blocks-turn", level > 0 && 1 << level < ice.rows);
    cast(level);
  }
  const std::vector<Cells> lumps = findLumps();
  const Cells largest = lumps.empty() ? Cells{} : *std::ranges::max_element(lumps, {}, &Cells::size);
  const std::size_t size = reportedSize(largest);
  if (wantsFrames()) {
    drawMarked(picture("", tr("After storm {}, the largest lump has {}", storm_,
                              trn(static_cast<int>(size), "{} cell", "{} cells"))),
               largest, '#', Mark::kActor);
  }
  noteLumps(lumps, largest.size());
  note("smallest-grid", ice.rows == 1 << kOrder.min);
  note("largest-grid", ice.rows == 1 << kOrder.max);
  note("most-storms", storm_ == kStorms.max);
  return fmt::format("{}\n{}", total(), size);
}

void Rules::cast(int level) {
  turnBlocks(1 << level);
  drawTurn(level);
  const Cells melted = melt();
  noteMelting(melted);
  if (drawsThisStorm()) {
    drawMarked(picture("melting", tr("Storm {}: ice melts in {}", storm_,
                                     trn(std::ssize(melted), "{} cell", "{} cells"))),
               melted, '*', Mark::kHit);
  }
}

void Rules::turnBlocks(int block_side) {
  const Board<> before = ice;
  const int blocks = ice.rows / block_side;
  for (const Cell block : EveryCell(blocks, blocks)) {
    const Cell corner = block * block_side;
    for (const Cell cell : EveryCell(block_side, block_side)) {
      ice[corner + Cell{cell.column, block_side - 1 - cell.row}] = before[corner + cell];
    }
  }
}

Rules::Cells Rules::melt() {
  Cells melting;
  for (const Cell cell : ice.everyCell()) {
    if (melts(cell)) {
      melting.push_back(cell);
    }
  }
  for (const Cell cell : melting) {
    --ice[cell];
  }
  return melting;
}

int Rules::countIcyNeighbours(Cell cell) const {
  int count = 0;
  for (const Cell step : kFourSteps) {
    count += holdsIce(cell + step) ? 1 : 0;
  }
  return count;
}

std::vector<Rules::Cells> Rules::findLumps() const {
  std::vector<Cells> lumps;
  Board<> seen = ice.alike(0);
  for (const Cell first : ice.everyCell()) {
    if (!holdsIce(first) || seen[first]++ > 0) {
      continue;
    }
    Cells lump{first};
    for (std::size_t next = 0; next < lump.size(); ++next) {
      for (const Cell step : joins()) {
        if (const Cell cell = lump[next] + step; holdsIce(cell) && seen[cell]++ == 0) {
          lump.push_back(cell);
        }
      }
    }
    lumps.push_back(std::move(lump));
  }
  return lumps;
}

int Rules::total() const {
  return std::accumulate(ice.cells.begin(), ice.cells.end(), 0);
}

void Rules::noteMelting(const Cells& melted) const {
  if (!wantsFacts()) {
    return;
  }
  for (const Cell cell : melted) {
    note("inner-cell-melts", ice.contains(cell + kUpLeft) && ice.contains(cell + kDownRight));
    if (ice[cell] > 0) {
      continue;
    }
    note("melts-away", true);
    for (const Cell step : kFourSteps) {
      const Cell beside = cell + step;
      note("saved-by-last-ice", melts(beside) && !std::ranges::binary_search(melted, beside));
    }
  }
}

void Rules::noteLumps(const std::vector<Cells>& lumps, std::size_t largest) const {
  if (!wantsFacts()) {
    return;
  }
  note("all-melted", lumps.empty());
  note("only-lone-cells", largest == 1);
  note("several-lumps", lumps.size() > 1);
  note("tied-lumps", std::ranges::count(lumps, largest, &Cells::size) > 1);
  reach("lump", static_cast<int>(largest));
  reach("lumps", std::ssize(lumps));
  reach("total", total());
}

/// A turn changes nearly every tile, so a long replay of a large grid skips from its early storms to the end.
bool Rules::drawsThisStorm() const {
  constexpr int kMostCellsTurned = 200 * 64 * 64;
  return wantsFrames() && storm_ * std::ssize(ice.cells) <= kMostCellsTurned;
}

Frame Rules::picture(std::string_view phase, const std::string& what_happened) const {
  Frame frame(ice.rows, ice.columns, tr("{}. Ice: {}.", what_happened, total()), [this](Cell cell) {
    return Tile{std::to_string(ice[cell]), ice[cell] == 0 ? Mark::kMuted : Mark::kNone};
  });
  if (drawsThisStorm()) {
    frame.phase = phase;
    frame.followed = {
        Followed::board(phrase("the ice"), ice.rows, ice.columns, [&](Cell cell) { return ice[cell]; })};
  }
  return frame;
}

void Rules::drawTurn(int level) {
  if (!drawsThisStorm()) {
    return;
  }
  Frame frame = picture(
      "turn", level == 0 ? tr("Storm {} (level 0): nothing turns", storm_)
                         : tr("Storm {0} (level {1}): each {2}x{2} block turns", storm_, level, 1 << level));
  for (const Cell cell : ice.everyCell()) {
    if (level > 0 && ((cell.row >> level) + (cell.column >> level)) % 2 == 0) {
      frame[cell].mark = Mark::kTrail;
    }
  }
  show(std::move(frame));
}

void Rules::drawMarked(Frame frame, const Cells& cells, char sign, Mark mark) {
  for (const Cell cell : cells) {
    frame[cell] = {frame[cell].label + sign, mark};
  }
  frame.focus = cells.empty() ? Cell{} : cells.front();
  show(std::move(frame));
}

std::string solve(const Input& input) {
  return Rules().run(input);
}

}  // namespace sharklab::firestorm::naive
