#include "problems/rain_dance.hpp"

#include <algorithm>

#include "problems/typed_input.hpp"
#include "support/messages.hpp"

namespace sharklab::rain_dance {

std::string WaterAfterMove::describe() const {
  return tr("leaves the water {}", inOneLine(water.cells, water.rows));
}

const ProblemInfo& Input::info() {
  static const ProblemInfo info{
      .id = "21610",
      .slug = "rain-dance",
      .title = "Wizard Shark and the Rain Dance",
      .korean_titles = {"마법사 상어와 비바라기", "비바라기"},
      .time_limit_seconds = 1,
      .memory_limit_mb = 1024,
      .samples =
          {
              {"5 4\n0 0 1 0 2\n2 3 2 1 0\n4 3 2 9 0\n1 0 2 9 0\n8 8 2 1 0\n1 3\n3 4\n8 1\n4 8\n", "77"},
              {"5 8\n0 0 1 0 2\n2 3 2 1 0\n0 0 2 0 0\n1 0 2 0 0\n0 0 2 1 0\n"
               "1 9\n2 8\n3 7\n4 6\n5 5\n6 4\n7 3\n8 2\n",
               "41"},
              {"5 8\n100 100 100 100 100\n100 100 100 100 100\n100 100 100 100 100\n100 100 100 100 100\n"
               "100 100 100 100 100\n8 1\n7 1\n6 1\n5 1\n4 1\n3 1\n2 1\n1 1\n",
               "2657"},
          },
      .format =
          "N:2..50 M:1..100\n"
          "repeat N: water[N]:0..100\n"
          "repeat M: d:1..8 s:1..50\n"};
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  Input input{fields.board("water", fields.one("N")), std::vector<Move>(fields.one("M"))};
  std::ranges::transform(fields.all("d"), fields.all("s"), input.moves.begin(),
                         [](int direction, int distance) {
                           return Move{direction, distance};
                         });
  return input;
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {water.rows, static_cast<int>(moves.size())});
  appendGrid(text, water);
  for (const Move& move : moves) {
    appendLine(text, {move.direction, move.distance});
  }
  return text;
}

}  // namespace sharklab::rain_dance
