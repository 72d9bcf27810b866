#include "problems/snake.hpp"

#include <algorithm>

#include "problems/typed_input.hpp"

namespace sharklab::snake {

const ProblemInfo& Input::info() {
  static const ProblemInfo info{.id = "3190",
                                .slug = "snake",
                                .title = "Snake",
                                .korean_titles = {"뱀"},
                                .time_limit_seconds = 1,
                                .memory_limit_mb = 128,
                                .samples =
                                    {
                                        {"6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n", "9"},
                                        {"10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n", "21"},
                                        {"10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n", "13"},
                                    },
                                .format =
                                    "N:2..100\n"
                                    "K:0..min(100, N*N-1)\n"
                                    "repeat K: r:1..N c:1..N\n"
                                    "where distinct(r, c) and r + c > 2\n"
                                    "L:1..100\n"
                                    "repeat L: X:1..10000 C:chars(1, \"LD\")\n"
                                    "where increasing(X)\n"};
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  Input input{fields.one("N"), fields.cells("r", "c"), std::vector<Turn>(fields.one("L"))};
  std::ranges::transform(fields.all("X"), fields.all("C"), input.turns.begin(), [](int second, int letter) {
    return Turn{second, letter == 'L'};
  });
  return input;
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {side});
  appendLine(text, {static_cast<int>(apples.size())});
  for (const Cell apple : apples) {
    appendLine(text, {apple.row + 1, apple.column + 1});
  }
  appendLine(text, {static_cast<int>(turns.size())});
  for (const Turn turn : turns) {
    text += std::to_string(turn.second) + (turn.is_left ? " L\n" : " D\n");
  }
  return text;
}

}  // namespace sharklab::snake
