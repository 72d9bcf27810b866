#include "problems/shark_middle_school.hpp"

#include "problems/typed_input.hpp"
#include "support/messages.hpp"

namespace sharklab::shark_middle_school {

std::string GroupRemoved::describe() const {
  return tr("removes the group of {} ({} rainbow) whose anchor is ({},{})", blocks, rainbows, anchor.row + 1,
            anchor.column + 1);
}

const ProblemInfo& Input::info() {
  static const ProblemInfo info{
      .id = "21609",
      .slug = "shark-middle-school",
      .title = "Shark Middle School",
      .korean_titles = {"상어 중학교"},
      .time_limit_seconds = 1,
      .memory_limit_mb = 1024,
      .samples =
          {
              {"4 3\n1 1 1 3\n3 2 3 3\n1 2 -1 3\n-1 -1 1 1\n", "33"},
              {"5 3\n2 2 -1 3 1\n3 3 2 0 -1\n0 0 0 1 2\n-1 3 1 3 2\n0 3 2 2 1\n", "77"},
              {"6 4\n2 3 1 0 -1 2\n2 -1 4 1 3 3\n3 0 4 2 2 1\n-1 4 -1 2 3 4\n3 -1 4 2 0 3\n1 2 2 2 2 1\n",
               "125"},
          },
      .format =
          "N:1..20 M:1..5\n"
          "repeat N: block[N]:-1..M\n",
      .no_extra_time = true};  // Public copies differ on this.
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  return {fields.one("M"), fields.board("block", fields.one("N"))};
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {blocks.rows, colours});
  appendGrid(text, blocks);
  return text;
}

}  // namespace sharklab::shark_middle_school
