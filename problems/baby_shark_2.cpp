#include "problems/baby_shark_2.hpp"

#include "problems/typed_input.hpp"

namespace sharklab::baby_shark_2 {

const ProblemInfo& Input::info() {
  static const ProblemInfo info{
      .id = "17086",
      .slug = "baby-shark-2",
      .title = "Baby Shark 2",
      .korean_titles = {"아기 상어 2"},
      .time_limit_seconds = 2,
      .memory_limit_mb = 512,
      .samples =
          {
              {"5 4\n0 0 1 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 1\n", "2"},
              {"7 4\n0 0 0 1\n0 1 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0\n0 1 0 0\n0 0 0 1\n", "2"},
          },
      .format =
          "N:2..50 M:2..50\n"
          "repeat N: shark[M]:0..1\n"
          "where count(shark, 1) >= 1 and count(shark, 0) >= 1\n"};
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  return {fields.board("shark", fields.one("M"))};
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {sharks.rows, sharks.columns});
  appendGrid(text, sharks);
  return text;
}

}  // namespace sharklab::baby_shark_2
