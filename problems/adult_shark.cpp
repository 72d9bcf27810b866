#include "problems/adult_shark.hpp"

#include <algorithm>

#include "problems/typed_input.hpp"
#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab::adult_shark {

std::string Removal::describe() const {
  return tr("brings the sharks down to {} in second {}", sharks_left, second);
}

const ProblemInfo& Input::info() {
  static const ProblemInfo info{
      .id = "19237",
      .slug = "adult-shark",
      .title = "Adult Shark",
      .korean_titles = {"어른 상어"},
      .time_limit_seconds = 1,
      .memory_limit_mb = 512,
      .samples =
          {
              {"5 4 4\n0 0 0 0 3\n0 2 0 0 0\n1 0 0 0 4\n0 0 0 0 0\n0 0 0 0 0\n4 4 3 1\n"
               "2 3 1 4\n4 1 2 3\n3 4 2 1\n4 3 1 2\n2 4 3 1\n2 1 3 4\n3 4 1 2\n4 1 2 3\n"
               "4 3 2 1\n1 4 3 2\n1 3 2 4\n3 2 1 4\n3 4 1 2\n3 2 4 1\n1 4 2 3\n1 4 2 3\n",
               "14"},
              {"4 2 6\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n4 3\n"
               "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n",
               "26"},
              {"5 4 1\n0 0 0 0 3\n0 2 0 0 0\n1 0 0 0 4\n0 0 0 0 0\n0 0 0 0 0\n4 4 3 1\n"
               "2 3 1 4\n4 1 2 3\n3 4 2 1\n4 3 1 2\n2 4 3 1\n2 1 3 4\n3 4 1 2\n4 1 2 3\n"
               "4 3 2 1\n1 4 3 2\n1 3 2 4\n3 2 1 4\n3 4 1 2\n3 2 4 1\n1 4 2 3\n1 4 2 3\n",
               "-1"},
              {"5 4 10\n0 0 0 0 3\n0 0 0 0 0\n1 2 0 0 0\n0 0 0 0 4\n0 0 0 0 0\n4 4 3 1\n"
               "2 3 1 4\n4 1 2 3\n3 4 2 1\n4 3 1 2\n2 4 3 1\n2 1 3 4\n3 4 1 2\n4 1 2 3\n"
               "4 3 2 1\n1 4 3 2\n1 3 2 4\n3 2 1 4\n3 4 1 2\n3 2 4 1\n1 4 2 3\n1 4 2 3\n",
               "-1"},
          },
      .format =  // Untranslated: the format language.
      "N:2..20 M:2..N*N k:1..1000\n"
      "repeat N: grid[N]:0..M\n"
      "# Also guaranteed: each of 1..M is in the grid exactly once, and has a 0 beside it.\n"
      "facing[M]:1..4\n"
      "repeat M:\n"
      "  repeat 4:\n"
      "    order[4]:1..4\n"
      "    where distinct(order)\n"};
  return info;
}

bool isShutIn(const Board<>& grid, Cell cell) {
  constexpr std::array<Cell, 4> kBeside{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  return grid.contains(cell) && grid[cell] != 0 && std::ranges::none_of(kBeside, [&](Cell step) {
           return grid.contains(cell + step) && grid[cell + step] == 0;
         });
}

Input Input::readUnchecked(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  Input input{fields.board("grid", fields.one("N")), fields.one("k"), {}};
  const std::vector<int> directions = fields.all("order");
  auto next = directions.begin();
  for (const int facing : fields.all("facing")) {
    Shark& shark = input.sharks.emplace_back(Shark{facing});
    for (Order& order : shark.orders) {
      std::ranges::generate(order, [&] { return *next++; });
    }
  }
  return input;
}

Input Input::read(std::string_view bytes) {
  Input input = readUnchecked(bytes);
  std::vector<bool> is_seen(input.sharks.size() + 1);
  for (const Cell cell : input.grid.everyCell()) {
    const int number = input.grid[cell];
    if (number != 0 && (is_seen[number] || isShutIn(input.grid, cell))) {
      throw InputError(is_seen[number] ? tr("shark {}, in row {}, column {}, is in an earlier cell too",
                                            number, cell.row + 1, cell.column + 1)
                                       : tr("shark {}, in row {}, column {}, has no empty cell beside it",
                                            number, cell.row + 1, cell.column + 1));
    }
    is_seen[number] = true;
  }
  if (const auto missing = std::find(is_seen.begin() + 1, is_seen.end(), false); missing != is_seen.end()) {
    throw InputError(tr("shark {} is not in the grid", missing - is_seen.begin()));
  }
  return input;
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {grid.rows, static_cast<int>(sharks.size()), lifetime});
  appendGrid(text, grid);
  std::vector<int> facings(sharks.size());
  std::ranges::transform(sharks, facings.begin(), &Shark::facing);
  appendLine(text, facings);
  for (const Shark& shark : sharks) {
    for (const Order& order : shark.orders) {
      appendLine(text, order);
    }
  }
  return text;
}

}  // namespace sharklab::adult_shark
