#include "problems/duplication.hpp"

#include <algorithm>

#include "problems/duplication/population.hpp"
#include "problems/typed_input.hpp"
#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab::duplication {

std::string AfterRound::describe() const {
  return tr("leaves the shark at ({},{}) and the fish {}", shark.row + 1, shark.column + 1,
            inOneLine(fish, kSide));
}

const ProblemInfo& Input::info() {
  static const ProblemInfo info{.id = "23290",
                                .slug = "duplication",
                                .title = "Wizard Shark and Duplication",
                                .korean_titles = {"마법사 상어와 복제"},
                                .time_limit_seconds = 2,
                                .memory_limit_mb = 1024,
                                .samples =
                                    {
                                        {"1 10\n1 1 1\n4 4\n", "26"},
                                        {"5 1\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n", "9"},
                                        {"5 2\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n", "13"},
                                        {"5 3\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n", "17"},
                                    },
                                .format =
                                    // Untranslated: a format.
                                "M:1..10 S:1..100\n"
                                "repeat M: r:1..4 c:1..4 d:1..8\n"
                                "shark_r:1..4 shark_c:1..4\n"
                                "# Also guaranteed: the grid never holds more than 1,000,000 fish.\n"};
  return info;
}

Input Input::readUnchecked(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  Input input{fields.one("S"), std::vector<Fish>(fields.one("M")),
              fields.cells("shark_r", "shark_c").front()};
  std::ranges::transform(fields.cells("r", "c"), fields.all("d"), input.fish.begin(),
                         [](Cell cell, int direction) {
                           return Fish{cell, direction};
                         });
  return input;
}

Input Input::read(std::string_view bytes) {
  Input input = readUnchecked(bytes);
  if (const int allowed = roundsWithinLimit(input); allowed < input.rounds) {
    throw InputError(tr("line 1: S is {}, but after round {} the grid holds more than 1,000,000 fish",
                        input.rounds, allowed + 1));
  }
  return input;
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {static_cast<int>(fish.size()), rounds});
  for (const Fish& one : fish) {
    appendLine(text, {one.cell.row + 1, one.cell.column + 1, one.direction});
  }
  appendLine(text, {shark.row + 1, shark.column + 1});
  return text;
}

}  // namespace sharklab::duplication
