#include "problems/rolling_die_2.hpp"

#include "problems/typed_input.hpp"

namespace sharklab::rolling_die_2 {

const ProblemInfo& Input::info() {
  static const ProblemInfo info{.id = "23288",
                                .slug = "rolling-die-2",
                                .title = "Rolling the Die 2",
                                .korean_titles = {"주사위 굴리기 2"},
                                // Neither limit is confirmed.
                                .time_limit_seconds = 2,
                                .memory_limit_mb = 1024,
                                .samples =
                                    {
                                        {"4 5 1\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n", "4"},
                                        {"4 5 2\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n", "8"},
                                        {"4 5 3\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n", "14"},
                                        {"4 5 4\n4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n", "18"},
                                    },
                                .format =
                                    "N:2..20 M:2..20 K:1..1000\n"
                                    "repeat N: map[M]:1..9\n"};
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  return {fields.board("map", fields.one("M")), fields.one("K")};
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {map.rows, map.columns, moves});
  appendGrid(text, map);
  return text;
}

}  // namespace sharklab::rolling_die_2
