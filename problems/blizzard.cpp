#include "problems/blizzard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "problems/typed_input.hpp"
#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab::blizzard {
namespace {

void checkBeads(const Board<>& grid) {
  int previous = -1;
  int run = 0;
  for (const Cell cell : spiralOf(grid.rows)) {
    run = grid[cell] == previous ? run + 1 : 1;
    if (grid[cell] != kEmpty && previous == kEmpty) {
      throw InputError(tr("bead[{}][{}] is {}, but the cell before it on the spiral is empty", cell.row + 1,
                          cell.column + 1, grid[cell]));
    }
    if (grid[cell] != kEmpty && run == kBurstLength) {
      throw InputError(tr("bead[{}][{}] is {}, which makes four equal beads in a row on the spiral",
                          cell.row + 1, cell.column + 1, grid[cell]));
    }
    previous = grid[cell];
  }
}

}  // namespace

std::vector<Cell> spiralOf(int side) {
  std::vector<Cell> cells(side * side - 1);
  Cell cell{side / 2, side / 2};
  Cell step{0, -1};
  auto next = cells.begin();
  for (int leg = 0; next != cells.end(); ++leg) {
    for (int walked = 0; walked <= leg / 2 && next != cells.end(); ++walked) {
      cell = cell + step;
      *next++ = cell;
    }
    step = {-step.column, step.row};
  }
  return cells;
}

std::string BeadsAfterSpell::describe() const {
  return tr("leaves the beads [{}] and a score of {}", fmt::to_string(fmt::join(beads, "")), score);
}

const ProblemInfo& Input::info() {
  static const ProblemInfo info{
      .id = "21611",
      .slug = "blizzard",
      .title = "Wizard Shark and the Blizzard",
      .korean_titles = {"마법사 상어와 블리자드", "블리자드"},
      .time_limit_seconds = 1,
      .memory_limit_mb = 1024,
      .samples =
          {
              {"7 1\n0 0 0 0 0 0 0\n3 2 1 3 2 3 0\n2 1 2 1 2 1 0\n2 1 1 0 2 1 1\n3 3 2 3 2 1 2\n"
               "3 3 3 1 3 3 2\n2 3 2 2 3 2 3\n2 2\n",
               "28"},
              {"7 4\n0 0 0 2 3 2 3\n1 2 3 1 2 3 1\n2 3 1 2 3 1 2\n1 2 3 0 2 3 1\n2 3 1 2 3 1 2\n"
               "3 1 2 3 1 2 3\n1 2 3 1 2 3 1\n1 3\n2 2\n3 1\n4 3\n",
               "0"},
              {"7 4\n1 1 1 2 2 2 3\n1 2 2 1 2 2 3\n1 3 3 2 3 1 2\n1 2 2 0 3 2 2\n3 1 2 2 3 2 2\n"
               "3 1 2 1 1 2 1\n3 1 2 2 2 1 1\n1 3\n2 2\n3 1\n4 3\n",
               "39"},
              {"7 7\n1 1 1 2 2 2 3\n1 2 2 1 2 2 3\n1 3 3 2 3 1 2\n1 2 2 0 3 2 2\n3 1 2 2 3 2 2\n"
               "3 1 2 1 1 2 1\n3 1 2 2 2 1 1\n1 3\n2 2\n3 1\n4 3\n1 3\n1 1\n1 3\n",
               "62"},
          },
      .format =
          // Untranslated: a format.
      "N:3..49 M:1..100\n"
      "where N % 2 == 1\n"
      "repeat N: bead[N]:0..3\n"
      "where bead[(N+1)/2][(N+1)/2] == 0\n"
      "# Also guaranteed: along the spiral from the centre, no bead comes after an empty cell (0).\n"
      "# Also guaranteed: along that spiral, no four beads in a row are equal.\n"
      "repeat M: d:1..4 s:1..(N-1)/2\n",
      .no_extra_time = true};
  return info;
}

Input Input::read(std::string_view bytes) {
  Input input = readUnchecked(bytes);
  checkBeads(input.grid);
  return input;
}

Input Input::readUnchecked(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  Input input{fields.board("bead", fields.one("N")), std::vector<Spell>(fields.one("M"))};
  std::ranges::transform(fields.all("d"), fields.all("s"), input.spells.begin(),
                         [](int direction, int distance) {
                           return Spell{direction, distance};
                         });
  return input;
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {grid.rows, static_cast<int>(spells.size())});
  appendGrid(text, grid);
  for (const Spell& spell : spells) {
    appendLine(text, {spell.direction, spell.distance});
  }
  return text;
}

}  // namespace sharklab::blizzard
